#pragma once

#include "backup/backup_reader.h"
#include "settings/catalog.h"

#include <condition_variable>

namespace intray {

/// Keeps the index of the backup that was read last, so that a wizard's next question does not read its logs again.
/// Between questions nothing of the backup is open. Safe on any thread.
class BackupReaderCache {
public:
    using Reading = std::shared_ptr<const BackupReader>;

    /// Waits until the reading before it has been let go. A directory that holds one backup stands for it.
    Result<Reading> read(const Catalog& catalog, const Path& directory, const Task& task);

private:
    void release();

    std::mutex mutex_;
    std::condition_variable_any released_;
    bool lent_ = false; ///< Whoever sets it owns the next two members meanwhile.
    std::string backup_;
    std::unique_ptr<IndexSlot> slot_;
};

} // namespace intray
