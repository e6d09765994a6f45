#pragma once

#include "control/requests/folder_requests.h"
#include "ui/client/call.h"
#include "ui/wizards/wizard_step.h"

class QButtonGroup;
class QSpinBox;

namespace intray::ui {

/// When a folder is backed up.
class ModeStep : public WizardStep {
    Q_OBJECT

public:
    ModeStep(Service& service, const std::string& folder, BackupMode current);

    std::vector<SettingEdit> edits() const;

private:
    QButtonGroup* modes_;
    QSpinBox* minutes_;
    Call reading_;
};

} // namespace intray::ui
