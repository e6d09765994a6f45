#pragma once

#include "engine/intake/arrivals.h"

namespace intray {

enum class StrayOrigin : bool {
    Anyone,
    /// A command may have left them beside its source. In `input` they would be processed, and leave more.
    Command,
};

/// Moves what lies in `stage` and is no job's source to `input`, or with a note to `failure`, and removes the empty
/// directories of mirrored paths. What `exclude` names stays.
Result<> clearStrays(const EngineEnv& env, const LockedTree& tree, const Policy& policy, Arrivals& arrivals,
                     const std::set<Path, std::less<>>& sources, StrayOrigin origin);

} // namespace intray
