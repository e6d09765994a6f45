#include "engine/jobs/retry.h"

#include "base/files.h"
#include "engine/jobs/job_moves.h"
#include "engine/tree/capture.h"
#include "engine/tree/repair.h"
#include "engine/tree/source_copy.h"

namespace intray {

Result<bool> Retry::add(JobId id) {
    const auto job = draft_.history().jobs().find(id);
    if (job.is(ErrorKind::NotFound) || state_.jobs.find(id) != nullptr)
        return false;
    INTRAY_TRY(job);
    if (job->phase != Phase::Failed || job->trail.empty() || !isPlainRelative(job->name))
        return false;
    const auto original = Stay::read(draft_.history(), job->trail.back());
    if (original.is(ErrorKind::NotFound))
        return false;
    INTRAY_TRY(original);
    INTRAY_LET(auto source, job->source ? takeKept(*job, *original) : remake(*job, *original));
    if (!source)
        return false;

    INTRAY_TRY(bringToStagesDisk(*source));
    INTRAY_LET(const Path path, state_.tree.moveToInput(source->path, job->name));
    state_.unsynced.addMove(source->path, state_.tree.path(Folder::Input, path));
    INTRAY_TRY(removeNote(*job));
    INTRAY_TRY(queue(*job, path, source->snapshot));
    return true;
}

Result<std::optional<Retry::Source>> Retry::takeKept(const Job& job, const Stay& original) {
    INTRAY_LET(const auto stay, draft_.stayAt(Folder::Failure, job.source->path));
    Path path = state_.tree.path(Folder::Failure, job.source->path);
    // After a restore the entry is nobody's, and is known by its bytes.
    if (!stay || !isPlainRelative(job.source->path) || !state_.env.fs.stat(path) ||
        (stay->entry.job != job.id && (stay->entry.job != 0 || stay->entry.file.hash != original.entry.file.hash)))
        return std::optional<Source>();
    draft_.remove(*stay, Fate::Moved);
    return std::optional(Source{std::move(path), stay->snapshot()});
}

Result<std::optional<Retry::Source>> Retry::remake(const Job& job, const Stay& original) {
    Snapshot snapshot = original.snapshot();
    // A setting that changed at the last moment may have kept it after all.
    INTRAY_LET(const auto kept, draft_.stayAt(Folder::Failure, job.name));
    if (Path path = state_.tree.path(Folder::Failure, job.name); !kept || kept->entry.job == 0)
        if (auto found = capture(state_.env, path, {}); found && sameBytesThroughout(*found, snapshot)) {
            INTRAY_TRY(draft_.clear(Folder::Failure, job.name, Fate::Moved));
            return std::optional(Source{std::move(path), *std::move(found)});
        }
    Path hidden = join(state_.tree.work(), "retry-" + randomName());
    const auto back = Repair(state_.env, state_.tree, snapshot).putBack(hidden);
    if (back.is(ErrorKind::NotFound) || back.is(ErrorKind::Damaged))
        return std::optional<Source>();
    INTRAY_TRY(back);
    return std::optional(Source{std::move(hidden), std::move(snapshot)});
}

/// It crosses file systems as a durable copy, and only then leaves `failure`.
Result<> Retry::bringToStagesDisk(Source& source) {
    const Path& work = state_.tree.work();
    if (state_.tree.workOf(Folder::Failure) == work || parentOf(source.path) == work)
        return {};
    const Path copy = join(work, "retry-" + randomName());
    INTRAY_LET(source.snapshot, copySource(state_.env.fs, source.path, copy, source.snapshot));
    addToSync(state_.unsynced, copy, source.snapshot);
    copied_.push_back(std::exchange(source.path, copy));
    return committer_.flush();
}

/// A note that someone has written in is theirs, and stays.
Result<> Retry::removeNote(const Job& job) {
    if (!job.note || !isPlainRelative(job.note->path))
        return {};
    const Path path = state_.tree.path(Folder::Failure, job.note->path);
    const auto written = draft_.history().entry(job.note->entry);
    const auto found = written ? capture(state_.env, path, {}) : written.error();
    if (!found || !sameContent(*found, {written->file}))
        return {};
    INTRAY_TRY(state_.env.fs.removeFile(path));
    state_.unsynced.addDirectory(parentOf(path));
    return draft_.clear(Folder::Failure, job.note->path, Fate::Discarded);
}

Result<> Retry::queue(const Job& failed, const Path& path, const Snapshot& snapshot) {
    LiveJob& live = state_.jobs.add(LiveJob({.id = failed.id,
                                             .name = failed.name,
                                             .rank = intake_.candidates().takeRank(),
                                             .attempts = failed.attempts,
                                             .notedAt = failed.notedAt,
                                             .trail = failed.trail,
                                             .earlierAttempts = failed.attempts}));
    live.moveTo(draft_.add(Folder::Input, path, snapshot, failed.id, true));
    live.stamp = stampOf(snapshot);
    live.mustReread = true;
    live.sequence = committer_.nextSequence();
    INTRAY_LET(const bool kept, pinContent(state_.env.store.contents(), snapshot, live.pins));
    // With a stamp that matches no file it is read again: the store may lack it, or it may have become readable.
    if (!kept || !isPlain(snapshot))
        live.stamp.inodes = 0;
    enqueue(state_, intake_, live);
    intake_.scanner().notice({Hint::Kind::MovedIn, Folder::Input, path});
    draft_.record(live.job);
    ++draft_.activity().requeued;
    return {};
}

Result<> Retry::commit() {
    withdrawVanished(state_.jobs, draft_);
    INTRAY_TRY(committer_.flush());
    for (const Path& path : copied_) {
        INTRAY_TRY(removeTree(state_.env.fs, path));
        state_.unsynced.addDirectory(parentOf(path));
    }
    INTRAY_TRY(committer_.flush());
    return committer_.commit(draft_);
}

} // namespace intray
