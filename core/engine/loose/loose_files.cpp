#include "engine/loose/loose_files.h"

#include <cassert>

namespace intray {
namespace {

using Kind = LooseRoot::Kind;

constexpr Millis betweenReviews = 200;
/// Reviews take at most one part in this many of the time: when something has changed, and when nothing seems to have.
constexpr Millis shareWhenStale = 5, shareAtRest = 100;
/// A file that goes may be the first of a wipe, which must find it still recorded.
constexpr Millis rootlessFor = 2 * oneSecond;

bool isUnderRoot(const LooseRoots& roots, const Place& place) {
    if (roots.contains(place))
        return true;
    for (std::string_view above = parentOf(place.second); !above.empty(); above = parentOf(above))
        if (const auto root = roots.find({place.first, Path(above)});
            root != roots.end() && root->second.kind != Kind::Changed)
            return true;
    return false;
}

} // namespace

Result<> LooseFiles::load() {
    return env_.store.history().visitLoose([this](const Entry& entry) {
        known_[{entry.id.folder, entry.path}] = {entry};
        return true;
    });
}

void LooseFiles::follow(std::uint64_t revision) {
    stale_ = std::exchange(revision_, revision) != revision || stale_;
}

Millis LooseFiles::nextDue() const {
    if (isReviewing())
        return hasReview() ? 0 : never;
    return !isWanted() ? never : stale_ ? earliestAt_ : latestAt_;
}

void LooseFiles::review(LooseRoots roots, bool hurried) {
    assert(!isReviewing());
    catchingUp_ = std::exchange(stale_, false);
    hurried_ = hurried;
    const Millis quietTime = hurried ? 0 : policy_->settings.quietTime(tree_.remote());
    reviews_.submit([this, roots = std::move(roots), quietTime](const std::stop_token& stop) {
        return reader_.review(roots, quietTime, stop);
    });
}

void LooseFiles::apply(TickDraft& draft, const LooseRoots& roots, bool surveyed) {
    const LooseReview review = reviews_.next();
    const Millis now = env_.clock.steady();
    catchingUp_ = false;
    earliestAt_ = now + std::max(betweenReviews, review.took * shareWhenStale);
    latestAt_ = std::min(review.nextAt, now + std::max(policy_->settings.pollMs, review.took * shareAtRest));
    for (const LooseReview::Change& change : review.changes) {
        const auto root = roots.find(change.place);
        if (root != roots.end() && root->second == change.root &&
            (change.snapshot || !tree_.vanished()[indexOf(change.place.first)]))
            record(draft, change);
        else
            reader_.forget(change.place);
    }
    dropRootless(draft, roots, surveyed);
    latestAt_ = std::max(latestAt_, earliestAt_);
}

std::vector<LooseFiles::Records::iterator> LooseFiles::recordsAt(const Place& place, bool below) {
    std::vector<Records::iterator> found;
    if (const auto itself = known_.find(place); itself != known_.end())
        found.push_back(itself);
    const Path prefix = place.second + '/';
    for (auto at = known_.lower_bound({place.first, prefix});
         below && at != known_.end() && at->first.first == place.first && at->first.second.starts_with(prefix); ++at)
        found.push_back(at);
    return found;
}

LooseFiles::Records::iterator LooseFiles::drop(TickDraft& draft, Records::iterator record) {
    const Entry& entry = record->second.entry;
    draft.recordLoose({.id = entry.id, .path = entry.path, .fate = Fate::Taken});
    return known_.erase(record);
}

void LooseFiles::record(TickDraft& draft, const LooseReview::Change& change) {
    const auto& [folder, top] = change.place;
    std::map<Path, Entry> entries;
    if (change.snapshot)
        change.snapshot->each([&, folder = folder, &top = top](const Path& relative, const FileState& file) {
            // Only what will be a job is listed.
            const EntryId id{folder, relative.empty() && change.root.kind == Kind::Ready, draft.before().tick,
                             looseNumber};
            entries[join(top, relative)] = {id, join(top, relative), file};
        });
    for (const Records::iterator record : recordsAt(change.place, change.root.kind != Kind::Changed)) {
        const Entry& was = record->second.entry;
        const auto is = entries.find(was.path);
        if (is == entries.end())
            drop(draft, record);
        else if (is->second.file == was.file && is->second.id.listed == was.id.listed)
            entries.erase(is);
    }
    for (auto& [path, entry] : entries) {
        known_[{folder, path}] = {entry};
        draft.recordLoose(std::move(entry));
    }
}

void LooseFiles::dropRootless(TickDraft& draft, const LooseRoots& roots, bool surveyed) {
    const Millis now = env_.clock.steady();
    for (auto record = known_.begin(); record != known_.end();) {
        auto& [place, known] = *record;
        if (isUnderRoot(roots, place) || tree_.vanished()[indexOf(place.first)] ||
            (isResting(place.first) && !surveyed)) {
            known.rootlessSince.reset();
            ++record;
            continue;
        }
        known.rootlessSince = known.rootlessSince.value_or(now);
        if (hurried_ || now >= *known.rootlessSince + rootlessFor) {
            record = drop(draft, record);
            continue;
        }
        latestAt_ = std::min(latestAt_, *known.rootlessSince + rootlessFor);
        ++record;
    }
}

void LooseFiles::forget(TickDraft& draft, const Place& place, bool below) {
    if (known_.empty())
        return;
    for (const Records::iterator record : recordsAt(place, below))
        drop(draft, record);
}

/// Another file may have its name by now.
bool LooseFiles::hasGone(const Entry& entry) const {
    const auto there = env_.fs.stat(tree_.path(entry.id.folder, entry.path));
    if (!there)
        return there.is(ErrorKind::NotFound);
    return there->kind != entry.file.kind ||
           (there->kind == FileKind::File && !looksAlike(stateOf(*there), entry.file));
}

void LooseFiles::noteVanished(TickDraft& draft) {
    if (std::ranges::count(tree_.vanished(), true) == 0)
        return;
    std::set<Place> taken;
    for (auto record = known_.begin(); record != known_.end();) {
        const auto& [folder, path] = record->first;
        if (!tree_.vanished()[indexOf(folder)] || !hasGone(record->second.entry)) {
            ++record;
            continue;
        }
        const bool listed = !taken.contains({folder, Path(parentOf(path))});
        taken.insert(record->first);
        draft.addTaken({{folder, listed}, path, record->second.entry.file});
        record = drop(draft, record);
    }
}

} // namespace intray
