#include "control/routes/restoring.h"

#include "backup/folder_restore.h"
#include "base/files.h"
#include "control/backup_new_folder.h"
#include "control/backup_places.h"
#include "control/hosting/run_files.h"
#include "store/tree.h"

#include "base/errors.h"

namespace intray {
namespace {

/// It asks for its runner only when it needs one, since a plan starts no engine.
class RunnerForRestore final : public RestoreEngine {
public:
    explicit RunnerForRestore(std::function<EngineThread&()> runner) : runner_(std::move(runner)) {}

    Result<Tick> record(const std::stop_token& stop) override {
        return runner_().await({TickRequest::Kind::Record}, stop);
    }
    Result<Tick> restoring(const std::function<Result<>()>& change) override { return runner_().restoring(change); }
    Result<> closeLoss(Tick loss) override { return runner_().act(&JobActions::closeLoss, loss, LossState::Restored); }

private:
    std::function<EngineThread&()> runner_;
};

FolderRestore courseOf(const Restoring& restoring) {
    const RestoreOptions& order = restoring.order;
    return {restoring.context.fs, restoring.context.clock, order.at,
            order.unfinishedOnly, order.collected,         restoring.run};
}

FolderRestore::StartEngine pausedEngines(const Context& context) {
    return [&context](Store& store, const Settings& settings) {
        const auto runner = std::make_shared<EngineThread>(context.fs, context.clock, store, settings, true);
        return std::make_unique<RunnerForRestore>([runner]() -> EngineThread& { return *runner; });
    };
}

} // namespace

Result<RestoreReport> Restoring::asCopy(const Store& store, const ContentSource& content, const Task& task) const {
    INTRAY_TRY(checkApart(context, order.to, Overlap::Nothing));
    for (Path above = order.to; above.size() > 1; above = Path(parentOf(above)))
        if (readMarker(context.fs, above) || Store::identify(context.fs, above))
            return errorOf(Cause::CopyTargetInUse, above);
    return courseOf(*this).asCopy(store, content, order.to, task);
}

Result<RestoreReport> Restoring::inPlace(OpenFolder& host, const ContentSource& content, const BackupReader* backup,
                                         const Task& task) const {
    RunnerForRestore engine([&host]() -> EngineThread& { return host.runner(); });
    return courseOf(*this).inPlace(host.settings(), host.store(), engine, content, backup, task);
}

Result<RestoreReport> Restoring::withNewStore(WatchedFolder& folder, const BackupReader& backup,
                                              const Task& task) const {
    INTRAY_LET(const CheckedSettings draft, folder.draft());
    const Settings& settings = draft.settings;
    RestoreReport report;
    const auto work = [&]() -> Result<> {
        const auto marker = readMarker(context.fs, settings.path);
        const auto own = Store::identify(context.fs, settings.store.directory);
        if (marker && *marker != backup.store->id() && !(own && *own == *marker))
            return errorOf(Cause::BackupOfAnotherTree, backup.directory, settings.path);
        INTRAY_LET(report,
                   courseOf(*this).withNewStore(RestoreKind::InPlace, settings, backup, pausedEngines(context), task));
        return {};
    };
    INTRAY_TRY(run ? folder.whileClosed(work) : work());
    return report;
}

Result<RestoreReport> Restoring::asNewFolder(const BackupReader& backup, const Task& task) const {
    INTRAY_LET(const CheckedSettings draft, draftFromBackup(context, backup, order));
    std::unique_ptr<File> lock;
    if (run) {
        INTRAY_LET(lock, takeLock(context.fs, RunFiles::of(context, draft.settings.name).storeLock));
    }
    INTRAY_LET(RestoreReport report, courseOf(*this).withNewStore(RestoreKind::NewFolder, draft.settings, backup,
                                                                  pausedEngines(context), task));
    if (run)
        INTRAY_TRY(context.catalog.create(draft));
    report.command = provenanceOf(context, backup).command;
    report.paused = !draft.settings.enabled;
    return report;
}

} // namespace intray
