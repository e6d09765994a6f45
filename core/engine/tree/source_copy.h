#pragma once

#include "engine/tree/snapshot.h"

namespace intray {

/// Copies a source to a free path in a hidden directory on another mount, as a move would leave it, not synced. Names
/// in it that this disk refuses are made to fit. Returns the copy as it is there. Nothing is left if it fails.
Result<Snapshot> copySource(FileSystem& fs, const Path& from, const Path& to, const Snapshot& source,
                            const std::stop_token& stop = {});

} // namespace intray
