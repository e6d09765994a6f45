#pragma once

#include "backup/backup_reader.h"
#include "backup/content_source.h"
#include "control/hosting/watched_folder.h"
#include "control/requests/backup_requests.h"

namespace intray {

/// Gives `FolderRestore` its engine and its locks, for each way to restore. Each plans, and with `run` carries the plan
/// out.
struct Restoring {
    Context& context;
    const RestoreOptions& options;
    bool run = false;

    /// The five folders alone, from any history.
    Result<RestoreReport> asCopy(const Store& store, const ContentSource& content, const Task& task) const;
    /// With the folder's own store. `backup`, if the options name one, is of the same history.
    Result<RestoreReport> inPlace(OpenFolder& folder, const ContentSource& content, const BackupReader* backup,
                                  const Task& task) const;
    /// In place, with a store made from the backup in place of the folder's own. Not from within `use`.
    Result<RestoreReport> withNewStore(WatchedFolder& folder, const BackupReader& backup, const Task& task) const;
    Result<RestoreReport> asNewFolder(const BackupReader& backup, const Task& task) const;
};

/// Tells the folder whose backup it is, if there is one and its store can be opened, what a reader found wrong.
void tellOwner(const Context& context, const BackupReader& backup, std::vector<std::string> damage, const Task& task);

} // namespace intray
