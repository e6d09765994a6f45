#pragma once

#include "engine/env.h"
#include "engine/status.h"
#include "engine/tick/tick_request.h"
#include "settings/settings.h"

#include <span>

namespace intray {

/// Works one tree, a turn at a time, on the thread that calls it. `EngineThread` is that thread in the product, and its
/// header says what each request means. Destroying an engine without `stop` writes nothing, as a crash would not.
class Engine {
public:
    Engine(const EngineEnv& env, Settings settings, bool pausedForRun = false);
    ~Engine();

    /// All the hints that have come since the last call.
    void notice(std::span<const Hint> hints);
    /// Does what is due, beginning with recovery, and returns the steady time at which more is. An error shows in the
    /// status, and a later turn recovers from it.
    Millis turn();
    /// Whether it has looked at the tree. A held engine does not until something is asked of it, or `awaken`.
    bool isAwake() const;
    void awaken();
    EngineStatus status() const;
    bool isIdle() const;
    /// Ends the work cleanly. A later turn would begin it again.
    void stop();

    void apply(Settings settings);
    void refresh();
    void release();
    /// Safe on any thread.
    void backupReached(std::uint64_t sequence);

    std::shared_ptr<TickRequest> step();
    std::shared_ptr<TickRequest> record(std::optional<MarkKind> mark = {});
    std::shared_ptr<TickRequest> recordLoose();
    Result<std::vector<JobId>> retry(const std::vector<JobId>& jobs);
    /// The jobs have failed once `isCancelling` is false.
    Result<std::vector<JobId>> cancel(const std::vector<JobId>& jobs);
    bool isCancelling() const;
    Result<std::vector<JobId>> moveToFront(const std::vector<JobId>& jobs);
    Result<> closeLoss(Tick loss, LossState state);

    /// Stops, and leaves the tree alone until `resumeAfterRestore`.
    void suspend();
    std::shared_ptr<TickRequest> resumeAfterRestore();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace intray
