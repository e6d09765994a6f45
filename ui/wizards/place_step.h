#pragma once

#include "ui/client/call.h"
#include "ui/settings/path_field.h"
#include "ui/wizards/findings.h"
#include "ui/wizards/wizard_step.h"

class QLineEdit;

namespace intray::ui {

/// A new folder's name and place, which may be a tree that is there already.
class PlaceStep : public WizardStep {
    Q_OBJECT

public:
    explicit PlaceStep(Service& service);

    bool ready() const override { return usable_ && !checking_.busy(); }
    std::string folderName() const;
    Path path() const { return path_->path(); }

private:
    void check();

    QLineEdit* name_;
    PathField* path_;
    Findings* findings_;
    bool usable_ = false;
    Call naming_;
    Call checking_;
};

/// `wanted`, or else that with the first number which no folder in `taken` has.
std::string freeFolderName(const std::string& wanted, const std::vector<std::string>& taken);

} // namespace intray::ui
