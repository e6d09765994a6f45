#pragma once

#include "control/explorer/explorer.h"
#include "ui/client/call.h"
#include "ui/store/meter.h"
#include "ui/theme/panels.h"

namespace intray::ui {

/// A database's figures: use against limits and cache hits where it runs, and otherwise what it is, with a check of
/// all its blocks on request.
class Gauges : public Card {
    Q_OBJECT

public:
    Gauges(Service& service, std::shared_ptr<Explorer> explorer, QWidget* parent = nullptr);

    void setScene(const Scene& scene);
    /// Why flow control holds new files back; empty if it does not.
    void setFlowControl(const QString& reason);

Q_SIGNALS:
    void checked(const intray::lsm::Problems& problems);

private:
    void showUsage(const StoreUsage& usage);
    void showCache(const lsm::Activity& activity);
    void showFacts(const lsm::Picture& picture);
    void toggleCheck();
    void showCensus(const Result<lsm::Census>& census);

    std::shared_ptr<Explorer> explorer_;
    Call checking_;
    std::array<Meter*, 3> meters_{};
    Label* flowControl_;
    QPushButton* check_;
};

} // namespace intray::ui
