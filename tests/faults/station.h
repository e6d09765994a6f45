#pragma once

#include "backup/backup.h"
#include "backup/folder_restore.h"
#include "engine/engine.h"
#include "process/processor.h"
#include "tests/support/scratch.h"

namespace intray::test {

/// One watched folder's process: its store, its engine and its backup, with no threads. What takes several turns moves
/// the clock.
class Station {
public:
    /// With no processor, it runs the one that the settings name.
    Station(FileSystem& fs, ManualClock& clock, Settings settings, std::shared_ptr<Processor> processor);

    const Settings& settings() const { return settings_; }
    /// Null until `start` has succeeded.
    const Store* store() const { return store_.get(); }
    Engine& engine() { return *engine_; }
    bool idle() const;
    /// What keeps it from being idle.
    std::string trouble() const;
    /// What the status would say of the backup.
    bool isUpToDate() const;
    /// Whether the backup has every commit, and reports damage.
    bool hasCaughtUpWithDamage() const;

    /// Opens the store unless it is open. If the store is gone, it first restores the folder from its backup.
    void start();
    /// One turn of the engine, and one run of the backup if its mode asks for it. Returns whether more is due at once.
    bool turn();
    /// A new `path` or `store.directory` is for a station that has ended.
    void apply(Settings settings);
    /// As at SIGTERM; the next turn begins the work again.
    void stopCleanly() { engine_->stop(); }
    /// Drops all that it has in memory.
    void end();

    /// False if an error cut a retry short.
    bool retryFailed(std::string_view nameEnding);
    Result<Tick> step();
    Result<> backUp();
    Result<> verifyBackup();
    /// In place, from the store if it is open and else from the backup.
    Result<RestoreReport> restore(std::optional<Tick> at = {});
    /// From the backup alone.
    Result<RestoreReport> restoreCopy(const Path& to);

private:
    Result<> open();
    void chooseBackup();
    Result<> runBackup();
    Result<BackupReader> readBackup();
    FolderRestore course(std::optional<Tick> at) const;
    EngineEnv envFor(Store& store) const;

    FileSystem& fs_;
    ManualClock& clock_;
    Settings settings_;
    const std::shared_ptr<Processor> processor_;
    std::unique_ptr<Store> store_;
    std::optional<Engine> engine_;
    std::optional<Backup> backup_;
    Result<> last_; ///< Of opening, or of backing up.
};

} // namespace intray::test
