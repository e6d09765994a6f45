#pragma once

#include "backup/content_source.h"
#include "backup/restore_plan.h"

namespace intray {

/// Removes the hidden drafts that a killed restore left in a tree.
Result<> removeDrafts(FileSystem& fs, const Path& tree);

/// Writes the items that a plan says to into a tree's five folders, durably. A file, and a job's folder, gets its
/// name only when it is whole and synced, and never replaces anything. An item that fails is given up; a full disk or a
/// failed sync ends the work, which planning again takes up.
Result<> writeItems(FileSystem& fs, const ContentSource& content, const Path& tree, std::vector<RestoreItem>& items,
                    std::size_t lanes, const Task& task);

} // namespace intray
