#include "engine/intake/arrivals.h"

#include "base/files.h"

#include <cassert>

namespace intray {
namespace {

/// A write whose close is never seen, such as a truncation by path, holds a file no longer than this.
constexpr Millis longestOpenWrite = oneHour;

std::size_t depthOf(const Path& path) {
    return static_cast<std::size_t>(std::ranges::count(path, '/'));
}

Path prefixFor(const Path& directory) {
    return directory.empty() ? directory : directory + '/';
}

template <class Map>
bool hasAtOrBelow(const Map& map, const Path& path) {
    const Path prefix = prefixFor(path);
    const auto below = map.lower_bound(prefix);
    return map.contains(path) || (below != map.end() && below->first.starts_with(prefix));
}

template <class Map>
void eraseBelow(Map& map, const Path& directory) {
    const Path prefix = prefixFor(directory);
    for (auto at = map.lower_bound(prefix); at != map.end() && at->first.starts_with(prefix);)
        at = map.erase(at);
}

} // namespace

void Arrivals::notice(const Hint& hint) {
    using enum Hint::Kind;
    const Millis now = env_.clock.steady();
    if (hint.kind == Overflow) {
        rescan_ = true;
        for (auto& [path, until] : openWrites_)
            until = std::min(until, now + oneMinute);
        return;
    }
    if (isOwnName(hint.path) || isOwnName(nameOf(hint.path)))
        return;
    bool written = hint.kind == Written || hint.kind == Created;
    const bool carried = std::exchange(carriesWrite_, false);
    if (hint.kind == Written || (hint.kind == MovedIn && carried))
        openWrites_[hint.path] = now + longestOpenWrite;
    else if (hint.kind == Closed)
        written = openWrites_.erase(hint.path) > 0;
    else if (hint.kind == Gone || hint.kind == MovedIn)
        carriesWrite_ = openWrites_.erase(hint.path) > 0 && hint.kind == Gone;
    if (hint.kind == Gone && hint.directory)
        eraseBelow(openWrites_, hint.path);

    const std::size_t slash = hint.path.find('/');
    if (!policy_->mirrors() && hint.directory && (hint.kind == Created || hint.kind == MovedIn))
        watchBelow(hint.path);
    if (!policy_->mirrors() && slash != Path::npos)
        touch(hint.path.substr(0, slash), {Written}, true);
    else if (hint.kind != Gone || hasAtOrBelow(candidates_, hint.path) || hasAtOrBelow(ignored_, hint.path))
        touch(hint.path, hint, written);
}

bool Arrivals::sawWrite(const Path& path) const {
    return hasAtOrBelow(openWrites_, path);
}

void Arrivals::touch(const Path& path, const Hint& hint, bool written) {
    const auto [found, fresh] = touches_.try_emplace(path);
    if (fresh)
        touchOrder_.push_back(path);
    if (written || hint.kind == Hint::Kind::MovedIn)
        found->second = {written, !written};
}

Result<> Arrivals::look() {
    if (std::exchange(rescan_, false)) {
        blind_ = false;
        INTRAY_TRY(scan({}, {}));
    }
    const auto touches = std::exchange(touches_, {});
    for (const Path& path : std::exchange(touchOrder_, {}))
        INTRAY_TRY(examine(path, touches.at(path)));
    INTRAY_TRY(collect());
    const Millis now = env_.clock.steady();
    std::erase_if(openWrites_, [now](const auto& write) { return write.second <= now; });
    while (!timers_.empty() && std::get<0>(*timers_.begin()) <= now)
        promote(*std::get<2>(*timers_.begin()), false);
    return {};
}

bool Arrivals::ignores(const Path& path, bool holder) const {
    return policy_->filter.excludes(nameOf(path)) || (!holder && !policy_->filter.includes(nameOf(path)));
}

Result<> Arrivals::examine(const Path& path, Touch touch) {
    const auto stat = env_.fs.stat(tree_.path(Folder::Input, path));
    const bool directory = stat && stat->kind == FileKind::Directory;
    const bool holder = directory && policy_->mirrors();
    const bool ignored = stat && ignores(path, holder);
    setAsideRevision_ += ignored_.erase(path) > 0 || ignored ? 1 : 0;
    if (!holder || ignored) {
        eraseBelow(ignored_, path);
        loseBelow(path);
    }
    if (const auto known = candidates_.find(path); known != candidates_.end() && (!stat || holder || ignored))
        lose(known);
    if (!stat)
        return {};
    if (ignored) {
        ignored_[path] = {path, directory, stateOf(*stat).size, WaitReason::Ignored};
    } else if (holder) {
        // What is in a directory that was just made is as old as it looks, whatever happened to the directory.
        return scan(path, {false, touch.renamed});
    } else if (stat->kind == FileKind::File) {
        consider(path, {stateOf(*stat)}, touch);
    } else if (const auto found =
                   directory && touch.written ? cancelled() : outline(env_.fs, tree_.path(Folder::Input, path))) {
        consider(path, *found, touch);
    } else {
        // A folder that is being filled is walked once it is quiet, not after each file.
        Item& item = candidateAt(path);
        item.second.stamp.reset();
        item.second.directory = directory;
        item.second.whole = false;
        settle(item);
    }
    return {};
}

Result<> Arrivals::gather(const Path& directory, std::vector<Sighting>& found) {
    const Path place = tree_.path(Folder::Input, directory);
    blind_ = !tree_.watch(Folder::Input, directory) || blind_;
    std::vector<std::pair<Path, bool>> names;
    INTRAY_TRY(env_.fs.list(place, [&](std::string_view name, FileKind kind) {
        if (!isOwnName(name))
            names.emplace_back(join(directory, name), kind == FileKind::Directory);
        return true;
    }));
    for (auto& [path, isDirectory] : names) {
        const bool holder = isDirectory && policy_->mirrors();
        if (ignores(path, holder)) {
            const auto stat = env_.fs.stat(tree_.path(Folder::Input, path));
            ignored_[path] = {path, isDirectory, stat ? stateOf(*stat).size : 0, WaitReason::Ignored};
            continue;
        }
        // A folder that cannot be entered, or is too deep, is one job, which fails and says so.
        if (holder && depthOf(path) < maxFolderDepth && gather(path, found))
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

Result<> Arrivals::scan(const Path& directory, Touch touch) {
    eraseBelow(ignored_, directory);
    std::vector<Sighting> found;
    if (const auto listed = gather(directory, found); !listed && !listed.is(ErrorKind::NotFound)) {
        if (directory.empty())
            return listed;
        rescan_ = true;
    }
    if (!candidates_.empty()) {
        std::set<std::string_view> present;
        for (const Sighting& sighting : found)
            present.insert(sighting.path);
        loseBelow(directory, present);
    }
    std::vector<const Sighting*> order;
    for (const Sighting& sighting : found)
        order.push_back(&sighting);
    std::ranges::sort(order, [](const Sighting* a, const Sighting* b) {
        return std::tie(a->outline.changed, a->path) < std::tie(b->outline.changed, b->path);
    });
    for (const Sighting* sighting : order)
        consider(sighting->path, sighting->outline, touch);
    return {};
}

void Arrivals::watchBelow(const Path& directory) {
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

Arrivals::Item& Arrivals::candidateAt(const Path& path) {
    const auto [found, fresh] = candidates_.try_emplace(path);
    if (fresh) {
        found->second.rank = nextRank_++;
        ++unnoted_;
    }
    return *found;
}

void Arrivals::lose(Candidates::iterator candidate) {
    if (candidate->second.job != 0)
        gone_.push_back(candidate->second.job);
    else
        --unnoted_;
    ++readyRevision_;
    unlist(*candidate);
    candidates_.erase(candidate);
}

void Arrivals::loseBelow(const Path& directory, const std::set<std::string_view>& kept) {
    const Path prefix = prefixFor(directory);
    for (auto at = candidates_.lower_bound(prefix); at != candidates_.end() && at->first.starts_with(prefix);)
        if (const auto each = at++; !kept.contains(each->first))
            lose(each);
}

void Arrivals::adopt(const Path& path, JobId job, Stamp stamp) {
    Item& item = candidateAt(path);
    Candidate& candidate = item.second;
    if (candidate.job == 0)
        --unnoted_;
    else if (candidate.job != job)
        gone_.push_back(candidate.job);
    unlist(item);
    candidate.job = job;
    candidate.stamp = stamp;
}

void Arrivals::doubt(const Path& path) {
    Item& item = candidateAt(path);
    item.second.patient = true;
    item.second.whole = false;
    item.second.stamp.reset();
    settle(item);
    touch(path, {Hint::Kind::Written}, true);
}

void Arrivals::forget(const Path& path) {
    const auto found = candidates_.find(path);
    assert(found != candidates_.end());
    unlist(*found);
    candidates_.erase(found);
}

bool Arrivals::isSourceOf(const Path& path, JobId job) const {
    const auto found = candidates_.find(path);
    return found != candidates_.end() && found->second.job == job;
}

bool Arrivals::isSettled(const Path& path, JobId job) const {
    const auto found = candidates_.find(path);
    return found != candidates_.end() && found->second.job == job && found->second.step == Step::Noted;
}

bool Arrivals::hasUnnotedQuiet(bool holdsBack) const {
    return openWriters_ > 0 || (!holdsBack && (!ready_.empty() || !batches_.empty() || !read_.empty()));
}

void Arrivals::addLooseRoots(LooseRoots& roots, bool holdsBack, bool arrivingToo) const {
    using enum LooseRoot::Kind;
    for (const auto& [path, waiting] : ignored_)
        roots[{Folder::Input, path}] = {Ignored};
    if (!holdsBack && !arrivingToo && unfinished_.empty())
        return;
    for (const auto& [path, candidate] : candidates_) {
        if (candidate.step == Step::Noted)
            continue;
        const bool held = candidate.step == Step::Unfinished || (holdsBack && candidate.step != Step::Unready);
        roots[{Folder::Input, path}] = held ? LooseRoot{Ready, candidate.stamp, sawWrite(path)} : LooseRoot{Arriving};
    }
}

} // namespace intray
