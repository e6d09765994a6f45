#pragma once

#include "base/sync_set.h"
#include "store/entry.h"

#include <unordered_set>

namespace intray {

/// The directories that a restore writes in. They stay open to their owner while it works, and get their own
/// permissions and times at the end, so that a read-only one can be filled.
class RestoreDirectories {
public:
    explicit RestoreDirectories(FileSystem& fs) : fs_(fs) {}

    /// Makes what is missing of `relative` below `root`, the last of it no more open to others than `mode`. It never
    /// goes through a link.
    Result<> open(const Path& root, std::string_view relative, std::uint32_t mode = 0777);
    /// What a directory is to be like in the end.
    void settleAs(const Path& path, const FileState& state) { finals_[path] = state; }
    Result<> settle(SyncSet& unsynced);

private:
    FileSystem& fs_;
    std::unordered_set<Path> opened_;
    std::map<Path, FileState> finals_; ///< A time of 0 is left as it is.
    std::vector<Path> made_;
};

} // namespace intray
