#include "engine/jobs/job_table.h"

#include <cassert>

namespace intray {
namespace {

using enum JobState;

bool waitsInInput(JobState state) {
    return state >= Queued && state <= Vanished;
}

bool hasStageName(JobState state) {
    return state >= Staged && state <= Published;
}

Phase phaseOf(JobState state, JobOutcome outcome) {
    if (waitsInInput(state))
        return Phase::Waiting;
    if (state == Ended)
        return outcome == JobOutcome::None ? Phase::Withdrawn : lastPhaseOf(outcome);
    if (state >= Returned)
        return Phase::Returned;
    return state == Running ? Phase::Running : Phase::Staged;
}

[[maybe_unused]] bool hasWhatItsStateNeeds(const LiveJob& live) {
    const JobState state = live.state();
    if (state == Ended)
        return true;
    if (state >= Returned)
        return live.job.outcome != JobOutcome::None && (!live.result || live.result->isFinal());
    const EntryId& source = live.source.entry.id;
    return live.job.outcome == JobOutcome::None && (live.result != nullptr) == (state == Attempted) &&
           source.folder == (waitsInInput(state) ? Folder::Input : Folder::Stage) && !live.job.trail.empty() &&
           live.job.trail.back() == source;
}

} // namespace

bool JobTable::allows(JobState from, JobState to) {
    const bool toLine = to == Queued || to == Delayed;
    switch (from) {
    case New:
        return toLine || to == Returned || to == Ended;
    case Queued:
    case Delayed:
    case Changing:
        return waitsInInput(to) || to == Staged;
    case Vanished:
        return to == Vanished || to == Ended;
    case Staged:
        return toLine || to == Started;
    case Started:
        return to == Running || to == Staged || to == Attempted;
    case Running:
        return to == Staged || to == Attempted;
    case Attempted:
        return toLine || to == Returned;
    case Returned:
        return to == Published;
    case Published:
        return to == Ended;
    case Ended:
        break;
    }
    return false;
}

LiveJob& JobTable::add(LiveJob live) {
    assert(live.state_ == New);
    const JobId id = live.job.id;
    const auto [at, fresh] = jobs_.emplace(id, std::move(live));
    assert(fresh);
    listOf(New)[{at->second.order_, id}] = &at->second;
    return at->second;
}

LiveJob* JobTable::find(JobId id) {
    const auto found = jobs_.find(id);
    return found == jobs_.end() ? nullptr : &found->second;
}

LiveJob& JobTable::at(JobId id) {
    LiveJob* const live = find(id);
    assert(live != nullptr);
    return *live;
}

void JobTable::transition(LiveJob& live, JobState next) {
    Job& job = live.job;
    const JobState last = live.state_;
    assert(allows(last, next));

    auto listed = listOf(last).extract({live.order_, job.id});
    assert(listed && listed.mapped() == &live);
    attemptBytes_ -= live.isAttempting() ? job.size : 0;
    live.state_ = next;
    live.order_ = next == Queued ? job.rank : next == Delayed ? live.dueAt : ++transitions_;
    job.phase = phaseOf(next, job.outcome);
    attemptBytes_ += live.isAttempting() ? job.size : 0;
    listed.key().first = live.order_;
    listOf(next).insert(listOf(next).end(), std::move(listed));
    lowestRank_ = std::min(lowestRank_, job.rank);

    if (!hasStageName(last) && hasStageName(next)) {
        [[maybe_unused]] const bool wasFree = stageNames_.insert(job.name).second;
        assert(wasFree || last == New); // A damaged journal may have returned two jobs of one name.
        live.starts_ = 0;
    } else if (hasStageName(last) && !hasStageName(next)) {
        leavingNames_.push_back(job.name);
    }
    live.starts_ += next == Started ? 1 : 0;
    if (next == Ended)
        awaitedCancels_.erase(job.id);
    assert(hasWhatItsStateNeeds(live));
}

void JobTable::afterCommit() {
    for (const Path& name : std::exchange(leavingNames_, {}))
        stageNames_.erase(name);
    for (const auto& [key, live] : std::exchange(listOf(Ended), {}))
        jobs_.erase(key.second);
}

std::vector<JobId> JobTable::idsIn(JobState state) const {
    std::vector<JobId> ids;
    ids.reserve(count(state));
    for (const auto& [key, live] : listOf(state))
        ids.push_back(key.second);
    return ids;
}

void JobTable::cancel(LiveJob& live) {
    assert(live.state_ < Returned);
    live.cancelled_ = true;
    awaitedCancels_.insert(live.job.id);
}

} // namespace intray
