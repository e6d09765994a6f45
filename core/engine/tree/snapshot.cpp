#include "engine/tree/snapshot.h"

#include "base/files.h"
#include "base/resources.h"
#include "store/file_access.h"
#include "store/file_content.h"

#include "base/errors.h"

namespace intray {
namespace {

class Outliner {
public:
    Outliner(FileSystem& fs, const Path& root) : fs_(fs), root_(root) {}

    Result<Snapshot> run() {
        INTRAY_LET(snapshot_.file, describe(root_));
        if (snapshot_.file.kind != FileKind::Directory)
            return std::move(snapshot_);
        const auto walked = descend({}, 1);
        if (walked.is(ErrorKind::NotFound))
            return walked.error().as(ErrorKind::Busy);
        if (!walked && isShortage(walked.error()))
            return walked.error();
        if (!walked) {
            snapshot_.flaw = walked.error().message;
            snapshot_.file.keeping = Keeping::Unreadable;
            snapshot_.members.clear();
        }
        return std::move(snapshot_);
    }

private:
    Result<FileState> describe(const Path& path) {
        INTRAY_LET(const Stat stat, fs_.stat(path));
        FileState state = stateOf(stat);
        snapshot_.changed = std::max(snapshot_.changed, stat.changed);
        if (stat.kind == FileKind::Link) {
            INTRAY_LET(state.target, fs_.readLink(path));
        }
        if (snapshot_.flaw.empty() && stat.kind == FileKind::Link)
            snapshot_.flaw = messageOf(Cause::SourceIsLink, nameOf(path));
        if (snapshot_.flaw.empty() && stat.kind == FileKind::Special)
            snapshot_.flaw = messageOf(Cause::SourceIsSpecial, nameOf(path));
        return state;
    }

    Result<> descend(const Path& directory, std::size_t depth) {
        INTRAY_LET(const auto names, listNames(fs_, join(root_, directory)));
        if (depth > maxFolderDepth && !names.empty())
            return errorOf(Cause::SourceTooDeep, maxFolderDepth);
        if (snapshot_.members.size() + names.size() > maxFolderMembers)
            return errorOf(Cause::SourceTooMany, maxFolderMembers);
        for (const Path& name : names) {
            const Path relative = join(directory, name);
            INTRAY_LET(const FileState state, describe(join(root_, relative)));
            snapshot_.file.size += state.size;
            snapshot_.members.push_back({relative, state});
            if (state.kind == FileKind::Directory)
                INTRAY_TRY(descend(relative, depth + 1));
        }
        return {};
    }

    FileSystem& fs_;
    const Path& root_;
    Snapshot snapshot_;
};

} // namespace

FileState stateOf(const Stat& stat) {
    const bool file = stat.kind == FileKind::File;
    return {.kind = stat.kind,
            .size = file ? stat.size : 0,
            .mode = stat.mode,
            .modified = stat.modified,
            .inode = stat.inode,
            .owner = stat.owner,
            .sparse = file && stat.sparse,
            .changed = file ? stat.changed : 0};
}

Stamp stampOf(const Snapshot& snapshot) {
    Stamp stamp;
    snapshot.each([&](const Path& path, const FileState& file) {
        const bool directory = file.kind == FileKind::Directory;
        const std::array<std::uint64_t, 4> facts{static_cast<std::uint64_t>(file.kind), file.mode,
                                                 directory ? 0 : file.size,
                                                 directory ? 0 : static_cast<std::uint64_t>(file.modified)};
        // Sums, so that the order of the members does not count.
        const std::uint64_t name = checksum(path);
        stamp.looks += checksum({reinterpret_cast<const char*>(facts.data()), sizeof facts}, name);
        stamp.inodes += checksum({reinterpret_cast<const char*>(&file.inode), sizeof file.inode}, name);
        stamp.changes += static_cast<std::uint64_t>(file.changed);
    });
    return stamp;
}

bool looksAlike(const FileState& a, const FileState& b) {
    return a.kind == b.kind && a.mode == b.mode &&
           (a.kind == FileKind::Directory || (a.size == b.size && a.modified == b.modified));
}

bool sameContent(const Snapshot& a, const Snapshot& b) {
    return sameBytes(a.file, b.file) && std::ranges::equal(a.members, b.members, [](const Member& x, const Member& y) {
               return x.path == y.path && sameBytes(x.file, y.file);
           });
}

bool sameBytesThroughout(const Snapshot& a, const Snapshot& b) {
    const auto hashesOf = [](const Snapshot& snapshot) {
        std::multiset<std::optional<Hash>> hashes;
        snapshot.each([&](const Path&, const FileState& file) { hashes.insert(file.hash); });
        return hashes;
    };
    return hashesOf(a) == hashesOf(b);
}

bool sameAccess(const Snapshot& recorded, const Snapshot& now) {
    return keepsAccess(recorded.file, now.file) &&
           std::ranges::equal(recorded.members, now.members, keepsAccess, &Member::file, &Member::file);
}

bool isPlain(const Snapshot& snapshot) {
    return !snapshot.any([](const Path&, const FileState& file) {
        return file.kind > FileKind::Directory || file.keeping == Keeping::Unreadable;
    });
}

bool isStored(const Snapshot& snapshot) {
    return !snapshot.any([](const Path&, const FileState& file) { return file.keeping != Keeping::Stored; });
}

Result<Snapshot> outline(FileSystem& fs, const Path& path) {
    return Outliner(fs, path).run();
}

void addToSync(SyncSet& set, const Path& path, const Snapshot& snapshot) {
    set.addDirectory(parentOf(path));
    snapshot.each([&](const Path& relative, const FileState& file) {
        if (file.kind == FileKind::File)
            set.addFile(join(path, relative), file.size);
        else if (file.kind == FileKind::Directory)
            set.addDirectory(join(path, relative));
    });
}

Result<bool> pinContent(Contents& contents, const Snapshot& snapshot, Pins& pins) {
    Result<bool> whole = true;
    snapshot.any([&](const Path&, const FileState& file) {
        if (file.keeping != Keeping::Stored)
            return false;
        const auto blobs = blobsOf(contents, file);
        if (!blobs)
            whole = false;
        for (std::size_t n = 0; blobs && n < blobs->size() && whole; ++n)
            if (auto pinned = contents.pin((*blobs)[n], pins); !pinned || !*pinned)
                whole = std::move(pinned);
        return !whole;
    });
    return whole;
}

} // namespace intray
