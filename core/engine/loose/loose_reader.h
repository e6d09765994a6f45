#pragma once

#include "engine/loose/loose_root.h"

#include <atomic>

namespace intray {

/// What one look at the loose roots found.
struct LooseReview {
    struct Change {
        Place place;
        LooseRoot root;
        /// Unset if nothing is there that history lacks.
        std::optional<Snapshot> snapshot;
    };

    std::vector<Change> changes; ///< Since the look before.
    Millis nextAt = never;       ///< The steady time at which something that is not quiet yet may be.
    Millis took = 0;             ///< Without the reading of files.
};

/// Hashes the loose files that are quiet, each once. It stores nothing: the backup takes their bytes from the tree. One
/// thread at a time uses it.
class LooseReader {
public:
    LooseReader(const EngineEnv& env, const LockedTree& tree) : env_(env), tree_(tree) {}

    LooseReview review(const LooseRoots& roots, Millis quietTime, const std::stop_token& stop);
    /// Makes the next review report a place again.
    void forget(const Place& place) { looks_.erase(place); }
    /// Safe on any thread.
    bool isReading() const { return reading_; }

private:
    struct Look {
        LooseRoot root;
        std::optional<Stamp> stamp; ///< Unset if nothing was there.
        Millis since = 0;
        bool reported = false;
    };

    Result<Snapshot> outlineOf(const Place& place, const LooseRoot& root) const;
    Result<std::optional<Snapshot>> read(const Place& place, const LooseRoot& root, Snapshot snapshot,
                                         const std::stop_token& stop);

    const EngineEnv& env_;
    const LockedTree& tree_;
    std::map<Place, Look> looks_;
    std::atomic<bool> reading_ = false;
};

} // namespace intray
