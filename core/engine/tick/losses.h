#pragma once

#include "engine/tick/tick_draft.h"

namespace intray {

struct LossSigns {
    PerFolder<bool> vanished{};
    /// Removals from `output` and `input` that are further apart than this are not one run.
    Millis pause = 0;
    /// Nor do such runs reach back before this tick, at which the engine began to watch.
    Tick watchedSince = 0;
};

/// Marks a loss in the draft if a folder vanished or the draft empties `preserve`, or extends one that is under way.
Result<> reviewLosses(TickDraft& draft, const LossSigns& signs);

/// Closes the open losses that `which` picks.
Result<> closeLosses(TickDraft& draft, LossState state, const std::function<bool(const Loss&)>& which);

} // namespace intray
