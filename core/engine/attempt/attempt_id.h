#pragma once

#include "store/entry.h"

namespace intray {

/// Tells an attempt from every other in a store's life. An attempt begins only after its job's claim is in the journal,
/// and a restart claims the job anew, so no later engine gives the same id.
struct AttemptId {
    JobId job = 0;
    Tick claim = 0;
    std::uint32_t number = 0; ///< Among those started under that claim, from 1.

    bool operator==(const AttemptId&) const = default;
};

} // namespace intray
