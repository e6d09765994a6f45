#include "engine/intake/arrivals.h"

#include "settings/transfer_names.h"

namespace intray {
namespace {

constexpr Millis emptyFactor = 12;
/// A file exists a moment before its maker counts as a writer, so even with no quiet time an empty one waits.
constexpr Millis shortestEmptyWait = 100;
constexpr Millis downloadRecheck = 500;
constexpr std::size_t mostDescribed = 300;
constexpr std::array<std::string_view, 2> downloadSuffixes{".part", ".crdownload"};

bool isEmptyFile(const FileState& file) {
    return file.kind == FileKind::File && file.size == 0;
}

} // namespace

void Arrivals::unlist(Item& item) {
    Candidate& candidate = item.second;
    openWriters_ -= candidate.step == Step::Unready && candidate.reason == WaitReason::OpenWriter ? 1 : 0;
    if (candidate.step == Step::Unready)
        timers_.erase({candidate.dueAt, candidate.rank, &item});
    else if (candidate.step == Step::Unfinished)
        unfinished_.erase(candidate.rank);
    else if (candidate.step == Step::Ready)
        ready_.erase(candidate.rank);
    else if (candidate.step == Step::Throttled)
        throttled_.erase(candidate.rank);
    candidate.step = Step::Noted;
    candidate.version = ++version_;
}

void Arrivals::waitUntil(Item& item, Millis due, WaitReason reason) {
    unlist(item);
    item.second.step = Step::Unready;
    item.second.reason = reason;
    item.second.dueAt = due;
    openWriters_ += reason == WaitReason::OpenWriter ? 1 : 0;
    timers_.emplace(due, item.second.rank, &item);
}

void Arrivals::describeAs(Candidate& candidate, const Snapshot& outline) {
    candidate.stamp = stampOf(outline);
    candidate.size = outline.file.size;
    candidate.directory = outline.file.kind == FileKind::Directory;
    candidate.hasEmpty = outline.any([](const Path&, const FileState& file) { return isEmptyFile(file); });
    candidate.hasTransfer = std::ranges::any_of(outline.members, [this](const Member& member) {
        return isUnfinishedTransfer(nameOf(member.path)) && policy_->filter.excludes(nameOf(member.path));
    });
}

Millis Arrivals::quietUntil(const Candidate& candidate) const {
    if (candidate.whole)
        return candidate.quietSince;
    const Millis quiet = policy_->settings.quietTime(tree_.remote());
    const bool looksUnfilled = candidate.hasEmpty || (candidate.directory && candidate.size == 0);
    return candidate.quietSince +
           std::max(candidate.hasEmpty ? quiet * emptyFactor : quiet, looksUnfilled ? shortestEmptyWait : 0);
}

void Arrivals::settle(Item& item) {
    Candidate& candidate = item.second;
    candidate.quietSince = env_.clock.steady();
    candidate.rechecks = 0;
    waitUntil(item, quietUntil(candidate), candidate.hasEmpty ? WaitReason::Empty : WaitReason::Settling);
}

void Arrivals::consider(const Path& path, const Snapshot& outline, Touch touch) {
    Item& item = candidateAt(path);
    Candidate& candidate = item.second;
    const std::optional<Stamp> before = candidate.stamp;
    describeAs(candidate, outline);
    const bool renamed = touch.renamed && !candidate.patient;
    if (before == candidate.stamp && !touch.written && (!renamed || candidate.step != Step::Unready)) {
        // An edit of `wait_ms` or `exclude` applies to what is waiting too.
        if (candidate.step == Step::Unfinished && !candidate.hasTransfer)
            settle(item);
        if (candidate.step == Step::Unready && candidate.dueAt > quietUntil(candidate) && candidate.rechecks == 0)
            waitUntil(item, quietUntil(candidate), candidate.reason);
        return;
    }
    // What looks as history has it, with another inode or ctime, was restored, moved or written over. It is read
    // again, but is whole.
    const bool moved = candidate.step == Step::Noted && before && before->looks == candidate.stamp->looks;
    candidate.whole = !touch.written && (renamed || moved);
    settle(item);
}

bool Arrivals::hasDownloadTwin(const Path& path) const {
    for (const std::string_view suffix : downloadSuffixes)
        if (env_.fs.stat(tree_.path(Folder::Input, path).append(suffix)))
            return true;
    // Firefox downloads a.pdf to a name such as a.X1y2Z3.pdf.part.
    const std::string_view extension = splitName(nameOf(path)).extension;
    const Path front = path.substr(0, path.size() - extension.size());
    const Path back = Path(".").append(extension).append(downloadSuffixes.front());
    for (auto at = ignored_.lower_bound(front); at != ignored_.end() && at->first.starts_with(front); ++at)
        if (at->first.ends_with(back))
            return true;
    return false;
}

void Arrivals::promote(Item& item, bool hurried) {
    const Path& path = item.first;
    Candidate& candidate = item.second;
    const Millis now = env_.clock.steady();
    if (!candidate.stamp || candidate.hasEmpty) {
        const auto found = outline(env_.fs, tree_.path(Folder::Input, path));
        if (!found && !found.is(ErrorKind::Busy))
            return lose(candidates_.find(path));
        if (!found)
            return waitUntil(item, now + shortestEmptyWait, WaitReason::Settling);
        if (candidate.stamp && candidate.stamp != stampOf(*found))
            return consider(path, *found, {});
        describeAs(candidate, *found);
        if (!candidate.hasTransfer && found->any([&](const Path& relative, const FileState& file) {
                return isEmptyFile(file) && hasDownloadTwin(join(path, relative));
            })) {
            ++candidate.rechecks;
            return waitUntil(item, now + downloadRecheck, WaitReason::Download);
        }
    }
    // aria2 writes under the final name, and keeps this file beside it for as long as it is not whole.
    if (ignored_.contains(path + ".aria2")) {
        ++candidate.rechecks;
        return waitUntil(item, now + downloadRecheck, WaitReason::Download);
    }
    if (!hurried && quietUntil(candidate) > now)
        return waitUntil(item, quietUntil(candidate), candidate.hasEmpty ? WaitReason::Empty : WaitReason::Settling);
    unlist(item);
    candidate.step = candidate.hasTransfer ? Step::Unfinished : Step::Ready;
    (candidate.hasTransfer ? unfinished_ : ready_).emplace(candidate.rank, &item);
    ++(candidate.hasTransfer ? setAsideRevision_ : readyRevision_);
}

void Arrivals::hurry() {
    for (const auto& [due, rank, item] : std::vector(timers_.begin(), timers_.end()))
        promote(*item, true);
}

bool Arrivals::awaitsBefore(std::int64_t rank, bool unready) const {
    if (!stalled_ && !ready_.empty() && ready_.begin()->first < rank)
        return true;
    return std::ranges::any_of(batches_, [rank](const Batch& batch) { return batch.firstRank < rank; }) ||
           (unready && std::ranges::any_of(timers_, [rank](const auto& timer) { return std::get<1>(timer) < rank; }));
}

Millis Arrivals::nextDue() const {
    if (rescan_ || !touches_.empty() || reading_.hasNext())
        return 0;
    return timers_.empty() ? never : std::get<0>(*timers_.begin());
}

void Arrivals::describe(EngineStatus& status, bool paused) const {
    status.unnotedCount = unnoted_;
    status.ignoredCount = ignored_.size();
    const Millis steady = env_.clock.steady();
    const Millis wall = env_.clock.now();
    const auto add = [&](const Item& item, WaitReason reason) {
        const Candidate& candidate = item.second;
        const bool timed = reason == WaitReason::Settling || reason == WaitReason::Empty;
        status.waiting.push_back(
            {item.first, candidate.directory, candidate.size, reason, timed ? wall + candidate.dueAt - steady : 0});
        return status.waiting.size() < mostDescribed;
    };
    for (const Batch& batch : batches_)
        if (const auto found = candidates_.find(batch.firstPath); found != candidates_.end())
            add(*found, WaitReason::Reading);
    const WaitReason readyReason = paused ? WaitReason::Paused : stalled_ ? WaitReason::Throttled : WaitReason::Reading;
    for (auto at = timers_.begin(); at != timers_.end() && add(*std::get<2>(*at), std::get<2>(*at)->second.reason);)
        ++at;
    for (auto at = unfinished_.begin(); at != unfinished_.end() && add(*at->second, WaitReason::Download);)
        ++at;
    for (auto at = throttled_.begin(); at != throttled_.end() && add(*at->second, WaitReason::Throttled);)
        ++at;
    for (auto at = ready_.begin(); at != ready_.end() && add(*at->second, readyReason);)
        ++at;
    for (auto at = ignored_.begin(); at != ignored_.end() && status.waiting.size() < 2 * mostDescribed; ++at)
        status.waiting.push_back(at->second);
}

} // namespace intray
