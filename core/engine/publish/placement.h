#pragma once

#include "engine/tick/tick_draft.h"
#include "engine/tree/locked_tree.h"

#include <unordered_set>

namespace intray {

/// Chooses the names under which results and sources will appear, and keeps them until they have.
class Placement {
public:
    Placement(FileSystem& fs, const LockedTree& tree) : fs_(fs), tree_(tree) {}

    /// Makes a relative directory below `root`, and returns it. A part whose name a file or a link has taken becomes
    /// a twin, and one that the disk refuses is made to fit. One that we may not make is left unmade.
    Result<Path> prepare(const Path& root, const Path& directory, SyncSet& unsynced);
    /// The path, or its first twin that is free. With `withNote`, its note's name is free too.
    /// It is made to fit the disk of `scratch`, a hidden directory on the same mount.
    Path freeName(const Path& root, const Path& wanted, bool withNote, const Path& scratch);
    /// Renames something to such a name at once, and returns that. If its directory is closed to us, it goes to the
    /// nearest above that is not.
    Result<Path> moveToFreeName(const Path& from, const Path& root, const Path& wanted, bool withNote,
                                SyncSet& unsynced);
    /// To be called before each tick, since directories may go at any time.
    void forgetDirectories() { prepared_.clear(); }

    void reserve(const Path& absolute) { reserved_.insert(absolute); }
    void release(const Path& absolute) { reserved_.erase(absolute); }
    bool isReserved(const Path& absolute) const { return reserved_.contains(absolute); }
    /// Whether a path of a resting folder is, or lies in, something that history has and the disk does not yet.
    bool isPromised(Folder folder, std::string_view path) const;

private:
    Result<Path> prepareOne(const Path& root, const Path& wanted, SyncSet& unsynced);
    Path freeTwin(const Path& root, const Path& wanted, bool withNote);
    bool isFree(const Path& root, const Path& path, bool withNote) const;

    FileSystem& fs_;
    const LockedTree& tree_;
    std::unordered_set<Path> reserved_;
    std::unordered_map<Path, Path> prepared_;
    std::unordered_map<Path, std::size_t> lastTwins_;
};

/// Gives each directory above a path an entry, if it has none. Returns the listed one among them, if any.
Result<std::optional<Entry>> recordHolders(TickDraft& draft, FileSystem& fs, const LockedTree& tree, Folder folder,
                                           const Path& path);

} // namespace intray
