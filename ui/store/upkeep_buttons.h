#pragma once

#include "control/explorer/explorer.h"
#include "ui/client/call.h"

#include <QPushButton>

namespace intray::ui {

/// Flush and Compact. While a compaction lasts, its button cancels it.
class UpkeepButtons : public QWidget {
    Q_OBJECT

public:
    UpkeepButtons(Service& service, std::shared_ptr<Explorer> explorer, QWidget* parent = nullptr);

Q_SIGNALS:
    /// When the work begins, and when it has ended.
    void acted();
    void failed(const QString& title, const QString& detail);

private:
    void perform(Call& call, lsm::Upkeep upkeep, Call::OnProgress onProgress = {});
    void showWork();

    std::shared_ptr<Explorer> explorer_;
    Call flushing_;
    Call compacting_;
    QPushButton* flush_;
    QPushButton* compact_;
};

} // namespace intray::ui
