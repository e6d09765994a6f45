#include "engine/tick/tick_writer.h"

#include "engine/jobs/job_moves.h"

namespace intray {

Result<> TickWriter::write(const Agenda& agenda) {
    TickDraft draft = committer_.newDraft();
    const bool endsJobs = state_.jobs.count(JobState::Published) > 0;
    INTRAY_TRY(publication_.endPublished(draft));
    INTRAY_TRY(takeAttempted(draft, agenda));
    std::vector<Path> arrived;
    if (agenda.changes) {
        INTRAY_LET(arrived, changes_.record(draft, agenda.mostArrivals));
    }
    if (agenda.changes && agenda.jobs)
        INTRAY_TRY(housekeeper_.purgeSome(draft));
    if (agenda.changes || draft.isTick() || state_.jobs.isCancelling())
        withdrawVanished(state_.jobs, draft);
    if (agenda.mark == MarkKind::Restore)
        draft.makeTick();
    if (agenda.mark && (draft.isTick() || committer_.latest().tick > 0))
        draft.mark(*agenda.mark);
    if (!draft.empty())
        INTRAY_TRY(syncForCommit(arrived));

    // These need no sync first: recovery finds a claimed source in `input` or in `stage`.
    dispatcher_.recordRunning(draft);
    if (!agenda.stopping)
        INTRAY_TRY(staging_.claim(draft, agenda.jobs));
    if (agenda.changes)
        INTRAY_TRY(changes_.recordLosses(draft));
    INTRAY_TRY(committer_.commitIfAny(draft));

    if (agenda.changes)
        changes_.forgetRecordedLosses();
    if (endsJobs)
        changes_.jobsEnded();
    return followCommit(agenda);
}

/// Returns each job whose attempt has ended it, and puts the others back in `input`.
Result<> TickWriter::takeAttempted(TickDraft& draft, const Agenda& agenda) {
    JobTable& jobs = state_.jobs;
    if (agenda.stopping && agenda.jobs)
        for (const JobId id : jobs.idsIn(JobState::Staged))
            INTRAY_TRY(staging_.putBack(draft, jobs.at(id)));
    if (jobs.count(JobState::Attempted) == 0 || (!agenda.jobs && !jobs.isCancelling()))
        return {};
    INTRAY_TRY(state_.tree.check());
    ResultNamer namer = publication_.namerFor(draft);
    for (const JobId id : jobs.idsIn(JobState::Attempted))
        if (LiveJob& live = jobs.at(id); agenda.jobs || live.isCancelled())
            INTRAY_TRY(live.result->isFinal() ? publication_.returnJob(draft, namer, live)
                                              : staging_.putBack(draft, live));
    return {};
}

Result<> TickWriter::syncForCommit(const std::vector<Path>& arrived) {
    auto synced = committer_.flush();
    if (!synced && !state_.tree.remote())
        state_.controls.unwritten.insert(arrived.begin(), arrived.end());
    return synced;
}

Result<> TickWriter::followCommit(const Agenda& agenda) {
    // Where `batch_size` is set, the sources of ended jobs leave `stage` before another attempt sees it.
    const bool publishesFirst = state_.conditions.batchSize > 0;
    if (publishesFirst)
        INTRAY_TRY(publication_.publishDue());
    if (!agenda.stopping)
        dispatcher_.startAttempts(agenda.jobs);
    return publishesFirst ? Result<>() : publication_.publishDue();
}

} // namespace intray
