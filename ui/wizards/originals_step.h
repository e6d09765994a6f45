#pragma once

#include "control/requests/backup_requests.h"
#include "ui/client/call.h"
#include "ui/settings/path_field.h"
#include "ui/wizards/wizard_step.h"

namespace intray::ui {

/// What a reconcile compares: a tree, the original files, and how results are named after them.
class OriginalsStep : public WizardStep {
    Q_OBJECT

public:
    /// It starts with the tree of `folder`, which may be empty.
    OriginalsStep(Service& service, const std::string& folder);

    bool ready() const override;
    Reconcile request() const;

private:
    Result<QString> example() const;
    void review();

    PathField* tree_;
    PathField* originals_;
    QLineEdit* pattern_;
    Label* example_;
    Call reading_;
};

} // namespace intray::ui
