#include "engine/shift.h"

#include "engine/publish/result_namer.h"
#include "engine/survey/outside_changes.h"
#include "engine/tick/losses.h"

#include "base/backoff.h"
#include <cassert>

namespace intray {
namespace {

/// A job that runs for less is never recorded as running: its end follows too soon to matter.
constexpr Millis briefRun = 200;
constexpr std::size_t purgedPerTick = 4096;

} // namespace

// The order is what makes a result appear exactly once. All that the commit relies on is durable in the tree before
// it; results are renamed into sight only after it; and a job ends only in a commit that follows the sync of those
// renames.
Result<> Shift::tick(const Agenda& agenda) {
    TickDraft draft = newDraft();
    std::vector<LiveJob*> settled;
    INTRAY_TRY(settle(draft, settled));
    INTRAY_TRY(returnJobs(draft, agenda));
    std::vector<Path> arrived;
    if (agenda.notes) {
        if (!ignoresLosses_)
            loose_.noteVanished(draft);
        arrived = noteArrivals(draft, agenda.most);
        INTRAY_TRY(noteOutsideChanges(draft));
    }
    if (agenda.notes && agenda.jobs)
        INTRAY_TRY(purge_.carryOut(env_.fs, *tree_, draft, unsynced_, purgedPerTick));
    if (agenda.notes || draft.isTick() || isCancelling())
        noteWithdrawals(draft);
    if (agenda.mark == MarkKind::Restore)
        draft.makeTick();
    if (agenda.mark && (draft.isTick() || latest_.tick > 0))
        draft.mark(*agenda.mark);
    if (auto flushed = draft.empty() ? Result<>() : flush(); !flushed) {
        if (!tree_->remote())
            orders_.unwritten.insert(arrived.begin(), arrived.end());
        return flushed;
    }
    noteRunning(draft);
    if (!agenda.stopping)
        INTRAY_TRY(claim(draft, agenda.jobs));
    if (agenda.notes && !ignoresLosses_) {
        const Millis pause = polling() ? 2 * policy_->settings.pollMs : oneSecond;
        INTRAY_TRY(reviewLosses(draft, {tree_->vanished(), pause, orders_.watchedSince}));
    }
    if (!draft.empty())
        INTRAY_TRY(commit(draft));
    if (agenda.notes && survey_.isQuiet() && parked_.empty() && arrivals_.nextDue() != 0)
        tree_->forgetVanished();

    for (const Path& name : std::exchange(freedNames_, {}))
        queue_.leaveStage(name);
    for (LiveJob* live : settled)
        queue_.erase(*live);
    if (!settled.empty()) {
        arrivals_.retryThrottled();
        for (Place& place : std::exchange(parked_, {}))
            survey_.suspect(std::move(place), true);
    }
    // Where `batch_size` is set, the sources of ended jobs leave `stage` before another attempt sees it.
    const bool publishesFirst = policy_->settings.batchSize > 0;
    if (publishesFirst)
        INTRAY_TRY(publishDue());
    if (!agenda.stopping)
        startAttempts(agenda.jobs);
    return publishesFirst ? Result<>() : publishDue();
}

Result<> Shift::flush() {
    if (policy_->settings.store.sync)
        return unsynced_.flush(env_.fs);
    unsynced_ = {};
    return {};
}

Result<> Shift::commit(TickDraft& draft) {
    INTRAY_TRY(tree_->check());
    return append(draft);
}

Result<> Shift::append(TickDraft& draft) {
    Commit record = draft.finish();
    record.times.fellFrom = fellFrom(env_.store.end(), record.time);
    record.times.surveyed = survey_.surveyedBy(record.time);
    if (orders_.backedUp >= env_.store.end().sequence)
        backupAwaitedSince_ = now();
    INTRAY_TRY(env_.store.commit(record));
    latest_ = record.tick.value_or(latest_);
    committed_ = true;
    return {};
}

/// Ends the jobs whose renames the coming sync makes durable.
Result<> Shift::settle(TickDraft& draft, std::vector<LiveJob*>& settled) {
    settled = std::exchange(published_, {});
    const auto hasCopy = [](const LiveJob* live) { return live->disposal == Disposal::DiscardOnceCopied; };
    if (std::ranges::any_of(settled, hasCopy))
        INTRAY_TRY(flush());
    for (LiveJob* live : settled) {
        if (hasCopy(live))
            INTRAY_TRY(publisher_.discard(*live));
        Job& job = live->job;
        assert(job.phase == Phase::Returned);
        job.phase = job.note ? Phase::Failed : Phase::Done;
        job.endedAt = draft.time();
        draft.record(job);
        cancelling_.erase(job.id);
        freedNames_.push_back(job.name);
        if (job.source && polling())
            survey_.followUntil({sourceFolder(job), job.source->path}, now() + growthWindow);
    }
    return {};
}

Result<> Shift::returnJobs(TickDraft& draft, const Agenda& agenda) {
    if (agenda.stopping && agenda.jobs)
        for (LiveJob* live : std::exchange(staged_, {}))
            INTRAY_TRY(requeue(draft, *live));
    if (ended_.empty() || (!agenda.jobs && !isCancelling()))
        return {};
    INTRAY_TRY(tree_->check());
    placement_.forgetDirectories();
    ResultNamer returns(env_, *tree_, *policy_, placement_, survey_, draft, unsynced_);
    Path checkedNext;
    for (LiveJob* live : std::exchange(ended_, {})) {
        AttemptResult& ending = *live->ending;
        bool taken = agenda.jobs || live->cancelled;
        if (taken && ending.kind > AttemptResult::Kind::Failed) {
            INTRAY_TRY(requeue(draft, *live));
            continue;
        }
        if (taken && !ending.results.empty() && !ending.forwardedTo.empty() && ending.forwardedTo != checkedNext) {
            const auto there = outletTrouble_ ? Result<>(cancelled()) : tree_->checkNext(ending.forwardedTo);
            taken = static_cast<bool>(there);
            if (there)
                checkedNext = ending.forwardedTo;
            else if (!outletTrouble_)
                outletTrouble_ = troubleOf(there.error());
        }
        if (taken) {
            INTRAY_LET(taken, returns.add(*live));
        }
        live->sequence = env_.store.end().sequence + 1;
        (taken ? returned_ : ended_).push_back(live);
    }
    return {};
}

Result<> Shift::requeue(TickDraft& draft, LiveJob& live) {
    const Path staged = tree_->path(Folder::Stage, live.job.name);
    INTRAY_LET(const Path path, tree_->moveToInput(staged, live.job.name));
    unsynced_.addDirectory(parentOf(staged));
    unsynced_.addDirectory(parentOf(tree_->path(Folder::Input, path)));
    const auto ending = std::exchange(live.ending, nullptr);
    const Settings& settings = policy_->settings;
    const Millis delay =
        ending && ending->kind == AttemptResult::Kind::Again
            ? growingDelay(settings.retryDelayS * oneSecond, live.job.attempts - live.job.earlierAttempts - 1, oneDay)
            : 0;
    live.job.retryAt = delay > 0 ? draft.time() + delay : 0;
    live.dueAt = now() + delay;
    live.trouble = {};
    if (ending && ending->kind == AttemptResult::Kind::Stuck) {
        live.dueAt = now() + oneDay;
        live.trouble = ending->trouble;
        live.doom = ending->reason;
    }
    // A cancel that met a source in mid-change holds for its next claim, and is not tried again at once.
    if (ending && ending->kind != AttemptResult::Kind::Again)
        cancelling_.erase(live.job.id);
    live.requeue(draft, path);
    freedNames_.push_back(live.job.name);
    arrivals_.adopt(path, live.job.id, live.stamp);
    if (ending && ending->kind == AttemptResult::Kind::Changed)
        arrivals_.doubt(path);
    queue_.enqueue(live, now());
    return {};
}

std::vector<Path> Shift::noteArrivals(TickDraft& draft, std::size_t most) {
    std::vector<Path> unsynced;
    for (Arrival& arrival : arrivals_.take(most)) {
        loose_.forget(draft, {Folder::Input, arrival.path}, true);
        LiveJob* live = queue_.find(arrival.job);
        const Snapshot& snapshot = arrival.snapshot;
        const Stamp stamp = stampOf(snapshot);
        bool changed = true;
        if (live != nullptr) {
            const Snapshot before = live->source.snapshot();
            changed = stampOf(before).looks != stamp.looks || !sameContent(before, snapshot) ||
                      isStored(before) != isStored(snapshot) || !sameAccess(before, snapshot);
            queue_.dequeue(*live);
            if (changed)
                draft.remove(live->source, Fate::Replaced);
            if (changed && live->trouble)
                live->doom = {};
        } else {
            live = &queue_.add(
                {{.id = draft.newJob(), .name = arrival.path, .rank = arrival.rank, .notedAt = draft.time()}});
            ++draft.activity().arrived;
        }
        live->stamp = stamp;
        live->unwatched = false;
        live->pins = std::move(arrival.pins);
        if (changed) {
            live->moveTo(draft.add(Folder::Input, arrival.path, snapshot, live->job.id, false));
            live->job.retryAt = arrival.early > 0 ? draft.time() + arrival.early : 0;
            live->sequence = env_.store.end().sequence + 1;
            draft.record(live->job);
            addToSync(unsynced_, tree_->path(Folder::Input, arrival.path), snapshot);
            unsynced.push_back(arrival.path);
            for (Path above(parentOf(arrival.path)); !above.empty(); above = Path(parentOf(above)))
                unsynced_.addDirectory(tree_->path(Folder::Input, parentOf(above)));
        }
        live->dueAt =
            std::max(changed || (live->trouble && live->doom.empty()) ? 0 : live->dueAt, now() + arrival.early);
        arrivals_.adopt(arrival.path, live->job.id, stamp);
        queue_.enqueue(*live, now());
    }
    return unsynced;
}

void Shift::noteWithdrawals(TickDraft& draft) {
    for (const JobId id : arrivals_.takeGone()) {
        LiveJob& live = *queue_.find(id);
        assert(live.job.phase == Phase::Waiting);
        draft.remove(live.source, Fate::Taken);
        live.job.phase = Phase::Withdrawn;
        live.job.endedAt = draft.time();
        draft.record(live.job);
        cancelling_.erase(id);
        queue_.erase(live);
    }
}

Result<> Shift::noteOutsideChanges(TickDraft& draft) {
    OutsideChanges changes(env_, *tree_, *policy_, placement_, survey_, arrivals_, draft, unsynced_);
    for (Finding& finding : survey_.take()) {
        INTRAY_LET(const bool judged, changes.add(finding));
        if (judged)
            loose_.forget(draft, finding.place, false);
        else
            parked_.push_back(std::move(finding.place));
    }
    return {};
}

void Shift::noteRunning(TickDraft& draft) {
    if (attempting_ == 0)
        return;
    for (const Working& working : workers_.working()) {
        LiveJob& live = *queue_.find(working.job);
        if (live.job.phase == Phase::Running || draft.time() < working.startedAt + briefRun)
            continue;
        live.job.phase = Phase::Running;
        live.job.startedAt = working.startedAt;
        draft.record(live.job);
    }
}

Result<> Shift::publishDue() {
    for (; !returned_.empty() && isBackedUp(returned_.front()->sequence); returned_.pop_front()) {
        INTRAY_TRY(publisher_.publish(*returned_.front()));
        published_.push_back(returned_.front());
        committed_ = true;
    }
    return {};
}

} // namespace intray
