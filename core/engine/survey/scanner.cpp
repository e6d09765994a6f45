#include "engine/survey/scanner.h"

#include "base/files.h"
#include "engine/tree/snapshot.h"

namespace intray {
namespace {

/// Watches are shared by all of a user's programs, so directories past this many are polled.
constexpr std::size_t mostWatched = 8192;
/// A job's folder may be as deep as any, below a dated or mirrored path.
constexpr std::size_t deepestWalk = 2 * maxFolderDepth;

std::uint64_t fingerprint(const Path& path, const FileState& file) {
    return checksum(path, stampOf({file}).looks);
}

} // namespace

std::int64_t Scanner::timeOf(const Place& directory) const {
    const auto stat = env_.fs.stat(join(tree_.path(directory.first, directory.second), "."));
    return stat ? stat->modified : 0;
}

Result<ScanReport> Scanner::scan(std::set<Place> directories, bool changedToo, Span unwatched,
                                 const std::stop_token& stop) {
    report_ = {};
    unwatched_ = unwatched;
    if (changedToo)
        for (const auto& [directory, time] : times_)
            if (!stop.stop_requested() && timeOf(directory) != time)
                directories.insert(directory);
    const Place* last = nullptr;
    for (const Place& directory : directories) {
        if (last != nullptr && last->first == directory.first && isWithin(directory.second, last->second))
            continue;
        INTRAY_TRY(scanOne(directory, stop));
        report_.walked.push_back(directory);
        last = &directory;
    }
    return std::move(report_);
}

Result<> Scanner::scanOne(const Place& directory, const std::stop_token& stop) {
    const Folder folder = directory.first;
    const Path& path = directory.second;
    for (auto at = times_.lower_bound(directory);
         at != times_.end() && at->first.first == folder && at->first.second.starts_with(path);)
        at = isWithin(at->first.second, path) ? times_.erase(at) : std::next(at);
    const auto stat = env_.fs.stat(tree_.path(folder, path));
    if (path.empty() || (stat && stat->kind == FileKind::Directory)) {
        INTRAY_TRY(env_.store.history().visitBelow(folder, path, [&](const Entry& entry) {
            recorded_.push_back(fingerprint(entry.path, entry.file));
            return !stop.stop_requested();
        }));
        std::ranges::sort(recorded_);
        INTRAY_TRY(walk(directory, static_cast<std::size_t>(std::ranges::count(path, '/')), stop));
        recorded_ = std::vector<std::uint64_t>();
    }
    auto seen = std::exchange(seen_, {});
    std::ranges::sort(seen);
    INTRAY_TRY(env_.store.history().visitBelow(folder, path, [&](const Entry& entry) {
        if (!std::ranges::binary_search(seen, checksum(entry.path)))
            report_.suspects.emplace_back(folder, entry.path);
        return !stop.stop_requested();
    }));
    return stop.stop_requested() ? cancelled() : Result<>();
}

Result<> Scanner::walk(const Place& directory, std::size_t depth, const std::stop_token& stop) {
    const Folder folder = directory.first;
    const bool watched = times_.size() < mostWatched && tree_.watch(folder, directory.second);
    times_[directory] = timeOf(directory);
    std::vector<Path> inner;
    // What cannot be listed is not seen, so its entries become suspects, and each is then looked for by name.
    const auto listed = env_.fs.list(tree_.path(folder, directory.second), [&](std::string_view name, FileKind) {
        if (isOwnName(name))
            return true;
        Path path = join(directory.second, name);
        const auto stat = env_.fs.stat(tree_.path(folder, path));
        if (!stat && !stat.is(ErrorKind::NotFound))
            report_.unseen.push_back(directory);
        if (!stat)
            return true;
        seen_.push_back(checksum(path));
        if (stat->kind == FileKind::Directory && depth < deepestWalk)
            inner.push_back(path);
        else if (stat->kind == FileKind::Directory)
            report_.unseen.emplace_back(folder, path);
        if (!std::ranges::binary_search(recorded_, fingerprint(path, stateOf(*stat))))
            report_.suspects.emplace_back(folder, std::move(path));
        else if (stat->changed >= unwatched_.from && stat->changed < unwatched_.until)
            report_.touched.emplace_back(folder, std::move(path));
        return !stop.stop_requested();
    });
    if (!listed && !listed.is(ErrorKind::NotFound))
        report_.unseen.push_back(directory);
    report_.blind = report_.blind || (listed && !watched);
    for (Path& path : inner)
        INTRAY_TRY(stop.stop_requested() ? cancelled() : walk({folder, std::move(path)}, depth + 1, stop));
    return {};
}

} // namespace intray
