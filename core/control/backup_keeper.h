#pragma once

#include "backup/backup.h"
#include "backup/backup_status.h"
#include "control/hosting/open_folder.h"
#include "control/requests/backup_requests.h"

#include <condition_variable>
#include <thread>

namespace intray {

/// Keeps a folder's backup up to date as `backup.mode` says, on a thread of its own, and tells engine and status how
/// far it is. Safe on any thread.
class BackupKeeper final : public Attachment {
public:
    explicit BackupKeeper(OpenFolder& host) : host_(host) {}

    /// Whether a path is the folder's `backup.to`.
    bool isUsual(const Path& to) const;
    /// A backup of the folder at any place.
    std::unique_ptr<Backup> backupAt(const Path& to) const;
    /// These three work on `backup.to`, and wait for their turn, with the progress of the run before them.
    Result<DestinationCheck> check(const Task& task);
    Result<> open(bool anew, const Task& task);
    Result<BackupReport> run(const Task& task);
    /// See `Backup::noteDamage`. A run follows, as far as `backup.mode` allows.
    Result<> noteDamage(const std::vector<std::string>& damage, const Task& task);
    /// The files and bytes copied to `backup.to` so far, by all runs.
    Tally copied() const;

    void opened() override;
    void changed() override;
    void settingsChanged() override;
    void closing() override;
    void describe(FolderStatus& status) override;
    Result<> catchUp(const Task& task) override;

private:
    using Lock = std::unique_lock<std::mutex>;

    /// Lends out the backup at `backup.to`. The task also stops when that setting changes.
    Result<> inTurn(const Task& task, const std::function<Result<>(Backup&, const Task&)>& work);
    /// Takes note of where a backup stands, and of why it could go no further.
    void note(const Backup& backup, const Result<>& outcome);
    void start();
    void keep(const std::stop_token& stop);
    /// How long until the next run is due; nothing while there is nothing to do.
    std::optional<Millis> dueIn(const Settings& settings, bool edited) const;
    void rest(const Settings& settings, const std::stop_token& stop);

    OpenFolder& host_;

    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    BackupStatus status_;       ///< As the last run left it.
    std::uint64_t shipped_ = 0; ///< The last commit that the backup has.
    Tally copied_;
    bool stirred_ = false; ///< The engine has done something since the keeper last looked.
    bool edited_ = true;
    bool closing_ = false;
    bool finished_ = false;
    bool busy_ = false; ///< Whoever set it has `backup_`.
    Progress progress_;
    std::stop_source turn_;
    std::unique_ptr<Backup> backup_;
    std::jthread thread_;
};

} // namespace intray
