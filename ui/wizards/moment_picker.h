#pragma once

#include "ui/client/call.h"
#include "ui/wizards/source_step.h"

class QDateTimeEdit;

namespace intray::ui {

class FolderTiles;
class OverviewStrip;

/// Picks a tick of a history, on its timeline or by date, and says what the five folders held then.
class MomentPicker : public Card {
    Q_OBJECT

public:
    explicit MomentPicker(Service& service, QWidget* parent = nullptr);

    void setOrigin(const Origin& origin);
    void setTick(Tick tick);
    Tick tick() const { return tick_; }
    /// A date is being looked up, so `tick` may yet change.
    bool busy() const { return finding_.busy(); }

Q_SIGNALS:
    /// By the user.
    void picked();
    /// `busy` has ended.
    void settled();

private:
    void pick(Tick tick);
    void find(std::optional<Millis> time);
    void describe(const TickSummary& summary);

    OverviewStrip* strip_;
    QPushButton* earlier_;
    QPushButton* later_;
    Label* when_;
    ElidedLabel* what_;
    QDateTimeEdit* date_;
    FolderTiles* tiles_;
    RestoreSource source_;
    Tick tick_ = 0;
    Tick last_ = 0;
    Tick keptFrom_ = 0;
    Call finding_;
};

} // namespace intray::ui
