#pragma once

#include "engine/jobs/job_actions.h"
#include "engine/recovery/start.h"
#include "engine/tick/tick_request_handler.h"

namespace intray {

/// One stretch of work on a tree, from recovery until a stop or the first error. It owns all that the engine has in
/// memory, so that the way out of any error is the way out of a crash: drop it, and recover. The engine's thread owns
/// it, and all of its parts.
class EngineSession {
public:
    static Result<std::unique_ptr<EngineSession>> begin(const EngineEnv& env, EngineControls& controls, Start start);

    void notice(std::span<const Hint> hints) { monitor_.notice(hints); }
    void refresh() { intake_.scanner().rescan(); }
    /// To be called after the policy or `pausedForRun` has changed.
    void settingsChanged();
    /// Does what is due, and returns the steady time at which more is.
    Result<Millis> turn();
    /// Interrupts the attempts, publishes what has ended, and puts the rest back in `input`.
    Result<> end();
    Result<> recordWipe() { return monitor_.recordWipe(); }

    JobActions& actions() { return actions_; }
    bool isCancelling() const { return state_.jobs.isCancelling(); }
    bool isIdle() const { return state_.scheduler().isIdle(backlog()); }
    void describe(EngineStatus& status) const;

private:
    EngineSession(const EngineEnv& env, EngineControls& controls, std::unique_ptr<LockedTree> tree);

    Result<> start(Start start);
    Result<> lookAround();
    Backlog backlog() const;

    const std::unique_ptr<LockedTree> tree_;
    SessionState state_;
    ReservedNames reserved_;
    Intake intake_;
    Survey survey_;
    LooseFiles looseFiles_;
    Committer committer_;
    StraySweeper strays_;
    TreeMonitor monitor_;
    LooseTracker loose_;
    ChangeRecorder changes_;
    Staging staging_;
    Dispatcher dispatcher_;
    Publication publication_;
    Housekeeper housekeeper_;
    TickWriter writer_;
    TickRequestHandler requests_;
    JobActions actions_;

    Millis lastTickAt_ = std::numeric_limits<Millis>::min();
    bool progressed_ = false; ///< In the last turn.
};

} // namespace intray
