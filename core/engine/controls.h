#pragma once

#include "engine/policy.h"
#include "engine/tick/tick_request.h"
#include "engine/tick/witnessed_clock.h"

#include <atomic>
#include <deque>
#include <set>

namespace intray {

/// What must outlast a session: the settings, the open requests and the clock of ages. The engine owns it.
struct EngineControls {
    const WitnessedClock witnessed;
    SharedPolicy policy;
    bool pausedForRun = false;
    Tick watchedSince = 0; ///< The newest tick when the engine was made.
    std::atomic<std::uint64_t> backedUp = 0;
    std::deque<std::shared_ptr<TickRequest>> requests;
    std::set<Path> unwritten; ///< Sources in `input` whose sync failed: see `writeAgain`.
};

} // namespace intray
