#include "engine/jobs/scheduler.h"

#include "base/errors.h"

#include <unordered_set>

namespace intray {
namespace {

using enum JobState;

constexpr std::size_t largestBatch = 1024;
constexpr std::uint64_t largestBatchBytes = 256 * MiB;
/// `stage` holds about this much work for each worker, so that none waits for a tick.
constexpr double workInHandMs = 150;
/// While workers have plenty in hand, ticks are this far apart, so that each sync serves many jobs.
constexpr Millis busyTickPeriod = 40;
/// How often the phases and output of running jobs are looked at.
constexpr Millis runningPeriod = 250;
/// A strict backup that has not moved for this long is what the folder is waiting for.
constexpr Millis backupPatience = 2 * oneSecond;
/// A setback may pass, so the folder is stuck only once the job has been tried again.
constexpr std::uint32_t triesBeforeStuck = 2;

bool lacksProgram(const LiveJob& live) {
    return live.trouble.problem == Problem::MissingProgram;
}

bool hasTrouble(const LiveJob& live) {
    return static_cast<bool>(live.trouble);
}

/// The ids of the jobs at the front of a list, up to the first that is not due.
std::vector<JobId> frontOf(const auto& jobs, const auto& isDue) {
    std::vector<JobId> ids;
    for (const LiveJob& live : jobs | std::views::take_while(isDue))
        ids.push_back(live.job.id);
    return ids;
}

} // namespace

std::vector<JobId> Scheduler::toQueue() const {
    return frontOf(jobs_.in(Delayed), [this](const LiveJob& live) { return live.dueAt <= now_; });
}

std::vector<JobId> Scheduler::toPublish() const {
    return frontOf(jobs_.in(Returned), [this](const LiveJob& live) { return conditions_.isBackedUp(live.sequence); });
}

std::vector<JobId> Scheduler::toStart(bool all) const {
    std::vector<JobId> ids;
    for (const LiveJob& live : jobs_.in(Staged))
        if (live.dueAt <= now_ && (live.isCancelled() || (all && conditions_.mayStart())))
            ids.push_back(live.job.id);
    return ids;
}

std::vector<JobId> Scheduler::cancelledToClaim(Tick tick) const {
    std::vector<JobId> ids;
    std::unordered_set<std::string_view> names;
    for (const LiveJob& live : jobs_.awaitedCancels())
        if ((live.isInLine() || live.state() == Changing) && live.source.entry.id.born < tick &&
            !jobs_.stageNames().contains(live.job.name) && names.insert(live.job.name).second)
            ids.push_back(live.job.id);
    return ids;
}

std::size_t Scheduler::stageCapacity() const {
    if (conditions_.batchSize > 0)
        return conditions_.batchSize;
    std::size_t wanted = largestBatch;
    if (const auto& mean = conditions_.meanAttemptMs; conditions_.runsCommands)
        wanted = conditions_.workers * (mean ? 1 + static_cast<std::size_t>(workInHandMs / (*mean + 0.1)) : 1);
    return std::max<std::size_t>(std::min(wanted, largestBatch), conditions_.workers);
}

std::size_t Scheduler::takenPlaces() const {
    const bool limited = conditions_.batchSize > 0;
    std::size_t taken = jobs_.attemptCount() + jobs_.count(Attempted) + jobs_.count(Staged);
    if (!limited)
        taken -= static_cast<std::size_t>(std::ranges::count_if(jobs_.in(Staged), hasTrouble));
    // A returned job leaves `stage` with this tick, unless it waits for the backup.
    if (!conditions_.strictBackup.empty() && (limited ? !conditions_.paused : jobs_.count(Returned) > largestBatch))
        taken += jobs_.count(Returned);
    return taken;
}

std::size_t Scheduler::freePlaces() const {
    if (!conditions_.mayStart() || std::ranges::any_of(jobs_.in(Staged), lacksProgram))
        return 0;
    return stageCapacity() - std::min(stageCapacity(), takenPlaces());
}

Scheduler::Claims Scheduler::toClaim(Tick tick, std::uint64_t freeBytes) const {
    const std::size_t free = freePlaces();
    const std::size_t taken = takenPlaces();
    Claims claims;
    std::uint64_t bytes = jobs_.attemptBytes();
    std::unordered_set<std::string_view> names;
    for (const LiveJob& live : jobs_.in(Queued)) {
        const Job& job = live.job;
        // Those behind it are mostly as new, and must not pass it.
        if (claims.jobs.size() == free || live.source.entry.id.born == tick || !conditions_.isBackedUp(live.sequence))
            break;
        const bool workersHaveOne = taken + claims.jobs.size() >= conditions_.workers;
        if (conditions_.batchSize == 0 && workersHaveOne && bytes + job.size > largestBatchBytes)
            break;
        if (jobs_.stageNames().contains(job.name) || names.contains(job.name))
            continue;
        if (job.size >= freeBytes) {
            claims.passedOver = job.size;
            if (freeBytes == 0)
                break;
            continue;
        }
        names.insert(job.name);
        claims.jobs.push_back(job.id);
        bytes += job.size;
    }
    return claims;
}

bool Scheduler::awaitsBackup() const {
    if (jobs_.count(Returned) > 0)
        return !conditions_.isBackedUp(jobs_.in(Returned).front().sequence);
    return !conditions_.paused && jobs_.count(Queued) > 0 && !conditions_.isBackedUp(jobs_.in(Queued).front().sequence);
}

Millis Scheduler::backupOverdueAt() const {
    return conditions_.backupAwaitedSince + backupPatience;
}

Millis Scheduler::nextTick(const Backlog& backlog) const {
    return backlog.wantsWork || backlog.requestOpen || jobs_.isCancelling() ? 0 : backlog.lastTickAt + busyTickPeriod;
}

Millis Scheduler::nextTurn(const Backlog& backlog) const {
    if (now_ < backlog.restsUntil)
        return backlog.restsUntil;
    if (backlog.progressed || backlog.reviewDue)
        return 0;
    Millis next = backlog.othersDueAt;
    const bool hasChanges = !conditions_.paused && (backlog.hasChanges || jobs_.count(Vanished) > 0);
    if (backlog.hasResults || hasChanges || jobs_.count(Published) > 0)
        next = std::min(next, nextTick(backlog));
    if (jobs_.attemptCount() > 0)
        next = std::min(next, now_ + runningPeriod);
    if (jobs_.count(Delayed) > 0)
        next = std::min(next, jobs_.in(Delayed).front().dueAt);
    for (const LiveJob& live : jobs_.in(Staged))
        next = live.dueAt > now_ ? std::min(next, live.dueAt) : next;
    return awaitsBackup() && now_ < backupOverdueAt() ? std::min(next, backupOverdueAt()) : next;
}

/// Whether a waiting job will be claimed without anything else having to change.
bool Scheduler::willClaim() const {
    if (!conditions_.mayStart())
        return false;
    if (!std::ranges::all_of(jobs_.in(Delayed), hasTrouble))
        return true;
    return jobs_.count(Queued) > 0 && !conditions_.space && jobs_.count(Staged) == 0 &&
           !(awaitsBackup() && now_ >= backupOverdueAt());
}

bool Scheduler::isIdle(const Backlog& backlog) const {
    if (backlog.progressed || backlog.reviewDue || backlog.requestOpen || now_ < backlog.restsUntil ||
        jobs_.attemptCount() > 0 || jobs_.count(Published) > 0)
        return false;
    if (conditions_.paused)
        return true;

    const auto getsAnotherTry = [](const LiveJob& live) {
        return live.trouble && !lacksProgram(live) && live.setbacks < triesBeforeStuck;
    };
    const bool jobsGoOn = (jobs_.count(Returned) > 0 && now_ < backupOverdueAt()) ||
                          (jobs_.count(Attempted) > 0 && !conditions_.destination) || jobs_.count(Vanished) > 0 ||
                          std::ranges::any_of(jobs_.in(Staged), getsAnotherTry) || willClaim();
    const bool takesFilesIn = conditions_.mayStart() || jobs_.size() < mostLiveJobs;
    return !jobsGoOn && !(takesFilesIn && backlog.filesComing) && !backlog.hasChanges && !backlog.looking;
}

Trouble Scheduler::trouble() const {
    for (const Trouble* each : {&conditions_.destination, &conditions_.processor})
        if (*each)
            return *each;
    for (const LiveJob& live : jobs_.in(Staged))
        if (live.trouble)
            return live.trouble;
    if (conditions_.space && jobs_.count(Queued) > 0)
        return conditions_.space;
    if (awaitsBackup() && now_ >= backupOverdueAt())
        return {Problem::BackupAwaited, messageOf(Cause::BackupAwaited, conditions_.strictBackup)};
    return {};
}

} // namespace intray
