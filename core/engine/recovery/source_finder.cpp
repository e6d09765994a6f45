#include "engine/recovery/source_finder.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/log.h"
#include "engine/jobs/job_moves.h"
#include "engine/tree/capture.h"

namespace intray {

SourceFinder::SourceFinder(SessionState& state, Intake& intake, Start start, TickDraft& draft)
    : state_(state), fs_(state.env.fs), tree_(state.tree), intake_(intake), start_(start), draft_(draft) {
    for (const LiveJob& live : state.jobs.in(JobState::New))
        if (live.job.phase == Phase::Waiting)
            inInput_.insert(live.source.entry.path);
        else
            inStage_.insert(live.job.name);
}

/// A claim is a rename and then a commit, so a waiting job's source may be in `stage`.
Result<> SourceFinder::findWaiting(LiveJob& live) {
    const Path path = live.source.entry.path;
    const Path staged = tree_.path(Folder::Stage, live.job.name);
    const auto inPlace = fs_.stat(tree_.path(Folder::Input, path));
    const bool another = inPlace && inPlace->inode != live.source.entry.file.inode;
    Path found = path;
    bool looksWhole = false;
    if ((!inPlace || another) && !inStage_.contains(live.job.name) && fs_.stat(staged)) {
        INTRAY_LET(found, moveBack(staged, path));
    } else if (inPlace) {
        INTRAY_LET(const auto twin, another ? findBeside(live.source) : std::optional<Path>());
        looksWhole = !twin && inPlace->kind == FileKind::File && inPlace->size == live.source.entry.file.size;
        found = twin.value_or(path);
    }
    if (!looksWhole) {
        const Snapshot snapshot = live.source.snapshot();
        INTRAY_TRY(
            Repair(state_.env, tree_, snapshot).mend(tree_.path(Folder::Input, found), Repair::Suspicion::Untouched));
    }
    if (found == path)
        enqueue(state_, intake_, live);
    else
        requeue(state_, intake_, draft_, live, found);
    return {};
}

Result<> SourceFinder::findStaged(LiveJob& live) {
    const Snapshot snapshot = live.source.snapshot();
    const Repair repair(state_.env, tree_, snapshot);
    const Path staged = tree_.path(Folder::Stage, live.job.name);
    if (!fs_.stat(staged)) {
        INTRAY_LET(const auto found, findInInput(live.job, snapshot, repair));
        if (found) {
            requeue(state_, intake_, draft_, live, *found);
            return {};
        }
        INTRAY_LET(const auto rest, findAtRest(snapshot));
        if (rest || start_ == Start::AfterRestore)
            return end(live, rest);
    }
    const auto back = repair.putBack(staged);
    if (!back && !back.is(ErrorKind::NotFound) && !back.is(ErrorKind::Damaged))
        return back.error();
    if (!back)
        live.failWith = messageOf(Cause::SourcePartlyLost);
    if (!fs_.stat(staged))
        return end(live, std::nullopt);
    INTRAY_TRY(repair.mend(staged, Repair::Suspicion::Any));
    INTRAY_LET(const Path found, moveBack(staged, live.job.name));
    requeue(state_, intake_, draft_, live, found);
    return {};
}

Result<Path> SourceFinder::moveBack(const Path& staged, const Path& name) {
    INTRAY_LET(Path path, tree_.moveToInput(staged, name));
    state_.unsynced.addMove(staged, tree_.path(Folder::Input, path));
    inInput_.insert(path);
    return path;
}

bool SourceFinder::hasBytes(const Path& path, const Snapshot& source) const {
    const auto found = capture(state_.env, path, {});
    return found && sameContent(*found, source);
}

/// Takes the first of a name and its twins in `input` that no other job has, and that `isSource`.
Result<std::optional<Path>> SourceFinder::takeFromInput(const Path& name, const IsSource& isSource) {
    for (std::size_t twin = 0;; ++twin) {
        const Path relative = twinOf(name, twin);
        const Path path = tree_.path(Folder::Input, relative);
        const auto stat = fs_.stat(path);
        if (!stat && twin > 0)
            return std::optional<Path>();
        if (!stat || inInput_.contains(relative))
            continue;
        INTRAY_LET(const bool found, isSource(path, *stat));
        if (found) {
            inInput_.insert(relative);
            state_.unsynced.addDirectory(parentOf(path));
            return std::optional(relative);
        }
    }
}

/// It is under a twin's name if a recovery found its own taken, and was cut short before its commit.
Result<std::optional<Path>> SourceFinder::findBeside(const Stay& source) {
    return takeFromInput(source.entry.path, [&](const Path& path, const Stat& stat) -> Result<bool> {
        return stat.inode == source.entry.file.inode && hasBytes(path, source.snapshot());
    });
}

/// It is there if its claim was not durable, or its way back was, or a restore put it there.
Result<std::optional<Path>> SourceFinder::findInInput(const Job& job, const Snapshot& source, const Repair& repair) {
    const auto isSource = [&](const Path& path, const Stat&) -> Result<bool> {
        INTRAY_TRY(repair.mend(path, Repair::Suspicion::Untouched));
        return hasBytes(path, source);
    };
    // One that had come back to `input` may have been claimed from under another name than its job's.
    if (job.trail.size() > 1)
        if (const auto last = draft_.history().entry(job.trail[job.trail.size() - 2]);
            last && last->path != job.name && isPlainRelative(last->path))
            if (auto found = takeFromInput(last->path, isSource); !found || *found)
                return found;
    return takeFromInput(job.name, isSource);
}

/// It is there, unknown to history, if the job ended in commits that this store lacks: one restored from a backup, or
/// one that was not synced.
Result<std::optional<Folder>> SourceFinder::findAtRest(const Snapshot& source) {
    if (!unknown_) {
        unknown_.emplace();
        for (const Folder folder : {Folder::Preserve, Folder::Failure})
            INTRAY_TRY(listUnknown(folder, {}));
    }
    for (auto [at, last] = unknown_->equal_range(source.file.modified); at != last; ++at)
        if (const auto [folder, path] = at->second; hasBytes(tree_.path(folder, path), source)) {
            unknown_->erase(at);
            return std::optional(folder);
        }
    return std::optional<Folder>();
}

Result<> SourceFinder::listUnknown(Folder folder, const Path& directory) {
    const auto names = listNames(fs_, tree_.path(folder, directory));
    for (std::size_t n = 0; names && n < names->size(); ++n) {
        const Path path = join(directory, (*names)[n]);
        INTRAY_LET(const auto entry, draft_.history().find(folder, path));
        if (isOwnName(nameOf(path)) || (entry && (entry->file.kind != FileKind::Directory || entry->job != 0)))
            continue;
        const auto stat = fs_.stat(tree_.path(folder, path));
        if (stat && !entry)
            unknown_->emplace(stat->modified, Place(folder, path));
        if (stat && stat->kind == FileKind::Directory)
            INTRAY_TRY(listUnknown(folder, path));
    }
    return {};
}

Result<> SourceFinder::end(LiveJob& live, std::optional<Folder> rest) {
    INTRAY_TRY(tree_.check());
    Job& job = live.job;
    draft_.remove(live.source, rest ? Fate::Moved : Fate::Taken);
    if (rest)
        job.outcome = rest == Folder::Failure ? JobOutcome::Failed : JobOutcome::Done;
    else
        logWarning(fmt::format("the source of job {}, {}, is gone from stage", job.id, job.name));
    if (job.outcome == JobOutcome::Failed)
        job.setFailure(messageOf(Cause::FailedUnrecorded));
    endJob(state_.jobs, draft_, live);
    return {};
}

} // namespace intray
