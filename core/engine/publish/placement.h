#pragma once

#include "base/sync_set.h"
#include "engine/publish/reserved_names.h"

#include <unordered_map>

namespace intray {

/// Finds free names in a directory, fitted to its disk: the name that is wanted, or else its first free twin,
/// which is that name with a number (`a_1.txt`).
class Placement {
public:
    Placement(FileSystem& fs, const ReservedNames& reserved) : fs_(fs), reserved_(reserved) {}

    /// Makes a relative directory below `root`, and returns it. A part whose name a file or a link has taken becomes
    /// a twin, and one that the disk refuses is made to fit. One that we may not make is left unmade.
    Result<Path> prepare(const Path& root, const Path& directory, SyncSet& unsynced);
    /// The path, or its first twin that is free. With `withNote`, its note's name is free too.
    /// It is made to fit the disk of `scratch`, a hidden directory on the same mount.
    Path freeName(const Path& root, const Path& wanted, bool withNote, const Path& scratch);
    /// Renames something to such a name at once, and returns that. If its directory is closed to us, it goes to the
    /// nearest above that is not.
    Result<Path> moveToFreeName(const Path& from, const Path& root, const Path& wanted, SyncSet& unsynced);
    /// To be called before each tick, since directories may go at any time.
    void forgetDirectories() { prepared_.clear(); }

private:
    Result<Path> prepareOne(const Path& root, const Path& wanted, SyncSet& unsynced);
    Path freeTwin(const Path& root, const Path& wanted, bool withNote);
    bool isFree(const Path& root, const Path& path, bool withNote) const;

    FileSystem& fs_;
    const ReservedNames& reserved_;
    std::unordered_map<Path, Path> prepared_;
    std::unordered_map<Path, std::size_t> lastTwins_;
};

} // namespace intray
