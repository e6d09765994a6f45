#include "engine/jobs/job_actions.h"

#include "engine/attempt/dispatcher.h"
#include "engine/jobs/retry.h"
#include "engine/tick/losses.h"

namespace intray {

Result<JobActions::Jobs> JobActions::retry(const Jobs& jobs) {
    INTRAY_TRY(monitor_.review());
    Retry retry(state_, committer_, intake_);
    Jobs taken;
    for (const JobId id : jobs) {
        INTRAY_LET(const bool added, retry.add(id));
        if (added)
            taken.push_back(id);
    }
    if (!taken.empty())
        INTRAY_TRY(retry.commit());
    return taken;
}

Result<JobActions::Jobs> JobActions::cancel(const Jobs& jobs) {
    Jobs taken;
    for (const JobId id : jobs) {
        LiveJob* const live = state_.jobs.find(id);
        if (live == nullptr || live->state() >= JobState::Returned || (live->result && live->result->isFinal()))
            continue;
        state_.jobs.cancel(*live);
        if (live->job.phase != Phase::Waiting)
            dispatcher_.interrupt(*live);
        taken.push_back(id);
    }
    return taken;
}

Result<JobActions::Jobs> JobActions::moveToFront(const Jobs& jobs) {
    TickDraft draft = committer_.newDraft();
    Jobs taken;
    std::int64_t rank = state_.jobs.lowestRank() - std::ssize(jobs);
    for (const JobId id : jobs) {
        LiveJob* const live = state_.jobs.find(id);
        if (live == nullptr || live->job.phase != Phase::Waiting)
            continue;
        live->job.rank = rank++;
        // A delay between attempts ends, but not the quiet time of a file that was recorded early.
        if (live->job.attempts > live->job.earlierAttempts)
            live->dueAt = live->job.retryAt = 0;
        if (live->isInLine())
            state_.jobs.lineUp(*live, state_.now());
        else
            state_.jobs.transition(*live, live->state());
        draft.record(live->job);
        taken.push_back(id);
    }
    INTRAY_TRY(committer_.commitIfAny(draft));
    return taken;
}

Result<> JobActions::closeLoss(Tick loss, LossState state) {
    TickDraft draft = committer_.newDraft();
    INTRAY_TRY(closeLosses(draft, state, [loss](const Loss& open) { return open.tick == loss; }));
    intake_.reader().retryThrottled();
    return committer_.commitIfAny(draft);
}

} // namespace intray
