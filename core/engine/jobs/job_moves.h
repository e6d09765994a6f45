#pragma once

#include "engine/intake/intake.h"
#include "engine/session_state.h"

namespace intray {

/// Lines a job up, and tells the intake whose file lies at its source's path in `input`.
void enqueue(SessionState& state, Intake& intake, LiveJob& live);
/// The same for a job whose source has been moved to a path in `input`, which goes into the draft.
void requeue(SessionState& state, Intake& intake, TickDraft& draft, LiveJob& live, const Path& path);
/// Ends a job in the draft, as its outcome says. With none, it is withdrawn.
void endJob(JobTable& jobs, TickDraft& draft, LiveJob& live);
/// Withdraws the waiting jobs whose sources have left.
void withdrawVanished(JobTable& jobs, TickDraft& draft);

} // namespace intray
