#pragma once

#include "engine/policy.h"
#include "engine/tree/locked_tree.h"
#include "engine/trouble.h"

namespace intray {

/// A disk with less than this free, beyond what the next file and one log need, is nearly full.
inline constexpr std::uint64_t diskReserve = 64 * MiB;

/// Flow control: how much more may come in, as of one moment.
class SpaceBudget {
public:
    static Result<SpaceBudget> measure(const EngineEnv& env, const LockedTree& tree, const Policy& policy,
                                       const Path& resultsWork);

    /// Why a source of this size cannot be taken into the store now, if it cannot.
    Trouble forIntake(std::uint64_t size) const;
    /// Why it cannot be processed now.
    Trouble forWork(std::uint64_t size) const;
    /// Counts in bytes that are on their way to the store.
    void take(std::uint64_t size);
    std::uint64_t freeForResults() const { return results_.free; }
    bool storeDiskIsFull() const { return store_.free < logSize_; }

private:
    struct Disk {
        Path path;
        std::uint64_t free = 0; ///< Beyond the reserve.
    };

    static Trouble lack(const Disk& disk, std::uint64_t needed);
    std::uint64_t storedPart(std::uint64_t size) const { return size <= largestStored_ ? size : 0; }

    Disk results_;
    Disk store_;
    std::uint64_t pinned_ = 0;
    std::uint64_t limit_ = 0;
    std::uint64_t logSize_ = 0;
    std::uint64_t largestStored_ = 0;
};

} // namespace intray
