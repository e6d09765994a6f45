#pragma once

#include "control/requests/backup_requests.h"
#include "ui/client/call.h"
#include "ui/wizards/findings.h"
#include "ui/wizards/option_card.h"
#include "ui/wizards/place_field.h"
#include "ui/wizards/progress_card.h"
#include "ui/wizards/wizard_step.h"

namespace intray::ui {

/// A history that has been read.
struct Origin {
    /// It names the watched folder whose history this is, or nothing if there is none here.
    RestoreSource source;
    SourceSummary summary;
    Path tree;                        ///< Where that folder is, or was.
    std::vector<std::string> folders; ///< All that are watched here, whose names a new one cannot have.
};

/// What to restore from: a folder's own history, a backup, or nothing but the original files.
class SourceStep : public WizardStep {
    Q_OBJECT

public:
    /// `folder` may be empty.
    SourceStep(Service& service, std::string folder);

    bool ready() const override { return reconciles() || (origin_ && origin_->summary.latest.tick > 0); }
    bool reconciles() const { return none_->isChecked(); }
    /// Once it is `ready`, unless it `reconciles`.
    const Origin& origin() const { return *origin_; }

private:
    void read();
    void describe();

    std::string folder_;
    OptionCard* backup_;
    OptionCard* none_;
    PlaceField* place_;
    ProgressCard* progress_;
    Findings* findings_;
    std::optional<Origin> origin_;
    Call looking_;
    Call reading_;
};

} // namespace intray::ui
