#pragma once

#include "store/commit.h"

#include <memory>

namespace intray {

/// A step, a recording, or a recording of the loose files alone, which takes several turns. The engine's thread alone
/// touches it.
struct TickRequest {
    enum class Kind : std::uint8_t { Step, Record, RecordLoose };

    Kind kind = Kind::Step;
    std::optional<MarkKind> mark;
    /// Set when it has ended. Whoever no longer wants it sets it too.
    std::optional<Result<Tick>> outcome;
};

} // namespace intray
