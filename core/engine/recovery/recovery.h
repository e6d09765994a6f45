#pragma once

#include "engine/jobs/live_job.h"

namespace intray {

enum class Start : bool {
    Usual,
    /// A restore has put back all that should come back, so what is missing stays so.
    AfterRestore,
};

/// Brings the tree into line with the unfinished jobs, by the phase that each had reached, and clears the hidden
/// directories of all else. What it changes goes into the draft. It gives back the jobs that are now waiting, each with
/// its source in `input`, and those that are returned, with `hidden` set for what is still to be renamed.
Result<std::vector<LiveJob>> recover(const EngineEnv& env, LockedTree& tree, const Policy& policy, Start start,
                                     TickDraft& draft, SyncSet& unsynced);

} // namespace intray
