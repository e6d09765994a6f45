#pragma once

#include "engine/jobs/live_job.h"

#include <map>
#include <ranges>
#include <set>

namespace intray {

/// Owns the unfinished jobs. All others keep ids, and no reference past the next commit. The engine's thread owns it.
class JobTable {
public:
    /// As `JobState::New`. Its id must be free.
    LiveJob& add(LiveJob live);
    LiveJob* find(JobId id);
    /// The job must be there.
    LiveJob& at(JobId id);
    std::size_t size() const { return jobs_.size(); }

    /// The one way in which a job's state and phase change. It asserts that the step is allowed, and that the job has
    /// what its new state needs. Call it after changing `rank` or `dueAt` of a job in line, too.
    void transition(LiveJob& live, JobState next);
    /// To `Queued` or `Delayed`, as its `dueAt` says.
    void lineUp(LiveJob& live, Millis now) {
        transition(live, live.dueAt > now ? JobState::Delayed : JobState::Queued);
    }
    static bool allows(JobState from, JobState to);
    /// Forgets the jobs that have ended, and frees the names that have left `stage`.
    void afterCommit();

    /// Queued jobs come by rank, delayed ones by `dueAt`, and the others as they entered their state.
    auto in(JobState state) const {
        return listOf(state) | std::views::transform([](const auto& each) -> const LiveJob& { return *each.second; });
    }
    /// For a caller that changes their states.
    std::vector<JobId> idsIn(JobState state) const;
    std::size_t count(JobState state) const { return listOf(state).size(); }
    std::size_t attemptCount() const { return count(JobState::Started) + count(JobState::Running); }
    std::uint64_t attemptBytes() const { return attemptBytes_; }
    /// The lowest rank that any job has had.
    std::int64_t lowestRank() const { return lowestRank_; }
    /// A name is taken from its claim until its job's end is durable, so that recovery can tell whose a file is.
    const std::set<Path, std::less<>>& stageNames() const { return stageNames_; }

    /// Marks a job as cancelled, and the cancel as awaited until the job has ended.
    void cancel(LiveJob& live);
    /// For a job that cannot end now. It stays cancelled, but nobody waits for that.
    void deferCancel(const LiveJob& live) { awaitedCancels_.erase(live.job.id); }
    auto awaitedCancels() const {
        return awaitedCancels_ | std::views::transform([this](JobId id) -> const LiveJob& { return jobs_.at(id); });
    }
    bool isCancelling() const { return !awaitedCancels_.empty(); }

private:
    /// Holds exactly the jobs in one state. Only `add`, `transition` and `afterCommit` change one.
    using List = std::map<std::pair<std::int64_t, JobId>, const LiveJob*>;

    const List& listOf(JobState state) const { return lists_[static_cast<std::size_t>(state)]; }
    List& listOf(JobState state) { return lists_[static_cast<std::size_t>(state)]; }

    std::unordered_map<JobId, LiveJob> jobs_;
    std::array<List, jobStateCount> lists_;
    std::set<Path, std::less<>> stageNames_;
    std::vector<Path> leavingNames_;
    std::set<JobId> awaitedCancels_;
    std::uint64_t attemptBytes_ = 0;
    std::int64_t lowestRank_ = 0;
    std::int64_t transitions_ = 0;
};

} // namespace intray
