#pragma once

#include "base/path.h"

#include <mutex>
#include <unordered_set>

namespace intray {

/// The absolute paths that a commit has promised to results, notes and sources which are not there yet. Safe on any
/// thread.
class ReservedNames {
public:
    void reserve(Path path);
    void release(const Path& path);
    bool contains(const Path& path) const;
    /// Whether a path below a root is reserved, or lies in a folder that is.
    bool covers(const Path& root, std::string_view relative) const;

private:
    mutable std::mutex mutex_;
    std::unordered_set<Path> paths_;
};

} // namespace intray
