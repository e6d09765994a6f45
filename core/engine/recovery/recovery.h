#pragma once

#include "engine/intake/intake.h"
#include "engine/recovery/start.h"
#include "engine/session_state.h"

namespace intray {

/// Loads the unfinished jobs into the table, brings the tree into line with the phase that each had reached, and clears
/// the hidden directories of all else. What it changes goes into the draft. Afterwards each job is in line, with its
/// source in `input`, or is returned, with `hidden` set for what is still to be renamed.
Result<> recover(SessionState& state, Intake& intake, Start start, TickDraft& draft);

} // namespace intray
