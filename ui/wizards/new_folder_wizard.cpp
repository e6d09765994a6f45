#include "ui/wizards/new_folder_wizard.h"

#include "base/text.h"
#include "ui/text/words.h"
#include "ui/wizards/first_backup.h"
#include "ui/wizards/place_step.h"
#include "ui/wizards/safety_step.h"
#include "ui/wizards/work_step.h"

namespace intray::ui {
namespace {

/// A folder that was made, and how its backup went, if it was to have one.
struct Made {
    std::optional<Result<FirstBackup>> backup;
};

Result<Made> make(Service& service, const AddFolder& folder, const Path& backup, const Task& task) {
    if (backup.empty()) {
        INTRAY_TRY(service.call(folder, task));
        return Made{};
    }
    // A place that the settings would refuse is said while the user can still go back and change it.
    AddFolder withBackup = folder;
    withBackup.settings.push_back({"backup.to", backup});
    withBackup.checkOnly = true;
    INTRAY_TRY(service.call(withBackup, task));
    INTRAY_TRY(service.call(folder, task));
    return Made{FirstBackup::make(service, {folder.name, backup}, {}, task)};
}

} // namespace

NewFolderWizard::NewFolderWizard(Service& service, QWidget* parent)
    : Wizard(service, tr("New folder"), "folder-plus", parent), place_(new PlaceStep(service)),
      work_(new WorkStep(service)), safety_(new SafetyStep(service, [this] { return place_->folderName(); })) {
    resize(width(), scaled(560));
    setRoute({place_, work_, safety_}, tr("Create"));
}

void NewFolderWizard::start() {
    const AddFolder folder{place_->folderName(), place_->path(), work_->settings(), *work_->command()};
    const auto onDone = [this, name = toText(folder.name)](const Made& made) {
        Q_EMIT folderReady(name);
        if (!made.backup || (*made.backup && (*made.backup)->flawless()))
            return accept();
        if (*made.backup)
            return (*made.backup)->report(outcome());
        outcome().report(Tone::Warning, tr("The folder is ready, but has no backup"),
                         tr("Press Back up to choose another place."));
        outcome().findings().add(Tone::Bad, Words::sentence(made.backup->error().message));
    };
    carryOut<Made>(
        tr("Making the folder…"), tr("The folder could not be made"),
        [folder, backup = safety_->destination()](Service& service, const Task& task) {
            return make(service, folder, backup, task);
        },
        onDone);
}

} // namespace intray::ui
