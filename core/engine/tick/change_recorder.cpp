#include "engine/tick/change_recorder.h"

#include "engine/jobs/job_moves.h"
#include "engine/survey/outside_changes.h"
#include "engine/tick/losses.h"

namespace intray {
namespace {

bool differs(const Snapshot& recorded, const Snapshot& now) {
    return stampOf(recorded).looks != stampOf(now).looks || !sameContent(recorded, now) ||
           isStored(recorded) != isStored(now) || !sameAccess(recorded, now);
}

} // namespace

Result<> ChangeRecorder::read(std::size_t most, bool forRequest) {
    const bool readsInput = (forRequest || state_.jobs.size() < mostLiveJobs) && intake_.reader().wantsToRead(most);
    if (!readsInput && !survey_.hasSuspects())
        return {};
    INTRAY_LET(const SpaceBudget space, monitor_.measureSpace());
    if (readsInput)
        intake_.reader().read(space, most);
    survey_.read(forRequest, !space.storeDiskIsFull(), most);
    return {};
}

Result<std::vector<Path>> ChangeRecorder::record(TickDraft& draft, std::size_t mostArrivals) {
    if (!ignoresLosses_)
        loose_.noteVanished(draft);
    std::vector<Path> unsynced;
    for (Arrival& arrival : intake_.reader().take(mostArrivals))
        if (recordArrival(draft, arrival))
            unsynced.push_back(std::move(arrival.path));

    OutsideChanges changes(state_, reserved_, survey_, intake_, draft);
    for (Finding& finding : survey_.take()) {
        INTRAY_LET(const bool judged, changes.add(finding));
        if (judged)
            loose_.forget(draft, finding.place, false);
        else
            parked_.push_back(std::move(finding.place));
    }
    return unsynced;
}

bool ChangeRecorder::recordArrival(TickDraft& draft, Arrival& arrival) {
    const Snapshot& snapshot = arrival.snapshot;
    const bool fresh = arrival.job == 0;
    LiveJob& live =
        fresh ? state_.jobs.add(LiveJob(
                    {.id = draft.newJob(), .name = arrival.path, .rank = arrival.rank, .notedAt = draft.time()}))
              : state_.jobs.at(arrival.job);
    const bool changed = fresh || differs(live.source.snapshot(), snapshot);
    loose_.forget(draft, {Folder::Input, arrival.path}, true);
    draft.activity().arrived += fresh ? 1 : 0;
    live.stamp = stampOf(snapshot);
    live.mustReread = false;
    live.pins = std::move(arrival.pins);

    if (changed) {
        if (!fresh)
            draft.remove(live.source, Fate::Replaced);
        if (live.trouble)
            live.failWith = {};
        live.moveTo(draft.add(Folder::Input, arrival.path, snapshot, live.job.id, false));
        live.job.retryAt = arrival.early > 0 ? draft.time() + arrival.early : 0;
        live.sequence = committer_.nextSequence();
        addToSync(state_.unsynced, state_.tree.path(Folder::Input, arrival.path), snapshot);
        for (std::string_view above = parentOf(arrival.path); !above.empty(); above = parentOf(above))
            state_.unsynced.addDirectory(state_.tree.path(Folder::Input, parentOf(above)));
    }
    // Someone may have mended what kept it from being claimed.
    if (changed || (live.trouble && live.failWith.empty()))
        live.dueAt = 0;
    live.dueAt = std::max(live.dueAt, state_.now() + arrival.early);
    enqueue(state_, intake_, live);
    if (changed)
        draft.record(live.job);
    return changed;
}

Result<> ChangeRecorder::recordLosses(TickDraft& draft) const {
    if (ignoresLosses_)
        return {};
    const Millis pause = monitor_.isPolling() ? 2 * state_.settings().pollMs : oneSecond;
    return reviewLosses(draft, {state_.tree.vanished(), pause, state_.controls.watchedSince});
}

void ChangeRecorder::forgetRecordedLosses() {
    if (survey_.isQuiet() && parked_.empty() && intake_.nextDue() != 0)
        state_.tree.forgetVanished();
}

void ChangeRecorder::jobsEnded() {
    intake_.reader().retryThrottled();
    for (Place& place : std::exchange(parked_, {}))
        survey_.suspect(std::move(place), true);
}

} // namespace intray
