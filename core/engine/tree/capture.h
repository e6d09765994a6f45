#pragma once

#include "engine/env.h"
#include "engine/tree/snapshot.h"

namespace intray {

struct CaptureOptions {
    /// More bytes than this are only hashed.
    std::uint64_t largestStored = 0;
    /// Without it, a store that has no room gives `NoSpace`.
    bool hashWhenFull = true;
    /// Fail if a lease shows that a file is open for writing.
    bool mindLeases = false;
    /// Fail unless a lease shows that it is not.
    bool writeSeen = false;
    Pins* pins = nullptr;
    std::stop_token stop;
};

/// Reads the attributes of an outline, hashes those of its files that have no hash yet, and gives their bytes to the
/// store. A file that cannot be read becomes a flaw.
/// `Busy` if anything differs from the outline by the end, or is open for writing.
Result<> readOutline(const EngineEnv& env, const Path& path, Snapshot& snapshot, const CaptureOptions& options);
/// `outline`, then `readOutline`. If only a date changed meanwhile it tries once more, since a network share may set
/// the date after the file is closed.
Result<Snapshot> capture(const EngineEnv& env, const Path& path, const CaptureOptions& options);

} // namespace intray
