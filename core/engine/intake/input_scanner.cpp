#include "engine/intake/input_scanner.h"

#include "base/files.h"
#include "engine/intake/paths_below.h"

namespace intray {
namespace {

using enum Hint::Kind;

/// A write whose close is never seen, such as a truncation by path, keeps a file waiting no longer than this.
constexpr Millis longestOpenWrite = oneHour;

std::size_t depthOf(const Path& path) {
    return static_cast<std::size_t>(std::ranges::count(path, '/'));
}

} // namespace

void InputScanner::notice(const Hint& hint) {
    if (hint.kind == Overflow) {
        rescan_ = true;
        for (auto& [path, until] : openWrites_)
            until = std::min(until, env_.clock.steady() + oneMinute);
        return;
    }
    if (isOwnName(hint.path) || isOwnName(nameOf(hint.path)))
        return;
    const bool written = trackWrites(hint);

    const std::size_t slash = hint.path.find('/');
    if (!policy_->mirrors() && hint.directory && (hint.kind == Created || hint.kind == MovedIn))
        watchBelow(hint.path);
    if (!policy_->mirrors() && slash != Path::npos)
        touch(hint.path.substr(0, slash), {.written = true});
    else if (hint.kind != Gone || hasAtOrBelow(candidates_.all(), hint.path) || hasAtOrBelow(ignored_, hint.path))
        touch(hint.path, {written, hint.kind == MovedIn});
}

bool InputScanner::trackWrites(const Hint& hint) {
    const bool movedWhileOpen = std::exchange(openWriteMovedAway_, false) && hint.kind == MovedIn;
    if (hint.kind == Closed)
        return openWrites_.erase(hint.path) > 0;
    if (hint.kind == Written || movedWhileOpen)
        openWrites_[hint.path] = env_.clock.steady() + longestOpenWrite;
    else if (hint.kind == Gone || hint.kind == MovedIn)
        openWriteMovedAway_ = openWrites_.erase(hint.path) > 0 && hint.kind == Gone;
    if (hint.kind == Gone && hint.directory)
        eraseBelow(openWrites_, hint.path);
    return hint.kind == Written || hint.kind == Created;
}

bool InputScanner::sawOpenWrite(const Path& path) const {
    return !openWrites_.empty() && hasAtOrBelow(openWrites_, path);
}

void InputScanner::touch(const Path& path, Touch touch) {
    const auto [found, fresh] = touches_.try_emplace(path);
    if (fresh)
        touchOrder_.push_back(path);
    if (touch.written || touch.renamed)
        found->second = touch;
}

Result<> InputScanner::look() {
    if (std::exchange(rescan_, false)) {
        blind_ = false;
        INTRAY_TRY(scan({}, {}));
    }
    const auto touches = std::exchange(touches_, {});
    for (const Path& path : std::exchange(touchOrder_, {}))
        INTRAY_TRY(examine(path, touches.at(path)));
    std::erase_if(openWrites_, [now = env_.clock.steady()](const auto& write) { return write.second <= now; });
    return {};
}

bool InputScanner::ignores(const Path& path, bool mirrored) const {
    return policy_->filter.excludes(nameOf(path)) || (!mirrored && !policy_->filter.includes(nameOf(path)));
}

Result<> InputScanner::examine(const Path& path, Touch touch) {
    const Path place = tree_.path(Folder::Input, path);
    const auto stat = env_.fs.stat(place);
    const bool directory = stat && stat->kind == FileKind::Directory;
    const bool mirrored = directory && policy_->mirrors();
    const bool ignored = stat && ignores(path, mirrored);

    ignoredRevision_ += ignored_.erase(path) > 0 || ignored ? 1 : 0;
    if (!mirrored || ignored) {
        eraseBelow(ignored_, path);
        candidates_.loseBelow(path);
    }
    if (!stat || mirrored || ignored)
        candidates_.lose(path);
    if (ignored)
        ignored_[path] = {path, directory, stateOf(*stat).size, WaitReason::Ignored};
    if (!stat || ignored)
        return {};
    // What is in a directory that was just made is as old as it looks, whatever happened to the directory.
    if (mirrored)
        return scan(path, {.renamed = touch.renamed});

    // A folder that is being filled is walked once it is quiet, not after each file.
    if (!directory || !touch.written)
        if (const auto found = stat->kind == FileKind::File ? Snapshot{stateOf(*stat)} : outline(env_.fs, place)) {
            readiness_.consider(path, *found, touch);
            return {};
        }
    Candidate& candidate = candidates_.findOrAdd(path);
    candidate.directory = directory;
    readiness_.startOver(candidate);
    return {};
}

Result<> InputScanner::gather(const Path& directory, std::vector<Sighting>& found) {
    blind_ = !tree_.watch(Folder::Input, directory) || blind_;
    std::vector<std::pair<Path, bool>> names;
    INTRAY_TRY(env_.fs.list(tree_.path(Folder::Input, directory), [&](std::string_view name, FileKind kind) {
        if (!isOwnName(name))
            names.emplace_back(join(directory, name), kind == FileKind::Directory);
        return true;
    }));
    for (auto& [path, isDirectory] : names) {
        const bool mirrored = isDirectory && policy_->mirrors();
        if (ignores(path, mirrored)) {
            const auto stat = env_.fs.stat(tree_.path(Folder::Input, path));
            ignored_[path] = {path, isDirectory, stat ? stateOf(*stat).size : 0, WaitReason::Ignored};
            continue;
        }
        // A folder that cannot be entered, or is too deep, is one job, which fails and says so.
        if (mirrored && depthOf(path) < maxFolderDepth && gather(path, found))
            continue;
        if (isDirectory)
            watchBelow(path);
        auto outlined = outline(env_.fs, tree_.path(Folder::Input, path));
        if (outlined)
            found.push_back({std::move(path), *std::move(outlined)});
        else if (outlined.is(ErrorKind::Busy))
            found.push_back({std::move(path), {{FileKind::Directory}}});
        else if (!outlined.is(ErrorKind::NotFound) && directory.empty())
            return outlined.error();
    }
    return {};
}

Result<> InputScanner::scan(const Path& directory, Touch touch) {
    eraseBelow(ignored_, directory);
    std::vector<Sighting> found;
    if (const auto listed = gather(directory, found); !listed && !listed.is(ErrorKind::NotFound)) {
        if (directory.empty())
            return listed;
        rescan_ = true;
    }
    if (!candidates_.all().empty()) {
        std::set<std::string_view> present;
        for (const Sighting& sighting : found)
            present.insert(sighting.path);
        candidates_.loseBelow(directory, present);
    }
    std::vector<const Sighting*> order;
    for (const Sighting& sighting : found)
        order.push_back(&sighting);
    std::ranges::sort(order, [](const Sighting* a, const Sighting* b) {
        return std::tie(a->outline.changed, a->path) < std::tie(b->outline.changed, b->path);
    });
    for (const Sighting* sighting : order)
        readiness_.consider(sighting->path, sighting->outline, touch);
    return {};
}

void InputScanner::watchBelow(const Path& directory) {
    if (env_.watcher == nullptr || depthOf(directory) >= maxFolderDepth ||
        ignores(directory.substr(0, directory.find('/')), false))
        return;
    const bool watched = tree_.watch(Folder::Input, directory);
    std::vector<Path> inner;
    const auto listed = env_.fs.list(tree_.path(Folder::Input, directory), [&](std::string_view name, FileKind kind) {
        if (kind == FileKind::Directory)
            inner.push_back(join(directory, name));
        return true;
    });
    blind_ = blind_ || (listed && !watched);
    for (const Path& path : inner)
        watchBelow(path);
}

} // namespace intray
