#pragma once

#include "ui/wizards/fate_table.h"
#include "ui/wizards/moment_step.h"
#include "ui/wizards/restore_outline.h"

namespace intray::ui {

class Printout;

/// What a restore will do to each file and why, with the last few choices.
class PlanStep : public WizardStep {
    Q_OBJECT

public:
    PlanStep(Service& service, const MomentStep& moment);

    void enter() override { plan(); }
    bool ready() const override { return fits_ && !planning_.busy(); }
    RestoreOptions options() const;

private:
    QWidget* makeCommandCard();
    void plan();
    void showPlan(const RestoreOutline& plan);

    const MomentStep& moment_;
    ProgressCard* progress_;
    Findings* findings_;
    Printout* command_;
    QCheckBox* trust_;
    QWidget* commandCard_;
    FateTable* table_;
    QCheckBox* unfinished_;
    QCheckBox* collected_;
    Label* room_;
    bool fits_ = false;
    Call planning_;
};

} // namespace intray::ui
