#pragma once

#include "store/content_store.h"
#include "store/journal.h"
#include "store/store.h"

namespace intray {

/// The insides of a `Store`: the journal, the content and the index, and what keeps the three level.
class IndexedLogs {
public:
    IndexedLogs(FileSystem& files, StoreOptions chosen, const std::string& storeId, std::unique_ptr<File> storeLock);

    /// Opens the index and brings it level with the logs, rebuilding it if it cannot be trusted.
    Result<> load(const Task& task);
    /// Tells a journal that has lost commits from one that a power cut left short. `hasIndexed` is whether it has all
    /// that the index knows.
    Result<> checkJournal(const std::optional<IndexHead>& indexed, bool hasIndexed);
    /// False if the index does not match the logs.
    Result<bool> loadFrom(Index::Start start, const Task& task);
    /// Refuses commits that do not continue the journal, and everything after a failure.
    Result<> accept(std::span<const Commit> commits);
    Result<> write(std::span<const Commit> commits);
    Result<> record(const Commit& commit, const CommitPlace& place, IndexHead& next, Batch& batch);
    Result<CommitPlace> placeOf(std::uint64_t sequence) const;
    Result<> updateIdentity();
    /// Whether it is news.
    bool noteDamage(const std::string& what);
    IndexHead currentHead() const;
    LogFamily family(LogKind kind) const { return {fs, directory, kind, id, options.role == StoreRole::Reader}; }

    FileSystem& fs;
    StoreOptions options;
    const Path directory;
    const std::string id;
    const std::unique_ptr<File> lock;
    Index index;
    History history;
    Journal journal;
    ContentStore contents;
    std::atomic<bool> failed = false;
    bool hasOldIdentity = false; ///< The first commit brings it up to this format.

    mutable std::mutex headMutex;
    IndexHead head;
    std::vector<std::string> damage;
};

} // namespace intray
