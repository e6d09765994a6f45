#pragma once

#include "base/pool.h"
#include "engine/attempt/attempt.h"

#include <map>

namespace intray {

/// Runs attempts in the order given, and gathers their endings. The engine's thread owns it.
class Workers {
public:
    Workers(const EngineEnv& env, const LockedTree& tree, std::size_t width);
    /// Interrupts every attempt, and waits for it.
    ~Workers() { interruptAll(); }

    void setWidth(std::size_t width);
    void start(AttemptSpec order);
    /// Attempts that have not begun end as interrupted.
    void recall();
    void interrupt(JobId job);
    /// Returns when every attempt has an ending.
    void interruptAll();

    std::vector<AttemptResult> collect();
    bool hasEndings() const;
    /// Whether a worker is about to have nothing to do.
    bool isHungry() const;
    std::vector<Working> working() const;

private:
    struct Running {
        Working shown;
        std::stop_source stop;
    };

    void work(AttemptSpec& order, std::uint64_t round);

    const EngineEnv& env_;
    const LockedTree& tree_;
    mutable std::mutex mutex_;
    std::size_t width_;
    std::size_t outstanding_ = 0; ///< Attempts that have no ending yet.
    std::uint64_t round_ = 0;     ///< An attempt of an earlier round was recalled.
    std::map<JobId, Running> running_;
    std::vector<AttemptResult> endings_;
    Pool pool_;
};

} // namespace intray
