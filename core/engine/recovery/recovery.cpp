#include "engine/recovery/recovery.h"

#include "base/fitting_name.h"
#include "engine/jobs/job_moves.h"
#include "engine/recovery/returned_jobs.h"
#include "engine/recovery/source_finder.h"

namespace intray {
namespace {

/// Unset if the job's record cannot be right. A journal may be damaged, or come from anyone's backup.
Result<std::optional<Stay>> sourceOf(const History& history, const Job& job) {
    const bool returned = job.phase == Phase::Returned;
    if (job.trail.empty() || !isPlainRelative(job.name) || hasEnded(job.phase) ||
        returned != (job.outcome != JobOutcome::None))
        return std::optional<Stay>();
    auto source = Stay::read(history, job.trail.back());
    if (source.is(ErrorKind::NotFound))
        return std::optional<Stay>();
    INTRAY_TRY(source);
    const Entry& entry = source->entry;
    if (!returned && (entry.died != 0 || entry.id != job.trail.back() ||
                      (job.phase == Phase::Waiting && entry.id.folder != Folder::Input)))
        return std::optional<Stay>();
    return std::optional(*std::move(source));
}

/// Under a wrong clock, the date that was noted is no reason to wait longer than the wait itself.
Millis delayLeft(const LiveJob& live, const TickDraft& draft, Millis date) {
    if (live.job.retryAt <= 0)
        return 0;
    const auto noted = draft.history().summary(live.source.entry.id.born);
    return std::clamp<Millis>(live.job.retryAt - std::max(date, noted ? noted->time : draft.before().time), 0, oneDay);
}

/// Returns them by rank. Those whose record cannot be right are withdrawn.
Result<std::vector<JobId>> load(SessionState& state, TickDraft& draft) {
    const Store& store = state.env.store;
    INTRAY_LET(auto jobs, store.history().jobs().unfinished());
    std::ranges::stable_sort(jobs, {}, &Job::rank);
    std::vector<JobId> loaded;
    for (Job& job : jobs) {
        INTRAY_LET(auto source, sourceOf(store.history(), job));
        LiveJob& live = state.jobs.add(LiveJob(std::move(job)));
        if (!source) {
            live.job.outcome = JobOutcome::None;
            endJob(state.jobs, draft, live);
            continue;
        }
        live.source = *std::move(source);
        const Snapshot snapshot = live.source.snapshot();
        live.stamp = stampOf(snapshot);
        live.sequence = store.end().sequence;
        live.mustReread = true;
        live.dueAt = state.now() + delayLeft(live, draft, state.env.clock.now());
        INTRAY_LET(const bool kept, pinContent(store.contents(), snapshot, live.pins));
        if (!kept)
            live.stamp.inodes = 0; // So that it is read again.
        loaded.push_back(live.job.id);
    }
    return loaded;
}

/// Only live jobs have entries in `input` and `stage`. Others are left where a restore or damage ended a job.
Result<> removeOrphans(TickDraft& draft, const JobTable& jobs) {
    std::unordered_set<JobId> owners;
    for (const LiveJob& live : jobs.in(JobState::New))
        if (live.job.phase != Phase::Returned)
            owners.insert(live.job.id);
    const auto& folders = draft.before().folders;
    if (folders[indexOf(Folder::Input)].count + folders[indexOf(Folder::Stage)].count == owners.size())
        return {};
    for (const Folder folder : {Folder::Input, Folder::Stage})
        INTRAY_TRY(draft.history().visit(folder, draft.before().tick, History::Scope::All, [&](const Entry& entry) {
            if (!owners.contains(entry.job))
                draft.remove(entry, Fate::Moved);
            return true;
        }));
    return {};
}

/// See `EngineControls::unwritten`.
Result<> rewriteUnwritten(SessionState& state) {
    for (const Path& path : state.controls.unwritten)
        if (auto written = writeAgain(state.env.fs, state.tree.path(Folder::Input, path));
            !written && isMachinesFault(written.error()))
            return written;
    state.controls.unwritten.clear();
    return {};
}

} // namespace

Result<> recover(SessionState& state, Intake& intake, Start start, TickDraft& draft) {
    const LockedTree& tree = state.tree;
    INTRAY_TRY(rewriteUnwritten(state));
    // An engine that was killed may have left any of these unsynced.
    for (const Path& directory : {tree.root(), tree.path(Folder::Input), tree.path(Folder::Stage), tree.work()})
        state.unsynced.addDirectory(directory);

    INTRAY_LET(const auto loaded, load(state, draft));
    INTRAY_TRY(removeOrphans(draft, state.jobs));
    SourceFinder sources(state, intake, start, draft);
    ReturnedJobs returned(state.env, state.tree, state.policy());
    for (const JobId id : loaded) {
        LiveJob& live = state.jobs.at(id);
        intake.candidates().rankAfter(live.job.rank);
        if (live.job.phase == Phase::Returned) {
            INTRAY_TRY(returned.recover(live));
            state.jobs.transition(live, JobState::Returned);
        } else {
            INTRAY_TRY(live.job.phase == Phase::Waiting ? sources.findWaiting(live) : sources.findStaged(live));
        }
    }
    withdrawVanished(state.jobs, draft);
    return returned.clearTheRest();
}

} // namespace intray
