#pragma once

#include "backup/backup.h"
#include "backup/backup_status.h"
#include "settings/catalog.h"

#include <condition_variable>
#include <thread>

namespace intray {

/// What a keeper needs of its folder. Safe on any thread.
class BackedUpFolder {
public:
    virtual ~BackedUpFolder() = default;

    /// Those in force, which after a refused edit are not those on disk.
    virtual Settings settings() const = 0;
    /// The text that gave them.
    virtual std::string settingsText() const = 0;
    /// Whether an engine works the folder, so that the keeper outlasts a request.
    virtual bool running() const = 0;

    /// Records the tree as it is now, with a `Backup` mark. Returns the files that had to be left, as they are open for
    /// writing.
    virtual Result<std::vector<Path>> recordTree(const std::stop_token& stop) = 0;
    virtual Result<> recordLoose(const std::stop_token& stop) = 0;
    /// The backup has every commit up to this one.
    virtual void backupReached(std::uint64_t sequence) = 0;
    virtual void statusChanged() = 0;
};

/// Keeps a folder's backup up to date as `backup.mode` says, on a thread of its own, and makes the backups that are
/// asked for. Safe on any thread.
class BackupKeeper {
public:
    /// All four must outlive it. It does nothing before the first `settingsChanged`.
    BackupKeeper(const Catalog& catalog, const Clock& clock, Store& store, BackedUpFolder& folder)
        : catalog_(catalog), clock_(clock), store_(store), folder_(folder) {}
    /// A backup that follows the engine gets a moment for its last commits.
    ~BackupKeeper();

    void settingsChanged();
    /// After a commit or a change of the engine's status. It is quick.
    void engineChanged();
    /// Unset if there is no backup. `unrecordedSince` is the engine's.
    std::optional<BackupStatus> status(Millis unrecordedSince);

    // An empty place is `backup.to`. Work there waits for its turn, with the progress of the run before it.

    Result<DestinationCheck> checkDestination(const Path& to, const Task& task);
    /// Records the tree as it is now, and brings the backup up to that.
    Result<BackupReport> backUp(const Path& to, bool anew, const Task& task);
    /// See `Backup::noteDamage`. A run follows, as far as `backup.mode` allows.
    Result<> noteDamage(const Path& to, const std::vector<std::string>& damage, const Task& task);
    /// Does what is left to do, before `run --until-idle` ends.
    Result<> catchUp(const Task& task);

private:
    using Lock = std::unique_lock<std::mutex>;

    /// Whether a place is `backup.to`.
    bool isUsual(const Path& to) const;
    std::unique_ptr<Backup> backupAt(const Path& to) const;
    Result<BackupReport> recordAndShip(const Path& to, bool anew, const Task& task);
    Result<BackupReport> run(const Task& task);
    /// Lends out the backup at `backup.to`. The task also stops when that setting changes.
    Result<> inTurn(const Task& task, const std::function<Result<>(Backup&, const Task&)>& work);
    /// Takes note of where a backup stands, and of why it could go no further.
    void note(const Backup& backup, const Result<>& outcome);
    void start();
    void serve(const std::stop_token& stop);
    /// How long until the next run is due; nothing while there is nothing to do.
    std::optional<Millis> dueIn(const Settings& settings, bool edited) const;
    void letGo(const Settings& settings, const std::stop_token& stop);

    const Catalog& catalog_;
    const Clock& clock_;
    Store& store_;
    BackedUpFolder& folder_;

    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    BackupStatus status_;        ///< As the last run left it.
    std::uint64_t shipped_ = 0;  ///< The last commit that the backup has.
    Tally copied_;               ///< To `backup.to`, by all runs.
    bool engineChanged_ = false; ///< The engine has done something since the keeper last looked.
    bool edited_ = true;
    bool closing_ = false;
    bool finished_ = false;
    bool busy_ = false; ///< Whoever sets it owns `backup_` meanwhile.
    Progress progress_;
    std::stop_source turn_;
    std::unique_ptr<Backup> backup_;
    std::jthread thread_;
};

} // namespace intray
