#pragma once

#include "engine/controls.h"
#include "engine/jobs/job_actions.h"
#include "engine/recovery/start.h"

#include <span>

namespace intray {

class EngineSession;

/// Works one tree, a turn at a time, on the thread that calls it: in the product, an `EngineThread`. The work itself is
/// an `EngineSession`'s, and after any error the engine drops that, waits, and begins another. It alone commits to the
/// store and reopens it. Destroying an engine without `stop` writes nothing, just like a crash.
class Engine {
public:
    /// With `pausedForRun` it is paused, whatever `enabled` says, until `endPauseForRun`. That is also how to retry or
    /// record once without processing anything.
    Engine(EngineEnv env, Settings settings, bool pausedForRun = false);
    ~Engine();

    /// All the hints that have come since the last call.
    void notice(std::span<const Hint> hints);
    /// Does what is due, beginning with recovery, and returns the steady time at which more is. An error shows in the
    /// status, and a later turn recovers from it.
    Millis turn();
    /// Ends the work cleanly. A later turn would begin it again.
    void stop();

    /// Whether it has looked at the tree. One that is paused for the run does not until something is asked of it.
    bool isAwake() const { return awake_; }
    void awaken() { awake_ = true; }
    EngineStatus status() const;
    bool isIdle() const;
    bool isCancelling() const;

    /// Another `path` or `store.directory` needs another engine.
    void apply(Settings settings);
    /// Looks at `input` afresh: from the next turn on, it is not idle before all that lies there now is done.
    void refresh();
    void endPauseForRun();
    /// Says that the backup has every commit up to `sequence`, which strict mode and pinned content go by. Safe on any
    /// thread.
    void backupReached(std::uint64_t sequence) { controls_.backedUp = sequence; }

    std::shared_ptr<TickRequest> request(TickRequest request);
    /// Calls a method of `JobActions`, as in `act(&JobActions::retry, jobs)`.
    template <class T, class... Parameters>
    Result<T> act(Result<T> (JobActions::*action)(Parameters...), std::type_identity_t<Parameters>... arguments) {
        const auto ready = begin();
        Result<T> answer = ready ? (actions().*action)(arguments...) : Result<T>(ready.error());
        return answer ? answer : Result<T>(dropSession(answer.error()));
    }

    /// Stops, and leaves the tree alone until `resumeAfterRestore`.
    void suspend();
    /// Recovers, and records with a `Restore` mark. A file put in `input` with the name and bytes of an unfinished job
    /// continues that job. A returned job whose hidden results are gone counts as published.
    std::shared_ptr<TickRequest> resumeAfterRestore();

private:
    /// Begins a session, unless there is one.
    Result<> begin();
    JobActions& actions();
    /// Returns the error to report: the one given, or the cause behind it, such as a tree that has gone.
    Error dropSession(Error error);
    void clearTrouble();
    bool isStuck() const;

    const EngineEnv env_;
    Settings settings_;
    EngineControls controls_;
    std::unique_ptr<EngineSession> session_;
    Start start_ = Start::Usual;
    bool awake_;
    bool mustReopenStore_ = false;
    std::size_t suspensions_ = 0;
    std::atomic<bool> hasBackup_;

    Trouble trouble_;
    Millis troubledSince_ = 0;   ///< A date.
    std::uint32_t failures_ = 0; ///< Of sessions in a row.
    Millis begunAt_ = 0, retryAt_ = 0;
};

} // namespace intray
