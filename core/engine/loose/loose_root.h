#pragma once

#include "engine/tree/locked_tree.h"
#include "engine/tree/snapshot.h"

#include <map>

namespace intray {

/// A file or directory that is in no tick, and why.
struct LooseRoot {
    enum class Kind : std::uint8_t {
        Arriving, ///< In `input`, and not quiet yet, or about to be noted. What is recorded of it stays.
        Ready,    ///< In `input` and ready, but its folder notes nothing now. It is taken whole or not at all.
        Ignored,  ///< By its name, with all that is in it.
        Unseen,   ///< A directory that cannot be scanned, with all that is in it.
        Changed,  ///< In a resting folder, by itself. It may be as history has it after all.
    };

    Kind kind = Kind::Arriving;
    /// For what is ready: the stamp with which it was found ready, and whether a write to it has had no close yet.
    std::optional<Stamp> stamp;
    bool writeSeen = false;

    bool operator==(const LooseRoot&) const = default;
};

using LooseRoots = std::map<Place, LooseRoot>;

} // namespace intray
