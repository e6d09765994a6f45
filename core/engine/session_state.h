#pragma once

#include "engine/controls.h"
#include "engine/jobs/scheduler.h"

namespace intray {

/// What the parts of a session have in common. The engine's thread owns it.
struct SessionState {
    const EngineEnv& env;
    EngineControls& controls;
    LockedTree& tree;
    JobTable jobs;
    Conditions conditions;
    SyncSet unsynced; ///< What has been done in the tree, and is not durable yet.

    const Policy& policy() const { return *controls.policy; }
    const Settings& settings() const { return policy().settings; }
    bool paused() const { return conditions.paused; }
    /// Steady time.
    Millis now() const { return env.clock.steady(); }
    Scheduler scheduler() const { return {jobs, conditions, now()}; }
};

} // namespace intray
