#pragma once

#include "base/file_system.h"
#include "base/hash.h"

#include <array>

namespace intray {

/// T1 is 1; 0 is before the first.
using Tick = std::uint64_t;
/// From 1; 0 is no job.
using JobId = std::uint64_t;

enum class Folder : std::uint8_t { Input, Stage, Output, Failure, Preserve, Last = Preserve };

inline constexpr std::array allFolders{Folder::Input, Folder::Stage, Folder::Output, Folder::Failure, Folder::Preserve};
/// The folders whose files are at rest: no job works on them.
inline constexpr std::array restingFolders{Folder::Output, Folder::Failure, Folder::Preserve};

template <class T>
using PerFolder = std::array<T, allFolders.size()>;

constexpr std::size_t indexOf(Folder folder) {
    return static_cast<std::size_t>(folder);
}
constexpr bool isResting(Folder folder) {
    return folder >= Folder::Output;
}
/// Its name on disk.
constexpr std::string_view folderName(Folder folder) {
    return PerFolder<std::string_view>{"input", "stage", "output", "failure", "preserve"}[indexOf(folder)];
}

enum class Keeping : std::uint8_t {
    Stored,     ///< Its content went to the store, which may have dropped it since.
    HashedOnly, ///< It was too large for the store, or the store had no room.
    Unreadable, ///< It has no hash.
    Last = Unreadable,
};

/// A file, directory or link as it was at one moment.
struct FileState {
    FileKind kind = FileKind::File;
    std::uint64_t size = 0; ///< For a listed directory, of all the files in it.
    std::uint32_t mode = 0;
    std::int64_t modified = 0; ///< Nanoseconds since 1970.
    std::uint64_t inode = 0;
    std::optional<Hash> hash; ///< Of a file that could be read: see store/file_content.h.
    Path target;              ///< Of a link.
    Keeping keeping = Keeping::Stored;
    std::optional<Owner> owner; ///< If it is unset, the attributes are not known either.
    Attributes attributes;
    bool sparse = false;
    std::int64_t changed = 0; ///< The ctime. History keeps it in `input` only, since every move changes it.

    INTRAY_FIELDS(kind, size, mode, modified, inode, hash, target, keeping, owner, attributes, sparse, changed)
    bool operator==(const FileState&) const = default;
};

struct EntryId {
    Folder folder = Folder::Input;
    /// Listed entries are what people see and count: files, and folders that are a job's source or result. The
    /// contents of such a folder are unlisted, and so are directories that only hold things, such as dated subfolders.
    bool listed = true;
    Tick born = 0;
    std::uint32_t number = 0; ///< Among those of the same folder, listing and tick.

    INTRAY_FIELDS(folder, listed, born, number)
    bool operator==(const EntryId&) const = default;
};

/// How an entry left its folder.
enum class Fate : std::uint8_t {
    Here,      ///< It has not.
    Moved,     ///< The engine moved it to another folder.
    Taken,     ///< Someone else removed it.
    Replaced,  ///< It changed, or a result overwrote it; a new entry has its path.
    Discarded, ///< A setting or a retry removed it.
    Forwarded, ///< A result that went to another watched folder; it is born and dies in one tick.
    Last = Forwarded,
};

/// One stay of one path in one of the five folders, from the tick `id.born` until before the tick `died`.
struct Entry {
    EntryId id;
    Path path; ///< Relative to its folder.
    FileState file;
    JobId job = 0;
    bool moved = false; ///< It came from another of the five folders.
    Tick died = 0;      ///< 0 while it is there.
    Fate fate = Fate::Here;

    INTRAY_FIELDS(id, path, file, job, moved, died, fate)
    bool operator==(const Entry&) const = default;
};

/// A *loose* file lies in the five folders and is in no tick: it is ignored, or its folder is paused or throttled. The
/// journal records it beside the ticks, for the backup's sake, as an entry that has this for its `id.number` and the
/// newest tick of that time for `id.born`.
inline constexpr std::uint32_t looseNumber = UINT32_MAX;

inline bool isLoose(const Entry& entry) {
    return entry.id.number == looseNumber;
}

} // namespace intray
