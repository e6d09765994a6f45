#pragma once

#include "ui/client/call.h"
#include "ui/wizards/option_card.h"
#include "ui/wizards/place_field.h"
#include "ui/wizards/wizard_step.h"

namespace intray::ui {

/// Offers a new folder a backup.
class SafetyStep : public WizardStep {
    Q_OBJECT

public:
    /// `folderName` gives the name that an earlier step chose.
    SafetyStep(Service& service, std::function<std::string()> folderName);

    void enter() override;
    bool ready() const override { return !wanted_->isChecked() || (!looking_.busy() && !destination().empty()); }
    /// Empty for no backup.
    Path destination() const { return wanted_->isChecked() ? place_->field().path() : Path(); }

private:
    std::function<std::string()> folderName_;
    OptionCard* wanted_;
    PlaceField* place_;
    Call looking_;
};

} // namespace intray::ui
