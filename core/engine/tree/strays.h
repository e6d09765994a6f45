#pragma once

#include "engine/intake/intake.h"
#include "engine/session_state.h"

namespace intray {

/// Moves what lies in `stage` and is no job's source to `input`, and removes the empty directories of mirrored paths.
/// What `exclude` names stays.
class StraySweeper {
public:
    StraySweeper(const SessionState& state, Intake& intake) : state_(state), intake_(intake) {}

    void askForSweep() { asked_ = true; }
    /// A command may leave files beside its source. In `input` they would be processed, and leave more, so the next
    /// sweep's strays go to `failure`, each with a note.
    void noteCommand() { commandRan_ = true; }
    /// It waits until no job is in `stage`.
    Result<> sweepIfAsked();
    Result<> sweep();

private:
    Result<> clear(const Path& directory);
    Result<> evict(const Path& name);

    const SessionState& state_;
    Intake& intake_;
    bool asked_ = false;
    bool commandRan_ = false;
};

} // namespace intray
