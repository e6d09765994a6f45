#include "engine/intake/readiness.h"

#include "settings/transfer_names.h"

namespace intray {
namespace {

using enum CandidateState;

constexpr Millis emptyFactor = 12;
/// A file exists a moment before its maker counts as a writer, so even with no quiet time an empty one waits.
constexpr Millis shortestEmptyWait = 100;
constexpr Millis downloadRecheck = 500;
constexpr std::array<std::string_view, 2> downloadSuffixes{".part", ".crdownload"};

bool isEmptyFile(const FileState& file) {
    return file.kind == FileKind::File && file.size == 0;
}

} // namespace

void Readiness::describeAs(Candidate& candidate, const Snapshot& outline) const {
    candidate.stamp = stampOf(outline);
    candidate.size = outline.file.size;
    candidate.directory = outline.file.kind == FileKind::Directory;
    candidate.hasEmpty = outline.any([](const Path&, const FileState& file) { return isEmptyFile(file); });
    candidate.hasTransfer = std::ranges::any_of(outline.members, [this](const Member& member) {
        return isUnfinishedTransfer(nameOf(member.path)) && policy_->filter.excludes(nameOf(member.path));
    });
}

Millis Readiness::quietUntil(const Candidate& candidate) const {
    if (candidate.skipsQuietTime)
        return candidate.quietSince;
    const Millis quiet = policy_->settings.quietTime(tree_.remote());
    const bool looksUnfilled = candidate.hasEmpty || (candidate.directory && candidate.size == 0);
    return candidate.quietSince +
           std::max(candidate.hasEmpty ? quiet * emptyFactor : quiet, looksUnfilled ? shortestEmptyWait : 0);
}

void Readiness::waitUntilQuiet(Candidate& candidate) {
    candidates_.wait(candidate, quietUntil(candidate), candidate.hasEmpty ? WaitReason::Empty : WaitReason::Settling);
}

void Readiness::waitForDownload(Candidate& candidate) {
    ++candidate.rechecks;
    candidates_.wait(candidate, env_.clock.steady() + downloadRecheck, WaitReason::Download);
}

void Readiness::beginQuietTime(Candidate& candidate) {
    candidate.quietSince = env_.clock.steady();
    candidate.rechecks = 0;
    waitUntilQuiet(candidate);
}

void Readiness::startOver(Candidate& candidate) {
    candidate.skipsQuietTime = false;
    candidate.stamp.reset();
    beginQuietTime(candidate);
}

void Readiness::consider(const Path& path, const Snapshot& outline, Touch touch) {
    Candidate& candidate = candidates_.findOrAdd(path);
    const std::optional<Stamp> before = candidate.stamp;
    describeAs(candidate, outline);
    const bool renamed = touch.renamed && !candidate.distrusted;
    if (before == candidate.stamp && !touch.written && (!renamed || candidate.state() != Settling)) {
        // An edit of `wait_ms` or `exclude` applies to what is waiting too.
        if (candidate.state() == Transferring && !candidate.hasTransfer)
            beginQuietTime(candidate);
        if (candidate.state() == Settling && candidate.dueAt() > quietUntil(candidate) && candidate.rechecks == 0)
            candidates_.wait(candidate, quietUntil(candidate), candidate.reason());
        return;
    }
    // A noted file with the same size and date, but a new inode or ctime, was restored, moved or written over.
    // It is read again, but need not wait.
    const bool moved = candidate.state() == Noted && before && before->looks == candidate.stamp->looks;
    candidate.skipsQuietTime = !touch.written && (renamed || moved);
    beginQuietTime(candidate);
}

bool Readiness::hasPartialDownload(const Path& path) const {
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

void Readiness::judge(Candidate& candidate, bool hurried) {
    const Path& path = candidate.path();
    const Millis now = env_.clock.steady();
    if (!candidate.stamp || candidate.hasEmpty) {
        const auto found = outline(env_.fs, tree_.path(Folder::Input, path));
        if (!found && !found.is(ErrorKind::Busy))
            return candidates_.lose(path);
        if (!found)
            return candidates_.wait(candidate, now + shortestEmptyWait, WaitReason::Settling);
        if (candidate.stamp && candidate.stamp != stampOf(*found))
            return consider(path, *found, {});
        describeAs(candidate, *found);
        if (!candidate.hasTransfer && found->any([&](const Path& relative, const FileState& file) {
                return isEmptyFile(file) && hasPartialDownload(join(path, relative));
            }))
            return waitForDownload(candidate);
    }
    // aria2 writes under the final name, and keeps this file beside it until the download has ended.
    if (ignored_.contains(path + ".aria2"))
        return waitForDownload(candidate);
    if (!hurried && quietUntil(candidate) > now)
        return waitUntilQuiet(candidate);
    candidates_.move(candidate, candidate.hasTransfer ? Transferring : Ready);
}

void Readiness::judgeDue() {
    const Millis now = env_.clock.steady();
    while (candidates_.any(Settling) && candidates_.in(Settling).front().dueAt() <= now)
        judge(candidates_.in(Settling).front(), false);
}

void Readiness::hurry() {
    std::vector<Candidate*> settling;
    for (Candidate& candidate : candidates_.in(Settling))
        settling.push_back(&candidate);
    for (Candidate* candidate : settling)
        judge(*candidate, true);
}

} // namespace intray
