#include "engine/jobs/staging.h"

#include "base/backoff.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/log.h"
#include "engine/jobs/job_moves.h"

#include <cerrno>

namespace intray {
namespace {

/// Leaves room in a path for the longest folder, a dated subfolder and a twin's number.
constexpr std::size_t longestPath = 3500;

/// Errors that concern one file and leave the others free to go on.
bool concernsOneFile(const Error& error) {
    constexpr std::array numbers{EACCES, EPERM, EBUSY, ETXTBSY, EXDEV, ENAMETOOLONG, EEXIST, ENOTEMPTY, ENOTDIR};
    return std::ranges::count(numbers, error.errorNumber) > 0;
}

/// Moving a folder writes in it, so one that another user made with the usual umask cannot be claimed.
Error withRemedy(FileSystem& fs, const Path& source, Error error) {
    if (error.kind == ErrorKind::Denied)
        if (const auto stat = fs.stat(source); stat && stat->kind == FileKind::Directory)
            error.message = messageOf(Cause::FolderNotWritable, error);
    return error;
}

} // namespace

Result<> Staging::claim(TickDraft& draft, bool all) {
    JobTable& jobs = state_.jobs;
    Conditions& conditions = state_.conditions;
    for (const JobId id : state_.scheduler().cancelledToClaim(draft.tick()))
        INTRAY_TRY(claimOne(draft, jobs.at(id)));
    if (!all || jobs.count(JobState::Queued) == 0)
        return {};
    if (jobs.stageNames().empty() && !conditions.processor)
        conditions.processor = state_.policy().checkProcessor();
    if (state_.scheduler().freePlaces() == 0)
        return {};

    INTRAY_LET(const SpaceBudget space, monitor_.measureSpace());
    // A job that cannot be claimed leaves its place to the next.
    for (bool placesLeft = true; std::exchange(placesLeft, false);) {
        const Scheduler::Claims claims = state_.scheduler().toClaim(draft.tick(), space.freeForResults());
        conditions.space = claims.passedOver ? space.forWork(*claims.passedOver) : Trouble{};
        for (const JobId id : claims.jobs) {
            INTRAY_LET(const bool claimed, claimOne(draft, jobs.at(id)));
            placesLeft = placesLeft || !claimed;
        }
    }
    return {};
}

Result<bool> Staging::claimOne(TickDraft& draft, LiveJob& live) {
    FileSystem& fs = state_.env.fs;
    Job& job = live.job;
    const Path path = live.source.entry.path;
    const Path from = state_.tree.path(Folder::Input, path);
    const Path to = state_.tree.path(Folder::Stage, job.name);
    Result<> moved;
    if (to.size() > longestPath)
        moved = systemError(Cause::CannotMove, from, ENAMETOOLONG);
    else if (!parentOf(job.name).empty() && (moved = state_.tree.check()))
        moved = makeDirectories(fs, Path(parentOf(to)));
    if (moved)
        moved = fs.rename(from, to);

    if (!moved && concernsOneFile(moved.error())) {
        postpone(live, withRemedy(fs, from, moved.error()));
        return false;
    }
    if (moved.is(ErrorKind::NotFound)) {
        monitor_.askForReview();
        if (live.isInLine())
            intake_.distrust(path);
        state_.jobs.deferCancel(live);
        return false;
    }
    INTRAY_TRY(moved);

    state_.unsynced.addMove(from, to);
    strays_.askForSweep();
    intake_.candidates().forgetClaimed(path, job.id);
    loose_.forget(draft, {Folder::Input, path}, true);
    draft.remove(live.source, Fate::Moved);
    live.moveTo(draft.add(Folder::Stage, job.name, live.source.snapshot(), job.id, true));
    live.mustReread = live.mustReread || live.state() == JobState::Changing;
    live.dueAt = job.retryAt = 0;
    live.setbacks = 0;
    live.trouble = {};
    job.claimedAt = draft.time();
    state_.jobs.transition(live, JobState::Staged);
    ++draft.activity().claimed;
    draft.record(job);
    return true;
}

void Staging::postpone(LiveJob& live, const Error& error) {
    constexpr Millis firstDelay = 100;
    constexpr std::uint32_t triesForTakenName = 3;
    // A stray under its name goes when `stage` is next empty, so that is no reason to give up yet.
    const bool passing = error.kind == ErrorKind::Exists && live.setbacks < triesForTakenName;
    if (!passing && !live.trouble) {
        logWarning(error.english());
        live.trouble = {Problem::DiskError, error.message};
    }
    strays_.askForSweep();
    live.dueAt = state_.now() + growingDelay(firstDelay, live.setbacks++, oneMinute);
    if (live.isInLine())
        state_.jobs.transition(live, JobState::Delayed);
    state_.jobs.deferCancel(live);
}

Result<> Staging::putBack(TickDraft& draft, LiveJob& live) {
    using enum AttemptResult::Kind;
    Job& job = live.job;
    const Path staged = state_.tree.path(Folder::Stage, job.name);
    INTRAY_LET(const Path path, state_.tree.moveToInput(staged, job.name));
    state_.unsynced.addMove(staged, state_.tree.path(Folder::Input, path));

    const auto result = std::exchange(live.result, nullptr);
    const auto kind = result ? result->kind : Interrupted;
    const Millis firstDelay = state_.settings().retryDelayS * oneSecond;
    const Millis delay = kind == Retry ? growingDelay(firstDelay, job.attempts - job.earlierAttempts - 1, oneDay) : 0;
    job.retryAt = delay > 0 ? draft.time() + delay : 0;
    live.dueAt = state_.now() + (kind == Unplaceable ? oneDay : delay);
    live.trouble = kind == Unplaceable ? result->trouble : Trouble{};
    if (kind == Unplaceable)
        live.failWith = result->reason;
    // The cancel applies at the next claim, which would only meet the same obstacle if it came at once.
    if (kind == Unplaceable || kind == Changed)
        state_.jobs.deferCancel(live);

    requeue(state_, intake_, draft, live, path);
    if (kind == Changed)
        intake_.distrust(path);
    return {};
}

} // namespace intray
