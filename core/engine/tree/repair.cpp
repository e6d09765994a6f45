#include "engine/tree/repair.h"

#include "base/errors.h"
#include "base/files.h"
#include "store/file_access.h"
#include "store/file_content.h"

namespace intray {

Result<> Repair::make(const FileState& file, const Path& path) const {
    if (file.kind == FileKind::Directory && file.keeping != Keeping::Unreadable) {
        FileState open = file;
        open.mode |= 0700;
        INTRAY_TRY(env_.fs.makeDirectory(path, open.mode));
        applyAccess(env_.fs, path, open);
        return {};
    }
    if (file.kind == FileKind::Link)
        return env_.fs.makeLink(file.target, path);
    if (file.kind != FileKind::File)
        return errorOf(Cause::NoStoredCopy);
    return writeContent(env_.fs, env_.store.contents(), file, path);
}

Result<> Repair::makeAll(const Path& path) const {
    return tryEach(snapshot_,
                   [&](const Path& relative, const FileState& file) { return make(file, join(path, relative)); });
}

Result<> Repair::place(const Path& path, Replace replace, const std::function<Result<>(const Path&)>& write) const {
    FileSystem& fs = env_.fs;
    // A result that waits on another mount is mended in its own hidden directory.
    const Path directory(isOwnName(nameOf(parentOf(path))) ? parentOf(path) : tree_.work());
    const Path hidden = join(directory, "repair-" + randomName());
    const auto placed = [&]() -> Result<> {
        INTRAY_TRY(write(hidden));
        INTRAY_LET(const Snapshot written, outline(fs, hidden));
        SyncSet unsynced;
        addToSync(unsynced, hidden, written);
        INTRAY_TRY(unsynced.flush(fs));
        INTRAY_TRY(tree_.check());
        INTRAY_TRY(makeDirectories(fs, Path(parentOf(path))));
        INTRAY_TRY(fs.rename(hidden, path, replace));
        return fs.sync(Path(parentOf(path)));
    }();
    if (!placed)
        (void)removeTree(fs, hidden);
    return placed;
}

Result<bool> Repair::putBack(const Path& path) const {
    if (env_.fs.stat(path).is(ErrorKind::NotFound)) {
        INTRAY_TRY(place(path, Replace::No, [&](const Path& hidden) { return makeAll(hidden); }));
        return true;
    }
    bool missed = false;
    for (const Member& member : snapshot_.members) {
        const Path target = join(path, member.path);
        const auto parent = env_.fs.stat(Path(parentOf(target)));
        if (!parent || parent->kind != FileKind::Directory)
            break; // It was changed, not just emptied, and nothing is written through a link.
        if (!env_.fs.stat(target).is(ErrorKind::NotFound))
            continue;
        INTRAY_TRY(place(target, Replace::No, [&](const Path& hidden) { return make(member.file, hidden); }));
        missed = true;
    }
    return missed;
}

Result<bool> Repair::wasCut(const Path& path, const FileState& file, Suspicion suspicion) const {
    if (file.kind != FileKind::File || file.keeping != Keeping::Stored)
        return false;
    const auto stat = env_.fs.stat(path);
    if (!stat || stat->kind != FileKind::File || stat->size > file.size)
        return false;
    if (suspicion == Suspicion::Untouched &&
        (stat->inode != file.inode || stat->modified > file.modified || stat->size == file.size))
        return false;
    const auto opened = env_.fs.open(path, Open::Read);
    if (!opened)
        return false;
    bool lacks = stat->size < file.size;
    std::string found;
    const auto compared =
        readContent(env_.store.contents(), file, [&](std::uint64_t offset, std::string_view kept) -> Result<> {
            found.resize(kept.size());
            INTRAY_LET(const std::size_t count, (*opened)->read(offset, found));
            if (kept == found)
                return {};
            lacks = true;
            const auto isRemnant = [](char onDisk, char stored) { return onDisk == stored || onDisk == 0; };
            const auto end = found.begin() + static_cast<std::ptrdiff_t>(count);
            return std::equal(found.begin(), end, kept.begin(), isRemnant) ? Result<>()
                                                                           : errorOf(Cause::FileNoLongerAsItWas, path);
        });
    return compared && lacks;
}

Result<bool> Repair::mend(const Path& path, Suspicion suspicion) const {
    bool mended = false;
    INTRAY_TRY(tryEach(snapshot_, [&](const Path& relative, const FileState& file) -> Result<> {
        const Path target = join(path, relative);
        INTRAY_LET(const bool cut, wasCut(target, file, suspicion));
        if (!cut)
            return {};
        mended = true;
        return place(target, Replace::Yes, [&](const Path& hidden) { return make(file, hidden); });
    }));
    return mended;
}

Result<> writeAgain(FileSystem& fs, const Path& path) {
    return walk(fs, path, [&](const Path& relative, const Stat& stat) -> Result<> {
        const Path each = join(path, relative);
        if (stat.kind != FileKind::File)
            return {};
        if (const auto probe = fs.open(each, Open::Read); !probe || (*probe)->writers() != Writers::None)
            return {};
        const auto file = fs.open(each, Open::Write);
        if (!file)
            return {};
        std::string piece;
        for (std::uint64_t offset = 0; offset < stat.size; offset += MiB) {
            piece.resize(std::min(MiB, stat.size - offset));
            INTRAY_LET(const std::size_t count, (*file)->read(offset, piece));
            INTRAY_TRY((*file)->write(offset, std::string_view(piece).substr(0, count)));
        }
        (void)(*file)->setModified(stat.modified);
        return {};
    });
}

} // namespace intray
