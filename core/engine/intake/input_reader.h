#pragma once

#include "engine/intake/input_scanner.h"
#include "engine/intake/space_budget.h"
#include "engine/ordered_tasks.h"

namespace intray {

/// Something in `input` that is ready, with its content in the store.
struct Arrival {
    Path path;
    std::int64_t rank = 0;
    JobId job = 0; ///< Set if it is the changed source of a waiting job.
    Snapshot snapshot;
    Pins pins;
    Millis early = 0; ///< How much of its quiet time was left when it was hurried.
    std::uint64_t version = 0;
};

/// Reads ready candidates into the store, in the background, as far as there is room. One that turns out to be open for
/// writing, or to have changed, goes back to waiting.
class InputReader {
public:
    struct Batch {
        std::int64_t firstRank = 0;
        Path firstPath;
        std::size_t count = 0;
        std::uint64_t bytes = 0;
    };

    InputReader(const EngineEnv& env, const LockedTree& tree, const SharedPolicy& policy, Candidates& candidates,
                Readiness& readiness, InputScanner& scanner)
        : env_(env), tree_(tree), policy_(policy), candidates_(candidates), readiness_(readiness), scanner_(scanner),
          reading_(env, 2) {}

    /// `most` limits what is read or being read, and not yet taken.
    bool wantsToRead(std::size_t most) const;
    void read(SpaceBudget space, std::size_t most);
    /// Tries again what found no room.
    void retryThrottled();

    bool mustCollect() const { return reading_.hasNext(); }
    Result<> collect();
    std::size_t arrivalCount() const { return arrivals_.size(); }
    /// Up to about so many entries. Each must be adopted: see `Candidates::adopt`.
    std::vector<Arrival> take(std::size_t most);

    const std::deque<Batch>& underWay() const { return batches_; }
    /// Whether there is room for no file at all.
    bool isStalled() const { return stalled_; }
    /// Why ready files are not being read, if some are not.
    Trouble throttle() const;

private:
    struct Reading {
        Arrival arrival;
        std::optional<Error> error;
    };

    void submit(const std::vector<Candidate*>& batch);
    /// Null if it has changed or left since the read began.
    Candidate* candidateOf(const Arrival& arrival);
    Result<> refuse(Candidate& candidate, const Error& error);

    const EngineEnv& env_;
    const LockedTree& tree_;
    const SharedPolicy& policy_;
    Candidates& candidates_;
    Readiness& readiness_;
    InputScanner& scanner_;

    std::deque<Batch> batches_;
    std::deque<Arrival> arrivals_;
    bool stalled_ = false;
    Trouble lastLack_;
    OrderedTasks<std::vector<Reading>> reading_;
};

} // namespace intray
