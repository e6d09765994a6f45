#pragma once

#include "engine/loose/loose_files.h"
#include "engine/tree/strays.h"
#include "engine/tree/tree_monitor.h"

namespace intray {

/// Moves sources between `input` and `stage`, and puts those moves into a tick.
class Staging {
public:
    Staging(SessionState& state, Intake& intake, LooseFiles& loose, TreeMonitor& monitor, StraySweeper& strays)
        : state_(state), intake_(intake), loose_(loose), monitor_(monitor), strays_(strays) {}

    /// Claims what the scheduler chooses. Without `all`, only cancelled jobs.
    Result<> claim(TickDraft& draft, bool all);
    /// Puts back a job that is staged, or whose attempt did not end it.
    Result<> putBack(TickDraft& draft, LiveJob& live);

private:
    /// False if the job has left the queue instead.
    Result<bool> claimOne(TickDraft& draft, LiveJob& live);
    void postpone(LiveJob& live, const Error& error);

    SessionState& state_;
    Intake& intake_;
    LooseFiles& loose_;
    TreeMonitor& monitor_;
    StraySweeper& strays_;
};

} // namespace intray
