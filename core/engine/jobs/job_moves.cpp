#include "engine/jobs/job_moves.h"

namespace intray {

void enqueue(SessionState& state, Intake& intake, LiveJob& live) {
    state.jobs.lineUp(live, state.now());
    intake.candidates().adopt(live.source.entry.path, live.job.id, live.stamp);
}

void requeue(SessionState& state, Intake& intake, TickDraft& draft, LiveJob& live, const Path& path) {
    draft.remove(live.source, Fate::Moved);
    live.moveTo(draft.add(Folder::Input, path, live.source.snapshot(), live.job.id, true));
    live.job.claimedAt = live.job.startedAt = 0;
    enqueue(state, intake, live);
    ++draft.activity().requeued;
    draft.record(live.job);
}

void endJob(JobTable& jobs, TickDraft& draft, LiveJob& live) {
    live.job.endedAt = draft.time();
    jobs.transition(live, JobState::Ended);
    draft.record(live.job);
}

void withdrawVanished(JobTable& jobs, TickDraft& draft) {
    for (const JobId id : jobs.idsIn(JobState::Vanished)) {
        LiveJob& live = jobs.at(id);
        draft.remove(live.source, Fate::Taken);
        endJob(jobs, draft, live);
    }
}

} // namespace intray
