#pragma once

#include "engine/jobs/job_table.h"

namespace intray {

/// Further files are not noted until some of these jobs have ended. Until then they cost far less memory.
inline constexpr std::size_t mostLiveJobs = 100'000;

/// What decides whether jobs may go on, besides the jobs themselves.
struct Conditions {
    bool paused = false;
    std::uint32_t workers = 1;
    std::uint32_t batchSize = 0;
    bool runsCommands = false;
    std::optional<double> meanAttemptMs;

    Path strictBackup;             ///< Where the backup is, if work must wait for it.
    std::uint64_t backedUp = 0;    ///< The last commit that it has.
    Millis backupAwaitedSince = 0; ///< Steady time since which it has been behind without moving.

    Millis opensAt = 0; ///< A date; 0 while `hours` lets jobs start.
    Trouble processor;
    Trouble destination;
    Trouble space; ///< Why a job was passed over when jobs were last claimed.

    bool isBackedUp(std::uint64_t sequence) const { return strictBackup.empty() || sequence <= backedUp; }
    bool mayStart() const { return opensAt == 0 && !processor && !destination; }
};

/// The work that the engine's other parts have open. Its times are those of the steady clock.
struct Backlog {
    bool progressed = false;  ///< The last turn changed something, on which another may build.
    bool reviewDue = false;   ///< The tree must be looked at first.
    bool requestOpen = false; ///< Someone awaits a tick.
    bool hasResults = false;  ///< Of attempts, not yet collected.
    bool wantsWork = true;    ///< A worker has no attempt to begin next.
    bool hasChanges = false;  ///< Arrivals, outside changes or a purge wait for a tick.
    bool filesComing = false; ///< Files in `input` will be ready, or are being read.
    bool looking = false;     ///< Hints or scans are being followed up.
    Millis lastTickAt = 0;
    Millis restsUntil = 0; ///< Nothing at all is done before this.
    Millis othersDueAt = never;
};

/// Decides what is claimed, started and published, when the next turn is due, and whether the engine is idle. It only
/// reads: the same jobs, conditions and time give the same answers.
class Scheduler {
public:
    struct Claims {
        std::vector<JobId> jobs;
        std::optional<std::uint64_t> passedOver; ///< The size of the last job for which the disk had no room.
    };

    Scheduler(const JobTable& jobs, const Conditions& conditions, Millis now)
        : jobs_(jobs), conditions_(conditions), now_(now) {}

    /// Delayed jobs whose time has come.
    std::vector<JobId> toQueue() const;
    /// Cancelled jobs that the tick can claim, so that they fail. They need no place, and pass all others.
    std::vector<JobId> cancelledToClaim(Tick tick) const;
    /// How many jobs `stage` should hold.
    std::size_t stageCapacity() const;
    /// How many more it takes now.
    std::size_t freePlaces() const;
    /// What a tick should claim, in order, with so many bytes free for results.
    Claims toClaim(Tick tick, std::uint64_t freeBytes) const;
    /// Without `all`, only cancelled jobs.
    std::vector<JobId> toStart(bool all) const;
    std::vector<JobId> toPublish() const;

    Millis nextTick(const Backlog& backlog) const;
    Millis nextTurn(const Backlog& backlog) const;
    /// See `EngineStatus::idle`.
    bool isIdle(const Backlog& backlog) const;
    /// What keeps jobs from going on, if anything.
    Trouble trouble() const;

private:
    std::size_t takenPlaces() const;
    bool awaitsBackup() const;
    Millis backupOverdueAt() const;
    bool willClaim() const;

    const JobTable& jobs_;
    const Conditions& conditions_;
    const Millis now_;
};

} // namespace intray
