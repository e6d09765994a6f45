#pragma once

#include "engine/jobs/scheduler.h"

namespace intray::test {

using Ids = std::vector<JobId>;

/// Jobs and conditions with no tree behind them.
struct Board {
    static constexpr Millis now = 100 * oneSecond;
    /// Jobs are noted at the tick before this one.
    static constexpr Tick tick = 10;

    /// Adds a job with the next id, rank and name, and takes it to a state by the usual way.
    LiveJob& add(JobState state, const std::function<void(LiveJob&)>& adjust = {});
    /// Gives the job what the state needs, as the engine would, and makes the transition.
    void move(LiveJob& live, JobState next);
    Scheduler scheduler() const { return {jobs, conditions, now}; }

    JobTable jobs;
    Conditions conditions;
    JobId lastJob = 0;
};

} // namespace intray::test
