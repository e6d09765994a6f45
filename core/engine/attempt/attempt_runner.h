#pragma once

#include "engine/attempt/attempt.h"
#include "process/core_share.h"
#include "process/executor.h"

#include <map>

namespace intray {

/// Takes attempts as messages, begins them in that order and `workers` at a time, as far as the folder gets cores,
/// and gives a result for each. An attempt has a thread only while Intray itself works on it. The engine's thread owns
/// it.
class AttemptRunner {
public:
    AttemptRunner(const EngineEnv& env, const LockedTree& tree, const Policy& policy);
    ~AttemptRunner() { interruptAll(); }

    void apply(const Policy& policy);
    /// A cancelled job's attempt, which only writes its note, does not wait for a worker.
    void start(std::vector<AttemptSpec> specs);
    /// Attempts that have not begun end as interrupted.
    void recall();
    void interrupt(JobId job);
    /// Returns when every attempt has its result.
    void interruptAll();

    std::vector<AttemptResult> collect();
    bool hasResults() const;
    /// Whether a worker has no attempt to begin next.
    bool wantsWork() const;
    std::vector<Working> working() const;

private:
    using Lock = std::unique_lock<std::mutex>;
    struct Begun {
        Working shown;
        std::stop_source stop;
        CoreShare::Core core;
    };

    void beginNext(Lock& lock);
    void begin(CoreShare::Core core, Lock& lock);
    void finish(AttemptResult result);

    const EngineEnv& env_;
    const LockedTree& tree_;

    mutable std::mutex mutex_;
    std::condition_variable finished_;
    std::size_t workers_;
    bool takesTurns_;
    std::deque<AttemptSpec> queued_;
    std::map<JobId, Begun> begun_;
    std::vector<AttemptResult> results_;

    Executor executor_;
    Pool cancellations_;
    std::optional<CoreShare::Member> share_; ///< Last, since it calls into all the rest until it is destroyed.
};

} // namespace intray
