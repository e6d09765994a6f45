#pragma once

#include "backup/backup_reader.h"
#include "backup/content_source.h"
#include "control/hosting/watched_folder.h"
#include "control/requests/backup_requests.h"

namespace intray {

/// The ways to restore. Each plans, and with `run` carries the plan out.
struct Restoring {
    Context& context;
    const RestoreOptions& order;
    bool run = false;

    /// The five folders alone, from any history.
    Result<RestoreReport> asCopy(const Store& store, const ContentSource& content, const Task& task) const;
    /// With the folder's own store. `backup`, if the order names one, is of the same history.
    Result<RestoreReport> inPlace(OpenFolder& host, const ContentSource& content, const BackupReader* backup,
                                  const Task& task) const;
    /// In place, with a store made from the backup in place of the folder's own. Not from within `use`.
    Result<RestoreReport> withNewStore(WatchedFolder& folder, const BackupReader& backup, const Task& task) const;
    Result<RestoreReport> asNewFolder(const BackupReader& backup, const Task& task) const;
};

} // namespace intray
