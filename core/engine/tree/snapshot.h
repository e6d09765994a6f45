#pragma once

#include "base/sync_set.h"
#include "store/contents.h"
#include "store/entry.h"

#include <stop_token>

namespace intray {

/// A dropped folder with more files and folders in it than this fails.
inline constexpr std::size_t maxFolderMembers = 250'000;

struct Member {
    Path path; ///< Relative to its folder.
    FileState file;
};

/// A file, or a folder with all in it, as it was at one moment.
struct Snapshot {
    FileState file;
    std::vector<Member> members; ///< A directory before its contents.
    std::int64_t changed = 0;    ///< The latest ctime in it.
    Message flaw;                ///< Why it cannot be processed, if that was found.

    /// Whether `test(relative path, state)` holds for the root or any member.
    template <class Test>
    bool any(Test test) const {
        return test(Path(), file) ||
               std::ranges::any_of(members, [&](const Member& member) { return test(member.path, member.file); });
    }
    /// Calls `visit(relative path, state)` for the root and each member.
    template <class Visit>
    void each(Visit visit) const {
        visit(Path(), file);
        for (const Member& member : members)
            visit(member.path, member.file);
    }
};

/// Calls `step(relative path, state)` for the root and each member of a snapshot, until one fails.
Result<> tryEach(auto& snapshot, auto step) {
    INTRAY_TRY(step(Path(), snapshot.file));
    for (auto& member : snapshot.members)
        INTRAY_TRY(step(member.path, member.file));
    return {};
}

/// Tells that something changed without reading it.
struct Stamp {
    std::uint64_t looks = 0; ///< Of names, kinds, sizes, times and permissions.
    std::uint64_t inodes = 0;
    std::uint64_t changes = 0; ///< Of the ctimes of its files, which a rename of the file itself changes too.

    bool operator==(const Stamp&) const = default;
};

FileState stateOf(const Stat& stat);
Stamp stampOf(const Snapshot& snapshot);
/// Whether one file or directory looks as it did. A directory's time and size do not count.
bool looksAlike(const FileState& a, const FileState& b);
/// Whether both have the same names and bytes.
bool sameContent(const Snapshot& a, const Snapshot& b);
/// Whether both have the same bytes, under whatever names.
bool sameBytesThroughout(const Snapshot& a, const Snapshot& b);
/// Whether the same names have the same owners and attributes.
bool sameAccess(const Snapshot& recorded, const Snapshot& now);
/// Whether it is made only of directories and of files that were read.
bool isPlain(const Snapshot& snapshot);
/// Whether the store was given all its bytes.
bool isStored(const Snapshot& snapshot);

/// Describes something without reading any file. `Busy` if it changes under the walk.
Result<Snapshot> outline(FileSystem& fs, const Path& path);

/// Adds what makes it durable.
void addToSync(SyncSet& set, const Path& path, const Snapshot& snapshot);
/// Pins its content; false if some that was stored is no longer kept.
Result<bool> pinContent(Contents& contents, const Snapshot& snapshot, Pins& pins);

} // namespace intray
