#pragma once

#include "store/commit.h"

namespace intray {

/// A request that takes the engine several turns. Once it is made, the engine's thread alone touches it.
struct TickRequest {
    enum class Kind : std::uint8_t {
        /// Waits until the files now in `input` are ready and the running jobs have ended, then makes one tick if there
        /// is anything to put in it, and does its renames.
        Step,
        /// Looks at all five folders afresh and records them as they are, without waiting `wait_ms`. A paused folder
        /// claims nothing. A `Restore` mark always gets a tick, and what is found missing then is no loss.
        Record,
        /// Records the loose files as they are, for the backup. It makes no tick.
        RecordLoose,
    };

    Kind kind = Kind::Step;
    std::optional<MarkKind> mark;
    /// The newest tick, once the request has ended. Whoever no longer wants it sets an error here.
    std::optional<Result<Tick>> outcome;
};

} // namespace intray
