#pragma once

#include "ui/wizards/moment_picker.h"

class QLineEdit;

namespace intray::ui {

/// Which moment of a history comes back, and where to.
class MomentStep : public WizardStep {
    Q_OBJECT

public:
    /// It starts at `at`, or else at the newest state.
    MomentStep(Service& service, const SourceStep& source, std::optional<Tick> at);

    void enter() override;
    bool ready() const override;
    RestoreOptions options() const;

private:
    bool makesFolder() const { return origin().source.name.empty(); }
    const Origin& origin() const { return source_.origin(); }
    void showTarget();

    const SourceStep& source_;
    std::optional<RestoreSource> shown_;
    std::optional<Tick> at_;
    OptionCard* newest_;
    OptionCard* earlier_;
    MomentPicker* picker_;
    OptionCard* copy_;
    QWidget* ways_;
    QLineEdit* name_;
    QWidget* nameBox_;
    PathField* to_;
    QWidget* toBox_;
    Label* taken_;
};

} // namespace intray::ui
