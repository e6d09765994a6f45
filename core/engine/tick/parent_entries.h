#pragma once

#include "engine/tick/tick_draft.h"
#include "engine/tree/locked_tree.h"

namespace intray {

/// Gives each directory above a path an entry, if it has none. Returns the listed one among them, if any.
Result<std::optional<Entry>> recordParents(TickDraft& draft, FileSystem& fs, const LockedTree& tree, Folder folder,
                                           const Path& path);

} // namespace intray
