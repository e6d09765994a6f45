#pragma once

#include "base/file_system.h"

#include <map>
#include <set>
#include <vector>

namespace intray {

/// Gathers files and directories that must become durable, and syncs them in the cheapest way that is safe: many
/// with one sync of their file system, unless that would wait for much of other programs' data, and else one by one.
class SyncSet {
public:
    /// A file's bytes and its name.
    void addFile(const Path& path, std::uint64_t size = 0);
    /// The names in a directory.
    void addDirectory(std::string_view path);
    /// A rename.
    void addMove(std::string_view from, std::string_view to);
    void add(SyncSet other);
    /// A file, or a directory and all that is in it.
    Result<> addTree(FileSystem& fs, const Path& path);
    bool empty() const { return directories_.empty(); }

    /// Syncs all that was added and forgets it. What has gone meanwhile is no error.
    Result<> flush(FileSystem& fs);

private:
    std::map<Path, std::vector<Path>, std::less<>> directories_;
    std::size_t files_ = 0;
    std::uint64_t bytes_ = 0;
};

} // namespace intray
