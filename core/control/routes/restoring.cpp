#include "control/routes/restoring.h"

#include "backup/folder_restore.h"
#include "backup/places_apart.h"
#include "backup/restored_settings.h"
#include "control/hosting/run_files.h"

#include "backup/provenance.h"

namespace intray {
namespace {

/// It asks for its engine only when it needs one, since a plan starts none.
class EngineForRestore final : public RestoreEngine {
public:
    explicit EngineForRestore(std::function<EngineThread&()> engine) : engine_(std::move(engine)) {}

    Result<Tick> record(const std::stop_token& stop) override {
        return engine_().await({TickRequest::Kind::Record}, stop);
    }
    Result<Tick> restoring(const std::function<Result<>()>& change) override { return engine_().restoring(change); }
    Result<> closeLoss(Tick loss) override { return engine_().act(&JobActions::closeLoss, loss, LossState::Restored); }

private:
    std::function<EngineThread&()> engine_;
};

FolderRestore restoreOf(const Restoring& restoring) {
    const RestoreOptions& options = restoring.options;
    return {restoring.context.fs,   restoring.context.clock, options.at,
            options.unfinishedOnly, options.collected,       restoring.run};
}

FolderRestore::StartEngine pausedEngines(const Context& context) {
    return [&context](Store& store, const Settings& settings) {
        const auto engine =
            std::make_shared<EngineThread>(context.fs, context.clock, store, context.machine, settings, true);
        return std::make_unique<EngineForRestore>([engine]() -> EngineThread& { return *engine; });
    };
}

} // namespace

Result<RestoreReport> Restoring::asCopy(const Store& store, const ContentSource& content, const Task& task) const {
    INTRAY_TRY(checkPlaceForCopy(context.catalog, options.to));
    return restoreOf(*this).asCopy(store, content, options.to, task);
}

Result<RestoreReport> Restoring::inPlace(OpenFolder& folder, const ContentSource& content, const BackupReader* backup,
                                         const Task& task) const {
    EngineForRestore engine([&folder]() -> EngineThread& { return folder.engine(); });
    return restoreOf(*this).inPlace(folder.settings(), folder.store(), engine, content, backup, task);
}

Result<RestoreReport> Restoring::withNewStore(WatchedFolder& folder, const BackupReader& backup,
                                              const Task& task) const {
    INTRAY_LET(const CheckedSettings checked, folder.settings());
    const Settings& settings = checked.settings;
    RestoreReport report;
    const auto work = [&]() -> Result<> {
        INTRAY_TRY(checkTreeBelongs(context.fs, settings, backup));
        INTRAY_LET(report,
                   restoreOf(*this).withNewStore(RestoreKind::InPlace, settings, backup, pausedEngines(context), task));
        return {};
    };
    INTRAY_TRY(run ? folder.whileClosed(work) : work());
    return report;
}

Result<RestoreReport> Restoring::asNewFolder(const BackupReader& backup, const Task& task) const {
    INTRAY_LET(const CheckedSettings checked,
               restoredSettings(context.catalog, backup, options.source.name, options.to, options.trustCommand));
    std::unique_ptr<File> lock;
    if (run) {
        INTRAY_LET(lock, takeLock(context.fs, RunFiles::of(context, checked.settings.name).storeLock));
    }
    INTRAY_LET(RestoreReport report, restoreOf(*this).withNewStore(RestoreKind::NewFolder, checked.settings, backup,
                                                                   pausedEngines(context), task));
    if (run)
        INTRAY_TRY(context.catalog.create(checked));
    report.command = provenanceOf(context.catalog, backup).command;
    report.paused = !checked.settings.enabled;
    return report;
}

void tellOwner(const Context& context, const BackupReader& backup, std::vector<std::string> damage, const Task& task) {
    if (const std::string owner = damage.empty() ? "" : ownerOf(context.catalog, backup); !owner.empty())
        (void)context.service.call(NoteBackupDamage{owner, backup.directory, std::move(damage)}, {task.stop});
}

} // namespace intray
