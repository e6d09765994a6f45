#pragma once

#include "store/entry.h"

namespace intray {

/// The file in a tree that names its store.
inline constexpr std::string_view markerName = ".intray";
/// Names that begin so are Intray's own wherever they lie in a tree: never a job, and never history. A file copied
/// into a folder under such a name and then renamed is never seen half-written.
inline constexpr std::string_view ownPrefix = ".intray-";
inline constexpr std::string_view ownDraftName = ".intray-draft";

/// The note beside a failed source has the source's name, and this.
inline constexpr std::string_view noteSuffix = "_fail";

/// `NAME_fail`, shortened if it must be.
inline Path noteNameFor(std::string_view path) {
    return join(parentOf(path), fitName(nameOf(path), noteSuffix));
}

inline Path folderPath(const Path& tree, Folder folder) {
    return join(tree, folderName(folder));
}

/// Creates what is missing of a tree and its five folders, and marks it as this store's, durably.
Result<> createTree(FileSystem& fs, const Path& tree, const std::string& storeId);
/// The id of the store that a tree's marker names; `NotFound` if it has no marker.
Result<std::string> readMarker(FileSystem& fs, const Path& tree);

} // namespace intray
