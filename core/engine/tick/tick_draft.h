#pragma once

#include "engine/tree/snapshot.h"
#include "store/history.h"

#include <unordered_map>

namespace intray {

/// The entries of a source or a result while it is in one folder.
struct Stay {
    Entry entry;
    std::vector<Entry> members;

    static Result<Stay> read(const History& history, const EntryId& id);
    Snapshot snapshot() const;
};

/// The next commit, while it is being put together. It is a tick once an entry is added or removed.
class TickDraft {
public:
    TickDraft(const History& history, const TickSummary& before, Millis date, Millis witnessed);

    const History& history() const { return history_; }
    const TickSummary& before() const { return before_; }
    Tick tick() const { return summary_.tick; }
    Millis time() const { return summary_.time; }
    Millis witnessed() const { return summary_.witnessed; }
    Activity& activity() { return summary_.activity; }
    JobId newJob() { return ++summary_.lastJob; }

    /// Gives the entry its number and its tick. With a `fate`, it also dies at once.
    Entry add(Entry entry);
    Stay add(Folder folder, const Path& path, const Snapshot& snapshot, JobId job, bool moved, Fate fate = Fate::Here);
    /// Adds something that someone has removed before any tick had it.
    void addTaken(Entry entry);
    void remove(const Entry& entry, Fate fate);
    void remove(const Stay& stay, Fate fate);
    /// How many listed entries it has as taken from a folder by someone else.
    std::uint64_t taken(Folder folder) const { return taken_[indexOf(folder)]; }

    /// What is at a path of a resting folder (`output`, `failure` or `preserve`), with this draft applied.
    Result<std::optional<Entry>> at(Folder folder, const Path& path) const;
    /// The same, with all that is below it.
    Result<std::optional<Stay>> stayAt(Folder folder, const Path& path) const;
    /// Removes what is at and below a path of a resting folder, if anything.
    Result<> clear(Folder folder, const Path& path, Fate fate);

    void record(const Job& job) { commit_.jobs.push_back(job); }
    void record(const Loss& loss) { commit_.losses.push_back(loss); }
    void record(const Roots& roots) { commit_.roots = roots; }
    void recordLoose(Entry entry) { commit_.loose.push_back(std::move(entry)); }
    void mark(MarkKind kind) { commit_.marks.push_back({kind}); }
    void makeTick() { isTick_ = true; }

    bool isTick() const { return isTick_; }
    bool empty() const { return !isTick_ && commit_.isBare(); }
    Commit finish();

private:
    /// For each path of a resting folder that it touches: the place in `commit_.added`, or none once it is removed.
    using Touched = std::unordered_map<Path, std::optional<std::size_t>>;

    const History& history_;
    const TickSummary before_;
    TickSummary summary_;
    Commit commit_;
    bool isTick_ = false;
    PerFolder<std::array<std::uint32_t, 2>> numbers_{};
    PerFolder<std::uint64_t> taken_{};
    PerFolder<Touched> touched_;
};

} // namespace intray
