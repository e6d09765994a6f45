#pragma once

#include "engine/attempt/attempt_runner.h"
#include "engine/tree/strays.h"
#include "engine/tree/tree_monitor.h"

namespace intray {

/// Starts the attempts of staged jobs, and takes their results into the job table.
class Dispatcher {
public:
    Dispatcher(SessionState& state, TreeMonitor& monitor, StraySweeper& strays)
        : state_(state), monitor_(monitor), strays_(strays), runner_(state.env, state.tree, state.policy()) {}

    void settingsChanged();
    /// Brings `Conditions::opensAt` up to date. Once `hours` has closed, no further attempt begins.
    void followHours();
    /// Without `all`, only those of cancelled jobs.
    void startAttempts(bool all);
    void collectResults();
    /// Records as running the jobs that have been at work for a moment.
    void recordRunning(TickDraft& draft);
    /// Has the job's attempt end soon, if it has one.
    void interrupt(LiveJob& live);
    void interruptAll() { runner_.interruptAll(); }

    const AttemptRunner& runner() const { return runner_; }

private:
    AttemptSpec specFor(const LiveJob& live) const;
    void take(AttemptResult result);
    void takeSetback(LiveJob& live, const Trouble& trouble);

    SessionState& state_;
    TreeMonitor& monitor_;
    StraySweeper& strays_;
    /// Keeps hidden names apart from those of a history that a restore or a power cut has turned back.
    const std::string hiddenTag_ = randomName().substr(0, 10);
    AttemptRunner runner_;
};

} // namespace intray
