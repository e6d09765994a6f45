#pragma once

#include "engine/status.h"
#include "settings/settings.h"
#include "store/store.h"

namespace intray {

struct RunnerOptions {
    /// Paused from the start, whatever `enabled` says, until `release`. This is also how to retry or record once
    /// without processing anything.
    bool pausedForRun = false;
    /// Called on the engine's threads after a commit or a change of status. It must be quick, and must not call back.
    std::function<void()> onChange;
};

/// Works one tree on threads of its own, from construction, which begins with recovery, to destruction, which stops
/// promptly and puts interrupted jobs back. It alone commits to the store and reopens it, and it gets over failed
/// writes by itself. Every method is safe on any thread; those that return a `Result` wait for the engine.
class EngineThread {
public:
    /// `fs`, `clock` and `store` must outlive it.
    EngineThread(FileSystem& fs, const Clock& clock, Store& store, Settings settings, RunnerOptions options = {});
    ~EngineThread();

    /// The first call waits until the tree has been looked at, so the state is never a guess.
    EngineStatus status() const;

    /// Applies edited settings, and waits until `status` reflects them. Another `path` or `store.directory` needs
    /// another runner.
    void apply(Settings settings);
    /// Looks at `input` afresh. Once it returns, `idle` takes in everything that was dropped before the call.
    void refresh();
    /// Ends `RunnerOptions::pausedForRun`.
    void release();
    /// Tells it that the backup holds every commit up to `sequence`. Strict mode and pinned content depend on it.
    void backupReached(std::uint64_t sequence);

    /// Waits until the files now in `input` are ready and the running jobs have ended, then makes one tick if there is
    /// anything to put in it. Returns the newest tick, with its renames done.
    Result<Tick> step(const std::stop_token& stop = {});
    /// Looks at all five folders afresh and records them as they are, without waiting `wait_ms`. A paused folder
    /// claims nothing. A `Restore` mark always gets a tick, and what is found missing then is no loss.
    Result<Tick> record(std::optional<MarkKind> mark = {}, const std::stop_token& stop = {});
    /// Records the loose files as they are, for the backup. It makes no tick.
    Result<Tick> recordLoose(const std::stop_token& stop = {});

    /// Each of these skips jobs that it does not apply to, and returns those that it took.
    Result<std::vector<JobId>> retry(const std::vector<JobId>& jobs);
    /// A waiting or running job fails, with a note that says it was cancelled.
    Result<std::vector<JobId>> cancel(const std::vector<JobId>& jobs);
    Result<std::vector<JobId>> moveToFront(const std::vector<JobId>& jobs);
    Result<> closeLoss(Tick loss, LossState state);

    /// Interrupts all work and runs `change`, which may write anywhere in the tree, even while that is offline. Then
    /// it recovers and does `record(MarkKind::Restore)`, also if `change` failed. A file put in `input` with the name
    /// and bytes of an unfinished job continues that job. A `returned` job whose hidden results are gone counts as
    /// published.
    Result<Tick> restoring(const std::function<Result<>()>& change);

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

} // namespace intray
