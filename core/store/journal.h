#pragma once

#include "store/index_keys.h"
#include "store/record_log.h"

namespace intray {

JournalEnd endAfter(const Commit& commit, const JournalEnd& before);

/// The logs of commits. One thread at a time replays and appends; `read` is safe beside it.
class Journal {
public:
    /// Takes a commit and where it lies, and returns false to stop.
    using Visitor = std::function<Result<bool>(const Commit&, const CommitPlace&)>;
    using OnDamage = std::function<void(const std::string&)>;

    /// With `spared`, each sync also brings the log's spare up to date.
    Journal(LogFamily family, bool spared) : family_(std::move(family)), spared_(spared) {}

    /// Whether the commit is there, sound, with nothing torn before it.
    Result<bool> holds(const CommitPlace& place) const;
    /// Whether it has no log, or only one with neither a header nor a record.
    Result<bool> isBlank() const;
    /// Visits the commits that follow one, up to a position.
    Result<> read(const CommitPlace& after, LogPosition until, const Visitor& visit, const OnDamage& onDamage) const;
    /// Drops the torn tail that follows the last sound commit, and makes ready to append.
    Result<> resume(const CommitPlace& last);

    /// Not synced.
    Result<CommitPlace> append(const Commit& commit, const JournalEnd& before);
    Result<> sync();
    std::uint64_t bytes() const;
    /// Reads every byte of the spares.
    Result<> checkSpares(const OnDamage& onDamage) const;

private:
    LogFamily family_;
    bool spared_;
    std::shared_ptr<RecordLog> last_;
    std::shared_ptr<RecordLog> spare_;
};

} // namespace intray
