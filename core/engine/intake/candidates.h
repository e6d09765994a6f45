#pragma once

#include "engine/jobs/job_table.h"

namespace intray {

enum class CandidateState : std::uint8_t {
    Settling,     ///< It is looked at again at `dueAt`.
    Transferring, ///< A download or an upload in it has not ended. Only a change ends its wait.
    Ready,
    Throttled, ///< Ready, but there is no room for it.
    Reading,
    Noted, ///< It is as history has it.
};

/// A file or folder in `input` that is a job's source, or may become one.
class Candidate {
public:
    const Path& path() const { return *path_; }
    CandidateState state() const { return state_; }
    std::int64_t rank() const { return rank_; }
    /// The waiting job whose source it is, or 0.
    JobId job() const { return job_; }
    /// It changes with the state, so a read that began under another version is void.
    std::uint64_t version() const { return version_; }
    Millis dueAt() const { return dueAt_; }
    WaitReason reason() const { return reason_; }

    std::optional<Stamp> stamp; ///< Unset for a folder that changed and was not walked since.
    std::uint64_t size = 0;
    Millis quietSince = 0;
    std::uint32_t rechecks = 0;
    bool directory = false;
    bool hasEmpty = false;
    bool hasTransfer = false;
    bool skipsQuietTime = false; ///< It came by rename, and so is whole.
    bool distrusted = false;     ///< It may still have a writer, so it must stay quiet even after a rename.

private:
    friend class Candidates;

    CandidateState state_ = CandidateState::Noted;
    WaitReason reason_ = WaitReason::Settling;
    const Path* path_ = nullptr;
    std::int64_t rank_ = 0;
    JobId job_ = 0;
    std::uint64_t version_ = 0;
    Millis dueAt_ = 0;
};

/// Owns the candidates, and tells the job table when a waiting job's source changes or leaves.
class Candidates {
public:
    using ByPath = std::map<Path, Candidate, std::less<>>;

    explicit Candidates(JobTable& jobs) : jobs_(jobs) {}

    const ByPath& all() const { return all_; }
    Candidate* find(const Path& path);
    /// A new one is ranked last, and must be given a state.
    Candidate& findOrAdd(const Path& path);

    /// To any state but `Settling` and `Noted`.
    void move(Candidate& candidate, CandidateState next);
    /// To `Settling`.
    void wait(Candidate& candidate, Millis until, WaitReason reason);
    /// To `Noted`, as a waiting job's source.
    void adopt(const Path& path, JobId job, Stamp stamp);
    void forgetClaimed(const Path& path, JobId job);
    /// For what has left `input`, if it was there.
    void lose(const Path& path);
    void loseBelow(const Path& directory, const std::set<std::string_view>& kept = {});

    /// Those that are settling come by `dueAt`, and the others by rank. Not for `Reading` and `Noted`.
    auto in(CandidateState state) const {
        return listOf(state) | std::views::transform([](const auto& each) -> Candidate& { return *each.second; });
    }
    bool any(CandidateState state) const { return !listOf(state).empty(); }
    std::size_t withoutJob() const { return withoutJob_; }
    bool anyOpenForWriting() const { return openForWriting_ > 0; }
    /// These change when a candidate becomes ready or leaves, and when one is found to be transferring.
    std::uint64_t readyRevision() const { return readyRevision_; }
    std::uint64_t transferRevision() const { return transferRevision_; }

    /// The rank that the next arrival gets.
    std::int64_t nextRank() const { return nextRank_; }
    std::int64_t takeRank() { return nextRank_++; }
    void rankAfter(std::int64_t rank) { nextRank_ = std::max(nextRank_, rank + 1); }

private:
    using List = std::map<std::pair<Millis, std::int64_t>, Candidate*>;

    const List& listOf(CandidateState state) const { return lists_.at(static_cast<std::size_t>(state)); }
    List& listOf(CandidateState state) { return lists_.at(static_cast<std::size_t>(state)); }
    void unlist(Candidate& candidate);
    void list(Candidate& candidate, CandidateState next, Millis dueAt);

    JobTable& jobs_;
    ByPath all_;
    std::array<List, static_cast<std::size_t>(CandidateState::Reading)> lists_;
    std::size_t withoutJob_ = 0, openForWriting_ = 0;
    std::int64_t nextRank_ = 0;
    std::uint64_t version_ = 0, readyRevision_ = 0, transferRevision_ = 0;
};

} // namespace intray
