#pragma once

#include "settings/store_settings.h"
#include "store/contents.h"
#include "store/history.h"

#include <memory>

namespace leveldb {
class DB;
struct Options;
} // namespace leveldb

namespace intray {

class IndexedLogs;

enum class StoreRole : std::uint8_t {
    Owner,   ///< A watched folder's own store.
    Replica, ///< A backup being written. Logs are not preallocated, no limit drops them, and `history()` is empty.
    Reader,  ///< Anyone's logs, untrusted, not locked and never changed. Damage goes to `damage()`; the rest is read.
};

struct StoreOptions {
    StoreSettings settings;
    StoreRole role = StoreRole::Owner;
    /// Where the index lives; empty for `index` in the store's directory. A backup holds no index, so a replica and a
    /// reader name a private directory. An index that does not match the logs is rebuilt.
    Path indexDirectory;
    /// Sees LevelDB's options before each opening of the index, and may wrap their `env`, `info_log` and
    /// `block_cache`. What it puts there must last until the index is next opened, or the store is destroyed.
    std::function<void(leveldb::Options&)> adaptIndex;
    /// Sees where the journal ends, before a torn tail is dropped. Its error leaves the logs untouched, and unopened.
    std::function<Result<>(const JournalEnd&)> beforeWriting;
};

/// Record logs, which are the truth, and the LevelDB index over them. One thread at a time commits, syncs and
/// reopens; all else is safe on any thread.
class Store {
public:
    /// Returns false to stop.
    using CommitVisitor = std::function<Result<bool>(const Commit&)>;

    /// Locks the store (`Busy` if another holds it), drops torn tails, and brings the index up to date. An owner's
    /// store that has lost all of its journal is `Damaged`, and is left as it is.
    static Result<std::unique_ptr<Store>> open(FileSystem& fs, StoreOptions options, const Task& task = {});

    ~Store();

    const std::string& id() const;
    const History& history() const;
    Contents& contents() const;
    JournalEnd end() const;
    /// What `end()` was after a commit; `NotFound` past the end. Two journals that agree on it agree up to it.
    Result<JournalEnd> endAt(std::uint64_t sequence) const;
    /// Reads the durable commits that follow `sequence`, in order.
    Result<> readCommits(std::uint64_t sequence, const CommitVisitor& visitor) const;

    /// Fills in `sequence` and `previous`, and makes the content put so far durable, and then the commit.
    Result<> commit(Commit& commit);
    /// The same for a run of another journal's commits, unchanged, which must continue this one. With none, it only
    /// syncs and indexes the content.
    Result<> append(const std::vector<Commit>& commits);

    /// Makes the content put so far durable. Safe beside commits.
    Result<> syncContent() const;

    /// After a failed write or sync, nothing is accepted until this has succeeded. It also applies settings, all but
    /// `directory`. No content may be on its way in.
    Result<> reopen(const StoreSettings& settings);
    /// Whether it needs `reopen`: a write failed, or a read found the index damaged.
    bool failed() const;

    /// Damage to the journal, each with its file and offset, and for a reader all else that was met while opening. A
    /// torn tail is not damage. See also `Contents::damage`.
    std::vector<std::string> damage() const;
    /// Reads every byte of every log, and returns the damage found. Progress counts bytes.
    Result<std::vector<std::string>> scrub(const Task& task) const;

    /// Makes durable what was committed with `store.sync` off. Safe beside commits.
    Result<> syncLogs() const;
    std::uint64_t journalBytes() const;
    const Path& indexDirectory() const;
    /// Lends out the open index, for its properties and for compacting it. Never write through it.
    Result<> withIndex(const std::function<void(leveldb::DB&)>& use) const;

private:
    explicit Store(std::unique_ptr<IndexedLogs> logs);
    std::unique_ptr<IndexedLogs> logs_;
};

} // namespace intray
