#pragma once

#include "control/requests/backup_requests.h"
#include "ui/client/call.h"
#include "ui/wizards/findings.h"
#include "ui/wizards/place_field.h"
#include "ui/wizards/wizard_step.h"

namespace intray::ui {

/// Where a backup goes. The place is checked as it is typed.
class DestinationStep : public WizardStep {
    Q_OBJECT

public:
    /// `current` is the folder's destination so far, or empty.
    DestinationStep(Service& service, std::string folder, const Path& current);

    bool ready() const override { return usable_ && !checking_.busy(); }
    BackUp request() const { return {folder_, place_->field().path(), anew_}; }

private:
    void check();
    void showCheck(const DestinationCheck& check);
    void showRefusal(const DestinationCheck& check);

    std::string folder_;
    PlaceField* place_;
    Findings* findings_;
    bool usable_ = false;
    bool anew_ = false;
    Call looking_;
    Call checking_;
};

} // namespace intray::ui
