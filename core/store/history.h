#pragma once

#include "store/commit.h"
#include "store/job_history.h"

#include <functional>

namespace intray {

/// Questions about the past, answered from the index. Safe on any thread, also while the engine commits. The cost of
/// each depends on the size of its answer, not on the length of history.
class History {
public:
    /// Returns false to stop. It may ask further questions, but must not commit.
    using EntryVisitor = std::function<bool(const Entry&)>;
    enum class Scope : bool { Listed, All };

    explicit History(const Index& index) : index_(index) {}

    /// The newest tick; all zeros before the first.
    Result<TickSummary> latest() const;
    /// `NotFound` past the newest. Tick 0 is all zeros.
    Result<TickSummary> summary(Tick tick) const;
    /// The last tick at or before a date, or 0. Ticks that were made under a wrong clock do not lead it astray.
    Result<Tick> tickAt(Millis time) const;
    /// The last tick at or before a witnessed time, or 0.
    Result<Tick> tickWitnessedBy(Millis witnessed) const;

    /// What a folder held at a tick: first what was born then, and the rest roughly from the newest. With
    /// `Scope::All` the unlisted entries follow.
    Result<> visit(Folder folder, Tick tick, Scope scope, const EntryVisitor& visitor) const;
    /// A stretch of the listed entries that `visit` gives.
    Result<std::vector<Entry>> page(Folder folder, Tick tick, std::uint64_t offset, std::uint64_t limit) const;
    /// Every entry, unlisted too, that was in a folder at any tick from `first` to `last`, or was forwarded then.
    Result<> visitSpan(Folder folder, Tick first, Tick last, const EntryVisitor& visitor) const;
    /// Every entry that a loss took, unlisted too.
    Result<> visitLost(const Loss& loss, const EntryVisitor& visitor) const;
    Result<Entry> entry(const EntryId& id) const;
    /// All that lay below a job's folder when its entry was born, a directory before its contents.
    Result<std::vector<Entry>> members(const Entry& folder) const;

    /// What is at a path of a resting folder now.
    Result<std::optional<Entry>> find(Folder folder, std::string_view path) const;
    /// What lies below a directory of a resting folder now ("" for all of it), in the order of the paths.
    Result<> visitBelow(Folder folder, std::string_view directory, const EntryVisitor& visitor) const;

    /// The loose files as they were last recorded, a directory before what is in it.
    Result<> visitLoose(const EntryVisitor& visitor) const;
    Result<std::optional<Entry>> findLoose(Folder folder, std::string_view path) const;
    /// As they were last recorded, if they ever were.
    Result<std::optional<Roots>> roots() const;

    JobHistory jobs() const { return JobHistory(index_); }

    /// Up to `limit` marks from the ticks `first` to `last`, in order.
    Result<std::vector<Mark>> marks(Tick first, Tick last, std::size_t limit) const;
    Result<std::vector<Loss>> openLosses() const;

private:
    const Index& index_;
};

} // namespace intray
