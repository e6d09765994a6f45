#include "engine/shift.h"

#include "base/files.h"
#include "base/log.h"

#include "base/backoff.h"
#include "base/errors.h"
#include <cassert>
#include <cerrno>
#include <fmt/format.h>

namespace intray {
namespace {

using Kind = AttemptResult::Kind;

constexpr std::size_t largestBatch = 1024;
constexpr std::uint64_t largestBatchBytes = 256 * MiB;
/// `stage` holds about this much work for each worker, so that none waits for a tick.
constexpr double workInHandMs = 150;
constexpr Millis longestSetback = 10 * oneMinute;
/// Leaves room in a path for the longest folder, a dated subfolder and a twin's number.
constexpr std::size_t longestPath = 3500;

/// Errors that concern one file and leave the others free to go on.
bool concernsOneFile(const Error& error) {
    constexpr std::array numbers{EACCES, EPERM, EBUSY, ETXTBSY, EXDEV, ENAMETOOLONG, EEXIST, ENOTEMPTY, ENOTDIR};
    return std::ranges::count(numbers, error.errorNumber) > 0;
}

/// Moving a folder writes in it, so one that another user made with the usual umask cannot be claimed.
Error withRemedy(FileSystem& fs, const Path& source, Error error) {
    const auto stat = error.kind == ErrorKind::Denied ? fs.stat(source) : cancelled();
    if (stat && stat->kind == FileKind::Directory)
        error.message = messageOf(Cause::FolderNotWritable, error);
    return error;
}

} // namespace

std::size_t Shift::stageCapacity() const {
    const Settings& settings = policy_->settings;
    if (settings.batchSize > 0)
        return settings.batchSize;
    std::size_t wanted = largestBatch;
    if (policy_->processor->isExternal())
        wanted = settings.workers *
                 (meanAttemptMs_ < 0 ? 1 : 1 + static_cast<std::size_t>(workInHandMs / (meanAttemptMs_ + 0.1)));
    return std::max<std::size_t>(std::min(wanted, largestBatch), settings.workers);
}

void Shift::checkProcessor() {
    const auto checked = policy_->processor->check();
    processorTrouble_ = checked ? Trouble{} : Trouble{Problem::MissingProgram, checked.error().message};
}

bool Shift::mayStart() const {
    return opensAt_ == 0 && !processorTrouble_ && !outletTrouble_;
}

Result<> Shift::claim(TickDraft& draft, bool all) {
    for (const JobId id : std::set(cancelling_))
        if (LiveJob& live = *queue_.find(id);
            live.job.phase == Phase::Waiting && arrivals_.isSourceOf(live.source.entry.path, id) &&
            live.source.entry.id.born < draft.tick() && !queue_.stageNames().contains(live.job.name))
            INTRAY_TRY(claimOne(draft, live));
    if (!all || queue_.line().empty())
        return {};
    if (queue_.stageNames().empty() && !processorTrouble_)
        checkProcessor();
    const bool limited = policy_->settings.batchSize > 0;
    std::size_t inStage = attempting_ + ended_.size();
    std::uint64_t bytes = attemptingBytes_;
    for (const LiveJob* live : staged_) {
        if (live->trouble.problem == Problem::MissingProgram)
            return {};
        inStage += limited || !live->trouble ? 1 : 0;
    }
    // A returned job leaves `stage` with this tick, unless it waits for the backup.
    inStage += policy_->isStrict() && (limited ? !paused() : returned_.size() > largestBatch) ? returned_.size() : 0;
    const std::size_t capacity = stageCapacity();
    if (!mayStart() || inStage >= capacity)
        return {};
    INTRAY_LET(const SpaceBudget space, SpaceBudget::measure(env_, *tree_, *policy_, outlets_->resultsWork));
    roomTrouble_ = {};
    for (auto next = queue_.line().begin(); next != queue_.line().end() && inStage < capacity;) {
        LiveJob& live = *(next++)->second;
        // Those behind it are mostly as new, and must not pass it.
        if (live.source.entry.id.born == draft.tick() || !isBackedUp(live.sequence) ||
            (!limited && inStage >= policy_->settings.workers && bytes + live.job.size > largestBatchBytes))
            break;
        if (!arrivals_.isSettled(live.source.entry.path, live.job.id) || queue_.stageNames().contains(live.job.name))
            continue;
        if (Trouble lack = space.forWork(live.job.size)) {
            roomTrouble_ = std::move(lack);
            if (space.forWork(0))
                break;
            continue;
        }
        INTRAY_LET(const bool claimed, claimOne(draft, live));
        inStage += claimed ? 1 : 0;
        bytes += claimed ? live.job.size : 0;
    }
    return {};
}

Result<bool> Shift::claimOne(TickDraft& draft, LiveJob& live) {
    Job& job = live.job;
    const Path path = live.source.entry.path;
    assert(job.phase == Phase::Waiting && arrivals_.isSourceOf(path, job.id));
    const Path from = tree_->path(Folder::Input, path);
    const Path to = tree_->path(Folder::Stage, job.name);
    Result<> moved;
    if (to.size() > longestPath)
        moved = systemError(Cause::CannotMove, from, ENAMETOOLONG);
    else if (!parentOf(job.name).empty() && (moved = tree_->check()))
        moved = makeDirectories(env_.fs, Path(parentOf(to)));
    if (moved)
        moved = env_.fs.rename(from, to);
    if (!moved && concernsOneFile(moved.error())) {
        postpone(live, withRemedy(env_.fs, from, moved.error()));
        return false;
    }
    if (moved.is(ErrorKind::NotFound)) {
        reviewsSite_ = true;
        if (arrivals_.isSettled(path, job.id))
            arrivals_.doubt(path);
        cancelling_.erase(job.id);
        return false;
    }
    INTRAY_TRY(moved);
    unsynced_.addDirectory(parentOf(from));
    unsynced_.addDirectory(parentOf(to));
    live.unwatched = live.unwatched || !arrivals_.isSettled(path, job.id);
    arrivals_.forget(path);
    loose_.forget(draft, {Folder::Input, path}, true);
    queue_.dequeue(live);
    queue_.enterStage(live);
    draft.remove(live.source, Fate::Moved);
    live.moveTo(draft.add(Folder::Stage, job.name, live.source.snapshot(), job.id, true));
    job.phase = Phase::Staged;
    job.claimedAt = draft.time();
    job.retryAt = 0;
    live.dueAt = 0;
    live.setbacks = 0;
    live.trouble = {};
    ++draft.activity().claimed;
    draft.record(job);
    staged_.push_back(&live);
    sweepsStage_ = true;
    return true;
}

void Shift::postpone(LiveJob& live, const Error& error) {
    constexpr Millis firstDelay = 100;
    constexpr std::uint32_t triesForTakenName = 3;
    // A stray under its name goes when `stage` is next empty, so that is no reason to give up yet.
    const bool passing = error.kind == ErrorKind::Exists && live.setbacks < triesForTakenName;
    if (!passing && !live.trouble) {
        logWarning(error.english());
        live.trouble = {Problem::DiskError, error.message};
    }
    sweepsStage_ = true;
    queue_.dequeue(live);
    live.dueAt = now() + growingDelay(firstDelay, live.setbacks++, oneMinute);
    queue_.enqueue(live, now());
    cancelling_.erase(live.job.id);
}

AttemptSpec Shift::orderFor(LiveJob& live) {
    constexpr std::uint32_t growthsOnAShare = 3;
    constexpr std::uint32_t mostSetbacks = 4;
    const Job& job = live.job;
    return {.job = job.id,
            .name = job.name,
            .source = live.source.snapshot(),
            .stamp = live.stamp,
            .attempt = job.attempts + 1,
            .lastAttempt = job.attempts - job.earlierAttempts >= policy_->settings.retries,
            .lastSetback = live.setbacks >= mostSetbacks,
            .doubtful = live.unwatched || polling(),
            .doom = live.cancelled ? messageOf(Cause::JobCancelled) : live.doom,
            .mayGrow = live.growths < (tree_->remote() ? growthsOnAShare : 1),
            .hiddenName = fmt::format("{}-{}", hiddenTag_, ++attempts_),
            .policy = policy_,
            .destinations = outlets_};
}

void Shift::startAttempts(bool all) {
    for (LiveJob* live : std::exchange(staged_, {})) {
        if (!outlets_ || live->dueAt > now() || !(live->cancelled || (all && mayStart()))) {
            staged_.push_back(live);
            continue;
        }
        ++attempting_;
        attemptingBytes_ += live->job.size;
        commandRan_ = commandRan_ || policy_->processor->isExternal();
        if (!live->cancelled) {
            workers_.start(orderFor(*live));
            continue;
        }
        cancellations_.submit(
            [this, order = orderFor(*live)](const std::stop_token&) { return perform(env_, *tree_, order, {}); });
    }
}

void Shift::collectEndings() {
    for (AttemptResult& ending : workers_.collect())
        takeEnding(std::move(ending));
    while (cancellations_.hasNext())
        takeEnding(cancellations_.next());
}

void Shift::takeEnding(AttemptResult ending) {
    LiveJob& live = *queue_.find(ending.job);
    Job& job = live.job;
    assert(job.phase >= Phase::Staged && job.phase <= Phase::Running && !live.ending);
    --attempting_;
    attemptingBytes_ -= job.size;
    job.phase = Phase::Staged;
    // What a command left of its source is the source from now on, if it has the same bytes or has failed for it.
    if (ending.source && ending.kind != Kind::Changed &&
        (ending.kind <= Kind::Failed || sameContent(*ending.source, live.source.snapshot())))
        live.stamp = stampOf(*ending.source);
    if (ending.kind == Kind::Interrupted || ending.kind == Kind::Setback) {
        if (ending.kind == Kind::Setback) {
            if (live.trouble.detail != ending.trouble.detail)
                logWarning(ending.trouble.detail.english());
            live.trouble = ending.trouble;
            live.dueAt =
                now() + growingDelay(std::min(policy_->settings.pollMs, oneSecond), live.setbacks++, longestSetback);
            reviewsSite_ = true;
            cancelling_.erase(job.id);
            if (live.trouble.problem == Problem::MissingProgram) {
                live.dueAt = now() + policy_->settings.pollMs;
                live.setbacks = 0;
                workers_.recall();
            }
        }
        staged_.push_back(&live);
        return;
    }
    live.trouble = {};
    live.growths += ending.kind == Kind::Changed && ending.source ? 1 : 0;
    if (ending.ran) {
        constexpr double weight = 0.1;
        const auto took = static_cast<double>(std::max<Millis>(ending.endedAt - ending.startedAt, 0));
        meanAttemptMs_ = meanAttemptMs_ < 0 ? took : meanAttemptMs_ + weight * (took - meanAttemptMs_);
        ++job.attempts;
    }
    if (ending.kind != Kind::Changed) {
        job.startedAt = ending.startedAt;
        job.setFailure(ending.reason);
        job.exitStatus = ending.exitStatus;
        job.printed = std::move(ending.printed);
    }
    live.ending = std::make_unique<AttemptResult>(std::move(ending));
    ended_.push_back(&live);
}

} // namespace intray
