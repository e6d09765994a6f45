#pragma once

#include "base/clock.h"
#include "base/file_system.h"
#include "engine/tree/watcher.h"
#include "store/store.h"

#include <functional>
#include <limits>

namespace intray {

class Processor;
struct Machine;

/// The due time of what is never due.
inline constexpr Millis never = std::numeric_limits<Millis>::max();

/// An engine's ways to the outside. Each must outlive the engine.
struct EngineEnv {
    FileSystem& fs;
    const Clock& clock;
    Store& store;
    /// Without one, the engine polls.
    Watcher* watcher = nullptr;
    /// Called from background threads when a turn is due. Without it there are no threads, and all work is done
    /// inside `Engine::turn`, in a repeatable order.
    std::function<void()> wake;
    /// Takes the place of the processor that the settings name.
    std::shared_ptr<Processor> processor;
    /// Without one, the engine shares nothing with other folders. It needs `wake`.
    Machine* machine = nullptr;

    std::size_t threads(std::size_t wanted) const { return wake ? wanted : 0; }
    void askForTurn() const {
        if (wake)
            wake();
    }
};

} // namespace intray
