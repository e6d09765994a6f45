#pragma once

#include "control/requests/folder_requests.h"
#include "ui/wizards/wizard.h"

namespace intray::ui {

class DestinationStep;
class ModeStep;

/// Gives a folder a backup, or another one: destination, mode, the first run, and a check of every byte.
class BackupWizard : public Wizard {
    Q_OBJECT

public:
    BackupWizard(Service& service, const FolderStatus& status, QWidget* parent = nullptr);

protected:
    void start() override;

private:
    DestinationStep* destination_;
    ModeStep* mode_;
};

} // namespace intray::ui
