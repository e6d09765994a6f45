#pragma once

#include "engine/tick/tick_draft.h"
#include "engine/tree/locked_tree.h"

namespace intray {

/// Removes old results and preserved sources, a share at each tick.
class Purge {
public:
    /// Lists what has been in `output` and `preserve` since before a witnessed time. An edit of the settings voids the
    /// plan.
    Result<> plan(const History& history, Millis oldest);
    bool pending() const { return !places_.empty(); }
    /// Removes up to `most` of them, but none that has changed since it was recorded.
    Result<> carryOut(FileSystem& fs, const LockedTree& tree, TickDraft& draft, SyncSet& unsynced, std::size_t most);

private:
    std::vector<Place> places_; ///< Taken from the back, where a directory's contents come before it.
    Tick latest_ = 0;
};

} // namespace intray
