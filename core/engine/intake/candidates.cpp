#include "engine/intake/candidates.h"

#include "engine/intake/paths_below.h"

#include <cassert>

namespace intray {
namespace {

bool waitsForWriter(const Candidate& candidate) {
    return candidate.state() == CandidateState::Settling && candidate.reason() == WaitReason::OpenWriter;
}

} // namespace

Candidate* Candidates::find(const Path& path) {
    const auto found = all_.find(path);
    return found == all_.end() ? nullptr : &found->second;
}

Candidate& Candidates::findOrAdd(const Path& path) {
    const auto [found, fresh] = all_.try_emplace(path);
    if (fresh) {
        found->second.path_ = &found->first;
        found->second.rank_ = takeRank();
        ++withoutJob_;
    }
    return found->second;
}

void Candidates::unlist(Candidate& candidate) {
    openForWriting_ -= waitsForWriter(candidate) ? 1 : 0;
    if (candidate.state_ < CandidateState::Reading)
        listOf(candidate.state_).erase({candidate.dueAt_, candidate.rank_});
}

void Candidates::list(Candidate& candidate, CandidateState next, Millis dueAt) {
    candidate.state_ = next;
    candidate.dueAt_ = dueAt;
    candidate.version_ = ++version_;
    openForWriting_ += waitsForWriter(candidate) ? 1 : 0;
    if (next < CandidateState::Reading)
        listOf(next).emplace(std::pair(dueAt, candidate.rank_), &candidate);
}

void Candidates::move(Candidate& candidate, CandidateState next) {
    assert(candidate.state_ != CandidateState::Noted && next != CandidateState::Settling &&
           next != CandidateState::Noted && candidate.stamp);
    if (candidate.state_ == CandidateState::Settling)
        ++(next == CandidateState::Transferring ? transferRevision_ : readyRevision_);
    unlist(candidate);
    list(candidate, next, 0);
}

void Candidates::wait(Candidate& candidate, Millis until, WaitReason reason) {
    if (candidate.state_ == CandidateState::Noted && candidate.job_ != 0)
        jobs_.transition(jobs_.at(candidate.job_), JobState::Changing);
    unlist(candidate);
    candidate.reason_ = reason;
    list(candidate, CandidateState::Settling, until);
}

void Candidates::adopt(const Path& path, JobId job, Stamp stamp) {
    assert(jobs_.at(job).isInLine());
    Candidate& candidate = findOrAdd(path);
    if (candidate.job_ == 0)
        --withoutJob_;
    else if (candidate.job_ != job)
        jobs_.transition(jobs_.at(candidate.job_), JobState::Vanished);
    candidate.job_ = job;
    candidate.stamp = stamp;
    unlist(candidate);
    list(candidate, CandidateState::Noted, 0);
}

void Candidates::forgetClaimed(const Path& path, [[maybe_unused]] JobId job) {
    const auto found = all_.find(path);
    assert(found != all_.end() && found->second.job_ == job);
    unlist(found->second);
    all_.erase(found);
}

void Candidates::lose(const Path& path) {
    const auto found = all_.find(path);
    if (found == all_.end())
        return;
    if (const JobId job = found->second.job_; job != 0)
        jobs_.transition(jobs_.at(job), JobState::Vanished);
    else
        --withoutJob_;
    ++readyRevision_;
    unlist(found->second);
    all_.erase(found);
}

void Candidates::loseBelow(const Path& directory, const std::set<std::string_view>& kept) {
    const auto below = itemsBelow(all_, directory);
    for (auto at = below.begin(); at != below.end();)
        if (const Path& path = (at++)->first; !kept.contains(path))
            lose(path);
}

} // namespace intray
