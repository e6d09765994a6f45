#include "ui/shell/folder_actions.h"

#include "control/requests/backup_requests.h"
#include "ui/desktop/desktop.h"
#include "ui/shell/folder_model.h"
#include "ui/shell/question.h"
#include "ui/shell/status_words.h"
#include "ui/store/open_leveldb.h"
#include "ui/text/format.h"
#include "ui/theme/icons.h"
#include "ui/wizards/backup_wizard.h"
#include "ui/wizards/new_folder_wizard.h"
#include "ui/wizards/restore_wizard.h"

namespace intray::ui {

FolderActions::FolderActions(Service& service, BannerStack& banners, QWidget& window)
    : QObject(&window), service_(service), banners_(banners), window_(window) {
    const auto define = [this](QAction& action, const QString& text, const QString& icon, const QKeySequence& keys,
                               const std::function<void()>& run) {
        action.setText(text);
        action.setIcon(themeIcon(icon));
        action.setShortcut(keys);
        connect(&action, &QAction::triggered, this, run);
    };
    define(create, tr("New watched folder…"), "plus", QKeySequence::New, [this] {
        if (mayAddFolders())
            open(new NewFolderWizard(service_, &window_));
    });
    define(restoreNew, tr("Restore from a backup…"), "restore", {}, [this] {
        if (mayAddFolders())
            open(new RestoreWizard(service_, {}, {}, &window_));
    });
    define(inspect, tr("Open a LevelDB…"), "database", Qt::CTRL | Qt::Key_L,
           [this] { openLevelDb(service_, &window_); });
    define(pause, tr("Pause"), "pause", Qt::CTRL | Qt::Key_P, [this] { togglePause(); });
    define(step, tr("Step"), "step", Qt::CTRL | Qt::Key_Period, [this] { makeStep(); });
    define(backUp, tr("Back up"), "backup", Qt::CTRL | Qt::Key_B, [this] { runBackup(); });
    define(chooseBackup, tr("Choose where to back up…"), "disk", {},
           [this] { open(new BackupWizard(service_, status_, &window_)); });
    define(restore, tr("Restore"), "restore", Qt::CTRL | Qt::Key_R, [this] { restoreTo({}); });
    define(openTree, tr("Open in the file manager"), "open", Qt::CTRL | Qt::Key_E, [this] { openPath(status_.path); });
    define(remove, tr("Stop watching…"), "trash", {}, [this] { confirmRemoval(); });
    step.setToolTip(tr("Make one tick while paused"));
    connect(&banners, &BannerStack::fixRequested, this, &FolderActions::apply);
    showState();
}

void FolderActions::setStatus(const std::optional<FolderStatus>& status) {
    status_ = status.value_or(FolderStatus());
    showState();
}

void FolderActions::showState() {
    const bool known = !status_.path.empty();
    const bool paused = isPaused(status_);
    if (const QString text = paused ? tr("Resume") : tr("Pause"); text != pause.text()) {
        pause.setIcon(themeIcon(paused ? "play" : "pause"));
        pause.setText(text);
    }
    for (QAction* action : {&pause, &chooseBackup, &restore, &openTree})
        action->setEnabled(known);
    step.setEnabled(status_.engine.state == State::Paused && !stepping_.contains(status_.name));
    backUp.setEnabled(known && !backingUp_.contains(status_.name));
    remove.setEnabled(!status_.name.empty());
}

bool FolderActions::mayAddFolders() {
    if (demo_)
        banners_.say(Tone::Accent, tr("The demo takes no folders of yours"),
                     tr("Their history would be removed with it. Close the demo, and make one in Intray itself."));
    return !demo_;
}

void FolderActions::open(Wizard* wizard) {
    connect(wizard, &Wizard::folderReady, this, &FolderActions::folderReady);
    wizard->open();
}

void FolderActions::restoreTo(std::optional<Tick> tick) {
    open(new RestoreWizard(service_, status_.name, tick, &window_));
}

void FolderActions::togglePause() {
    const bool pausing = !isPaused(status_);
    banners_.carryOut(SetPaused{status_.name, pausing}, pausing ? tr("Pausing…") : tr("Resuming…"),
                      pausing ? tr("The folder could not be paused") : tr("The folder could not be resumed"));
}

void FolderActions::makeStep() {
    const std::string name = status_.name;
    stepping_.insert(name);
    showState();
    banners_.carryOut(Step{name}, tr("The step waits for running jobs and unready files"), tr("The step failed"),
                      [this, name](const Result<Tick>&) {
                          stepping_.erase(name);
                          showState();
                      });
}

void FolderActions::runBackup() {
    if (!status_.backup)
        return chooseBackup.trigger();
    const std::string name = status_.name;
    backingUp_.insert(name);
    showState();
    const auto onEnd = [this, name](const Result<BackupReport>& report) {
        backingUp_.erase(name);
        showState();
        // What it lacks, and damage that is left, each have a notice of their own.
        if (!report || report->unreadable.count > 0 || !report->damage.empty())
            return;
        const QString done = tr("%1 is backed up to %2").arg(displayText(name), Format::path(report->to));
        if (const auto count = static_cast<int>(report->beingWritten.size()))
            banners_.say(Tone::Warning, done, tr("%Ln file(s) still being written will follow.", nullptr, count));
        else
            banners_.say(Tone::Good, done, report->mended ? tr("It was damaged, and has been mended.") : QString());
    };
    banners_.carryOut(BackUp{name}, tr("Backing up %1…").arg(displayText(name)),
                      tr("%1 could not be backed up").arg(displayText(name)), onEnd);
}

void FolderActions::confirmRemoval() {
    const std::string name = status_.name;
    const auto stop = [this, name] {
        banners_.carryOut(RemoveFolder{name}, tr("Stopping…"), tr("The folder is still being watched"));
    };
    askQuestion(window_, tr("Stop watching %1?").arg(displayText(name)),
                tr("Its settings are removed. Its files, its history and its backup stay where they are."),
                {{tr("Stop watching"), stop}});
}

void FolderActions::apply(const Fix& fix) {
    switch (fix.kind) {
    case Fix::Kind::Setting:
        return Q_EMIT settingRequested(fix.key);
    case Fix::Kind::OpenTree:
        return openTree.trigger();
    case Fix::Kind::Restore:
        return restoreTo({});
    case Fix::Kind::NewHistory:
        return banners_.carryOut(StartNewHistory{status_.name}, tr("Starting a new history…"),
                                 tr("No new history was started"));
    case Fix::Kind::DismissLoss:
        return banners_.carryOut(DismissLoss{status_.name, fix.loss}, tr("Dismissing the loss…"),
                                 tr("The loss could not be dismissed"));
    case Fix::Kind::BackUp:
        return backUp.trigger();
    case Fix::Kind::ChooseBackup:
        return chooseBackup.trigger();
    case Fix::Kind::OpenLog:
        return Q_EMIT logRequested();
    }
}

} // namespace intray::ui
