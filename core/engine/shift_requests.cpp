#include "engine/shift.h"

#include "base/files.h"
#include "engine/tick/losses.h"
#include "engine/tree/capture.h"
#include "engine/tree/repair.h"
#include "engine/tree/source_copy.h"

namespace intray {

/// Takes a failed source out of the draft's `failure`, or if none was kept there, writes it anew in `stage`.
Result<std::optional<Snapshot>> Shift::fetchFailedSource(TickDraft& draft, const Job& job, Path& from) {
    const auto original = Stay::read(draft.history(), job.trail.back());
    if (original.is(ErrorKind::NotFound))
        return std::optional<Snapshot>();
    INTRAY_TRY(original);
    if (!job.source) {
        Snapshot snapshot = original->snapshot();
        // A setting that changed at the last moment may have kept it after all.
        from = tree_->path(Folder::Failure, job.name);
        INTRAY_LET(const auto kept, draft.stayAt(Folder::Failure, job.name));
        if (auto found = kept && kept->entry.job != 0 ? cancelled() : capture(env_, from, {});
            found && sameBytesThroughout(*found, snapshot)) {
            INTRAY_TRY(draft.clear(Folder::Failure, job.name, Fate::Moved));
            return std::optional(*std::move(found));
        }
        from = join(tree_->work(), "retry-" + randomName());
        const auto back = Repair(env_, *tree_, snapshot).putBack(from);
        if (back.is(ErrorKind::NotFound) || back.is(ErrorKind::Damaged))
            return std::optional<Snapshot>();
        INTRAY_TRY(back);
        return std::optional(std::move(snapshot));
    }
    INTRAY_LET(const auto stay, draft.stayAt(Folder::Failure, job.source->path));
    from = tree_->path(Folder::Failure, job.source->path);
    // After a restore the entry is nobody's, and is known by its bytes.
    if (!stay || !isPlainRelative(job.source->path) || !env_.fs.stat(from) ||
        (stay->entry.job != job.id && (stay->entry.job != 0 || stay->entry.file.hash != original->entry.file.hash)))
        return std::optional<Snapshot>();
    draft.remove(*stay, Fate::Moved);
    return std::optional(stay->snapshot());
}

/// A note that someone has written in is theirs, and stays.
Result<> Shift::removeNote(TickDraft& draft, const Job& job) {
    if (!job.note || !isPlainRelative(job.note->path))
        return {};
    const Path path = tree_->path(Folder::Failure, job.note->path);
    const auto written = draft.history().entry(job.note->entry);
    const auto found = written ? capture(env_, path, {}) : written.error();
    if (!found || !sameContent(*found, {written->file}))
        return {};
    INTRAY_TRY(env_.fs.removeFile(path));
    unsynced_.addDirectory(parentOf(path));
    return draft.clear(Folder::Failure, job.note->path, Fate::Discarded);
}

Result<bool> Shift::retryOne(TickDraft& draft, JobId id, std::vector<Path>& copied) {
    const auto found = draft.history().job(id);
    if (found.is(ErrorKind::NotFound) || queue_.find(id) != nullptr)
        return false;
    INTRAY_TRY(found);
    if (found->phase != Phase::Failed || found->trail.empty() || !isPlainRelative(found->name))
        return false;
    Path from;
    INTRAY_LET(auto snapshot, fetchFailedSource(draft, *found, from));
    if (!snapshot)
        return false;
    if (outlets_ && outlets_->failureWork != tree_->work() && parentOf(from) != tree_->work()) {
        // It crosses file systems as a durable copy, and only then leaves `failure`.
        const Path copy = join(tree_->work(), "retry-" + randomName());
        INTRAY_LET(snapshot, copySource(env_.fs, from, copy, *snapshot));
        addToSync(unsynced_, copy, *snapshot);
        INTRAY_TRY(flush());
        copied.push_back(std::exchange(from, copy));
    }
    INTRAY_LET(const Path path, tree_->moveToInput(from, found->name));
    unsynced_.addDirectory(parentOf(from));
    unsynced_.addDirectory(parentOf(tree_->path(Folder::Input, path)));
    INTRAY_TRY(removeNote(draft, *found));

    LiveJob& live = queue_.add({{.id = id,
                                 .name = found->name,
                                 .rank = arrivals_.takeRank(),
                                 .attempts = found->attempts,
                                 .notedAt = found->notedAt,
                                 .trail = found->trail,
                                 .earlierAttempts = found->attempts}});
    live.moveTo(draft.add(Folder::Input, path, *snapshot, id, true));
    live.stamp = stampOf(*snapshot);
    live.unwatched = true;
    live.sequence = env_.store.end().sequence + 1;
    INTRAY_LET(const bool kept, pinContent(env_.store.contents(), *snapshot, live.pins));
    // What could not be read may have been mended since.
    if (!kept || !isPlain(*snapshot))
        live.stamp.inodes = 0;
    draft.record(live.job);
    ++draft.activity().requeued;
    arrivals_.adopt(path, id, live.stamp);
    arrivals_.notice({Hint::Kind::MovedIn, Folder::Input, path});
    queue_.enqueue(live, now());
    return true;
}

Result<std::vector<JobId>> Shift::retry(const std::vector<JobId>& jobs) {
    INTRAY_TRY(lookAround());
    TickDraft draft = newDraft();
    std::vector<JobId> taken;
    std::vector<Path> copied;
    for (const JobId id : jobs) {
        INTRAY_LET(const bool retried, retryOne(draft, id, copied));
        if (retried)
            taken.push_back(id);
    }
    if (taken.empty())
        return taken;
    noteWithdrawals(draft);
    INTRAY_TRY(flush());
    for (const Path& path : copied) {
        INTRAY_TRY(removeTree(env_.fs, path));
        unsynced_.addDirectory(parentOf(path));
    }
    INTRAY_TRY(flush());
    INTRAY_TRY(commit(draft));
    return taken;
}

std::vector<JobId> Shift::cancel(const std::vector<JobId>& jobs) {
    std::vector<JobId> taken;
    for (const JobId id : jobs) {
        LiveJob* live = queue_.find(id);
        if (live == nullptr || live->job.phase == Phase::Returned ||
            (live->ending && live->ending->kind <= AttemptResult::Kind::Failed))
            continue;
        live->cancelled = true;
        cancelling_.insert(id);
        taken.push_back(id);
        if (live->job.phase != Phase::Waiting) {
            live->dueAt = 0;
            workers_.recall();
            workers_.interrupt(id);
        }
    }
    return taken;
}

Result<std::vector<JobId>> Shift::moveToFront(const std::vector<JobId>& jobs) {
    TickDraft draft = newDraft();
    std::vector<JobId> taken;
    std::int64_t rank = queue_.frontRank() - static_cast<std::int64_t>(jobs.size());
    for (const JobId id : jobs) {
        LiveJob* live = queue_.find(id);
        if (live == nullptr || live->job.phase != Phase::Waiting)
            continue;
        queue_.dequeue(*live);
        live->job.rank = rank++;
        // A delay between attempts ends, but not the quiet time of a file that was recorded early.
        if (live->job.attempts > live->job.earlierAttempts)
            live->dueAt = live->job.retryAt = 0;
        queue_.enqueue(*live, now());
        draft.record(live->job);
        taken.push_back(id);
    }
    if (!taken.empty())
        INTRAY_TRY(commit(draft));
    return taken;
}

Result<> Shift::closeLoss(Tick loss, LossState state) {
    TickDraft draft = newDraft();
    INTRAY_TRY(closeLosses(draft, state, [loss](const Loss& open) { return open.tick == loss; }));
    arrivals_.retryThrottled();
    return draft.empty() ? Result<>() : commit(draft);
}

} // namespace intray
