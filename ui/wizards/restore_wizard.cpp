#include "ui/wizards/restore_wizard.h"

#include "base/text.h"
#include "control/requests/folder_requests.h"
#include "ui/desktop/desktop.h"
#include "ui/text/format.h"
#include "ui/wizards/comparison_step.h"
#include "ui/wizards/plan_step.h"

namespace intray::ui {

RestoreWizard::RestoreWizard(Service& service, const std::string& folder, std::optional<Tick> at, QWidget* parent)
    : Wizard(service, tr("Restore"), "restore", parent), service_(service), source_(new SourceStep(service, folder)),
      moment_(new MomentStep(service, *source_, at)), plan_(new PlanStep(service, *moment_)),
      originals_(new OriginalsStep(service, folder)), comparison_(new ComparisonStep(service, *originals_)) {
    // The wizard owns a step once a route has held it.
    setRoute({source_, originals_, comparison_}, {});
    route();
    connect(source_, &WizardStep::changed, this, &RestoreWizard::route);
    const auto skipSource = [this] {
        if (source_->ready() && !source_->reconciles())
            goForward();
    };
    if (at)
        connect(source_, &WizardStep::changed, this, skipSource, Qt::SingleShotConnection);
}

void RestoreWizard::route() {
    if (source_->reconciles())
        setRoute({source_, originals_, comparison_}, tr("Resubmit"));
    else
        setRoute({source_, moment_, plan_}, tr("Restore"));
}

void RestoreWizard::start() {
    if (source_->reconciles())
        reconcile();
    else
        restore();
}

void RestoreWizard::restore() {
    const RunRestore request{plan_->options()};
    carryOut<RestoreOutline>(
        tr("Restoring…"), tr("The restore failed"),
        [request](Service& service, const Task& task) { return RestoreOutline::of(service.call(request, task)); },
        [this, request](const RestoreOutline& outline) { report(outline, request.options); });
}

void RestoreWizard::report(const RestoreOutline& outline, const RestoreOptions& options) {
    const std::string& folder = options.source.name;
    const RestoreReport& done = outline.report;
    const auto restored = static_cast<int>(done.restored());
    const auto missed = static_cast<int>(done.count(FileFate::Unrecoverable));
    outcome().report(missed ? Tone::Warning : Tone::Good,
                     restored ? tr("%Ln file(s) are back", nullptr, restored) : tr("No file was written"),
                     outline.course());
    Findings& findings = outcome().findings();
    if (missed)
        findings.add(Tone::Bad, tr("%Ln file(s) could not be restored", nullptr, missed),
                     tr("The list below says why."));
    if (restored) {
        findings.add(Tone::Good, tr("Each file that came back was checked against its hash"));
        findings.addFix(tr("Open the folder"), [target = done.target] { openPath(target); });
    }
    outline.addWarnings(findings);
    if (done.kind == RestoreKind::NewFolder)
        findings.add(Tone::Accent, tr("The new folder has no backup yet"), tr("Press Back up to give it one."));
    if (done.paused)
        offerStart(options.trustCommand ? "" : done.command, folder);
    if (outline.files->size() > 0) {
        auto* table = new FateTable(service_);
        table->setList(outline.files);
        outcome().attach(table);
    }
    if (done.kind != RestoreKind::Copy)
        Q_EMIT folderReady(toText(folder));
}

void RestoreWizard::offerStart(const std::string& untrustedCommand, const std::string& folder) {
    const bool trusted = untrustedCommand.empty();
    outcome().findings().add(Tone::Warning,
                             trusted ? tr("The folder is paused") : tr("It stays paused until you accept its command"),
                             displayText(untrustedCommand));
    outcome().findings().addFix(trusted ? tr("Resume") : tr("Accept and start"), [this, folder] {
        send(service_, this, SetPaused{folder, false}, [this](const Result<Done>& resumed) {
            if (resumed)
                accept();
            else
                outcome().findings().add(Tone::Bad, Words::sentence(resumed.error().message));
        });
    });
}

void RestoreWizard::reconcile() {
    Reconcile request = originals_->request();
    request.apply = true;
    const auto onDone = [this, input = join(request.tree, folderName(Folder::Input))](const ReconcileReport& done) {
        outcome().report(done.problems.empty() ? Tone::Good : Tone::Warning,
                         tr("%Ln original(s) were resubmitted", nullptr, static_cast<int>(done.copied)),
                         tr("The originals themselves are untouched."));
        outcome().findings().addList(Tone::Bad, tr("These could not be copied"), Words::translated(done.problems));
        outcome().findings().add(Tone::Accent, tr("They are processed when a watched folder works this tree"),
                                 Format::path(input));
    };
    carryOut<ReconcileReport>(
        tr("Resubmitting…"), tr("The originals could not be resubmitted"),
        [request](Service& service, const Task& task) { return service.call(request, task); }, onDone);
}

} // namespace intray::ui
