#pragma once

#include "engine/engine.h"
#include "engine/tree/linux/change_events.h"

#include <condition_variable>
#include <thread>

namespace intray {

/// Gives an engine a thread and change events, from construction, which begins with recovery, to destruction, which
/// stops it promptly. Safe on any other thread.
class EngineThread {
public:
    /// Says whether a call has ended. It is asked on the engine's thread after each turn.
    using Ended = std::function<bool(const Engine&)>;

    /// `fs`, `clock`, `store` and `machine` must outlive it. `onChange` is called on the engine's thread after a commit
    /// or a change of status: it must be quick, and must not call back.
    EngineThread(FileSystem& fs, const Clock& clock, Store& store, Machine& machine, Settings settings,
                 bool pausedForRun, std::function<void()> onChange = {});

    /// The first call waits until the tree has been looked at, so the state is never a guess.
    EngineStatus status();
    void backupReached(std::uint64_t sequence);

    /// Runs `work` on the engine's thread, and waits for a turn after which `ended` holds and `status` is fresh.
    void call(std::function<void(Engine&)> work, Ended ended = {}, const std::stop_token& stop = {});
    /// `Engine::act`. It also waits until no job is being cancelled, as far as the engine can go on.
    template <class T, class... Parameters>
    Result<T> act(Result<T> (JobActions::*action)(Parameters...), std::type_identity_t<Parameters>... arguments) {
        std::optional<Result<T>> answer;
        call([&](Engine& engine) { answer = engine.act(action, arguments...); },
             [](const Engine& engine) { return !engine.isCancelling() || engine.isIdle(); });
        return *std::move(answer);
    }
    /// Makes a request, and waits for its outcome.
    Result<Tick> await(TickRequest request, const std::stop_token& stop = {});
    /// Interrupts all work and runs `change`, which may write anywhere in the tree, even while that is offline. Then
    /// comes `Engine::resumeAfterRestore`, also if `change` failed.
    Result<Tick> restoring(const std::function<Result<>()>& change);

private:
    struct Call {
        std::function<void(Engine&)> work;
        Ended ended;
        bool answered = false;
    };

    Result<Tick> awaitOutcome(const std::function<std::shared_ptr<TickRequest>(Engine&)>& make,
                              const std::stop_token& stop);
    void serve(const std::stop_token& stop);
    /// Publishes the status and answers the calls that have ended. Returns when it wants to be called again.
    Millis report();

    const Clock& clock_;
    const Store& store_;
    const std::function<void()> onChange_;
    ChangeEvents events_;

    std::mutex mutex_;
    std::condition_variable answered_;
    std::vector<Call*> newCalls_;
    std::optional<EngineStatus> status_;

    // The engine's thread owns these.
    Engine engine_;
    std::vector<Call*> openCalls_;
    std::uint64_t reportedSequence_ = 0;
    Millis reportAt_ = 0;
    bool wasIdle_ = false;

    std::jthread thread_;
};

} // namespace intray
