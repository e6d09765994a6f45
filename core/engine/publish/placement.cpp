#include "engine/publish/placement.h"

#include "base/fitting_name.h"
#include "store/tree.h"

#include <cerrno>

namespace intray {
namespace {

constexpr std::size_t mostTwinsRemembered = 4096;

bool isClosedToUs(const Error& error) {
    return error.errorNumber == EACCES;
}

Path withFittedName(const Path& path, int step) {
    return join(parentOf(path), fittedName(nameOf(path), step));
}

} // namespace

Result<Path> Placement::prepare(const Path& root, const Path& directory, SyncSet& unsynced) {
    if (directory.empty())
        return directory;
    const Path key = join(root, directory);
    if (const auto known = prepared_.find(key); known != prepared_.end())
        return known->second;
    INTRAY_LET(const Path parent, prepare(root, Path(parentOf(directory)), unsynced));
    for (int step = 0;; ++step) {
        auto chosen = prepareOne(root, join(parent, fittedName(nameOf(directory), step)), unsynced);
        if (chosen)
            return prepared_[key] = *chosen;
        if (isClosedToUs(chosen.error()) ||
            (chosen.is(ErrorKind::NotFound) && !parent.empty() && !fs_.stat(join(root, parent))))
            return join(parent, nameOf(directory));
        if (step == lastFitting || isMachinesFault(chosen.error()))
            return chosen;
    }
}

Result<Path> Placement::prepareOne(const Path& root, const Path& wanted, SyncSet& unsynced) {
    for (std::size_t twin = 0;; ++twin) {
        Path chosen = twinOf(wanted, twin);
        const Path path = join(root, chosen);
        const auto stat = fs_.stat(path);
        if (reserved_.contains(path) || (stat && stat->kind != FileKind::Directory))
            continue;
        if (!stat)
            INTRAY_TRY(fs_.makeDirectory(path));
        unsynced.addDirectory(parentOf(path));
        return chosen;
    }
}

bool Placement::isFree(const Path& root, const Path& path, bool withNote) const {
    const Path absolute = join(root, path);
    if (reserved_.contains(absolute) || fs_.stat(absolute))
        return false;
    return !withNote || (noteNameFor(path) != path && isFree(root, noteNameFor(path), false));
}

Path Placement::freeName(const Path& root, const Path& wanted, bool withNote, const Path& scratch) {
    for (int step = 0;; ++step) {
        Path path = freeTwin(root, withFittedName(wanted, step), withNote);
        if (step == lastFitting || (takesName(fs_, scratch, nameOf(path)) &&
                                    (!withNote || takesName(fs_, scratch, nameOf(noteNameFor(path))))))
            return path;
    }
}

Result<Path> Placement::moveToFreeName(const Path& from, const Path& root, const Path& wanted, SyncSet& unsynced) {
    INTRAY_TRY(fs_.stat(from));
    forgetDirectories();
    INTRAY_LET(Path directory, prepare(root, Path(parentOf(wanted)), unsynced));
    for (int step = 0;;) {
        Path path = freeTwin(root, join(directory, fittedName(nameOf(wanted), step)), false);
        const auto moved = fs_.rename(from, join(root, path));
        if (moved) {
            unsynced.addDirectory(join(root, directory));
            return path;
        }
        if (moved.is(ErrorKind::Exists) && fs_.stat(join(root, path)))
            continue;
        if (!directory.empty() && (isClosedToUs(moved.error()) || !fs_.stat(join(root, directory))))
            directory = Path(parentOf(directory));
        else if (isMachinesFault(moved.error()) || isClosedToUs(moved.error()) || step++ == lastFitting)
            return moved.error();
    }
}

Path Placement::freeTwin(const Path& root, const Path& wanted, bool withNote) {
    if (isFree(root, wanted, withNote))
        return wanted;
    if (lastTwins_.size() >= mostTwinsRemembered)
        lastTwins_.clear();
    const auto isTaken = [&](std::size_t twin) { return !isFree(root, twinOf(wanted, twin), withNote); };
    // From the last twin given, strides double until one lands free, and then halve back to the edge.
    std::size_t& last = lastTwins_[join(root, wanted)];
    std::size_t taken = last > 0 && isTaken(last) ? last : 0;
    std::size_t free = taken + 1;
    for (std::size_t stride = 1; isTaken(free); stride *= 2) {
        taken = free;
        free += stride;
    }
    while (free - taken > 1) {
        const std::size_t middle = taken + (free - taken) / 2;
        (isTaken(middle) ? taken : free) = middle;
    }
    last = free;
    return twinOf(wanted, free);
}

} // namespace intray
