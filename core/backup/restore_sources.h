#pragma once

#include "backup/content_source.h"
#include "backup/reader_cache.h"

namespace intray {

/// Decides what a watched folder is restored from: its store, helped out by a backup, or the backup alone. It reads the
/// folder's own backup only if that is needed.
class RestoreSources {
public:
    RestoreSources(const Catalog& catalog, BackupReaderCache& readers, const Settings& settings)
        : catalog_(catalog), readers_(readers), settings_(settings) {}

    /// Takes a backup that the user named, in place of `backup.to`.
    Result<> name(const Path& directory, const Task& task);
    /// Null unless one has been read.
    const BackupReader* backup() const { return backup_.get(); }

    /// False if the backup is to take the store's place. An error if they have different histories.
    Result<bool> keepsStore(const Store& store, const std::stop_token& stop);
    /// For `ContentSource::Second`.
    Result<const Contents*> backupsContent(const std::stop_token& stop);
    /// Makes sure of a backup to stand in for a store that failed so.
    Result<> needBackup(const Error& storeFailure, const Task& task);

private:
    const Catalog& catalog_;
    BackupReaderCache& readers_;
    const Settings& settings_;
    BackupReaderCache::Reading backup_;
};

} // namespace intray
