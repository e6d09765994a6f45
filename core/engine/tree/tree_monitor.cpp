#include "engine/tree/tree_monitor.h"

#include "engine/tick/losses.h"

namespace intray {
namespace {

constexpr Millis restTime = 200;
/// Further removals prolong the rest, or a folder made again too soon would make `rm -r` of the tree fail.
constexpr Millis longestRest = 5 * oneSecond;
constexpr Millis betweenWholeScans = oneHour;

} // namespace

Result<> TreeMonitor::load() {
    INTRAY_LET(roots_, state_.env.store.history().roots());
    scanAt_ = state_.now() + betweenWholeScans;
    return {};
}

void TreeMonitor::settingsChanged() {
    intake_.scanner().rescan();
    reviewDue_ = true;
    pollAt_ = state_.now() + state_.settings().pollMs;
}

void TreeMonitor::notice(std::span<const Hint> hints) {
    const Millis now = state_.now();
    for (const Hint& hint : hints) {
        if (hint.kind == Hint::Kind::Gone && now < restsUntil_ && now < restLimit_)
            restsUntil_ = now + restTime;
        if (hint.kind == Hint::Kind::Overflow) {
            intake_.scanner().notice(hint);
            survey_.notice(hint);
            strays_.askForSweep();
            reviewDue_ = true;
        } else if (!hint.folder) {
            noticeAtTop(hint);
        } else if (hint.folder == Folder::Input) {
            intake_.scanner().notice(hint);
        } else if (hint.folder == Folder::Stage) {
            strays_.askForSweep();
            reviewDue_ = reviewDue_ || isOwnName(hint.path);
        } else {
            survey_.notice(hint);
        }
    }
    survey_.forgetExpected();
}

void TreeMonitor::noticeAtTop(const Hint& hint) {
    const bool gone = hint.kind == Hint::Kind::Gone;
    reviewDue_ = true;
    markerDeleted_ = markerDeleted_ || (gone && hint.path == markerName);
    for (const Folder folder : allFolders) {
        if (hint.path != folderName(folder) && !hint.path.empty())
            continue;
        if (gone) {
            seenGone_[indexOf(folder)] = true;
            restsUntil_ = state_.now() + restTime;
            restLimit_ = state_.now() + longestRest;
        }
        rescan(folder);
    }
}

void TreeMonitor::rescan(Folder folder) {
    if (isResting(folder))
        survey_.scan(folder);
    else
        intake_.scanner().rescan();
}

bool TreeMonitor::isPolling() const {
    return state_.env.watcher == nullptr || state_.tree.remote() || intake_.scanner().isBlind();
}

bool TreeMonitor::poll() {
    const Millis now = state_.now();
    if (now >= scanAt_) {
        scanAt_ = now + betweenWholeScans;
        intake_.scanner().rescan();
        survey_.scanAll();
    }
    if (now < pollAt_)
        return false;
    pollAt_ = now + state_.settings().pollMs;
    reviewDue_ = true;
    if (isPolling()) {
        intake_.scanner().rescan();
        strays_.askForSweep();
    }
    survey_.poll(isPolling());
    return true;
}

Result<> TreeMonitor::review() {
    if (!std::exchange(reviewDue_, false))
        return {};
    LockedTree& tree = state_.tree;
    INTRAY_TRY(tree.check());
    for (const Folder folder : allFolders)
        if (std::exchange(seenGone_[indexOf(folder)], false))
            INTRAY_TRY(tree.noteVanished(folder));
    INTRAY_LET(const auto replaced, tree.review());
    for (const Folder folder : replaced)
        rescan(folder);
    if (const auto roots = tree.roots(); roots && roots_ != *roots) {
        TickDraft draft = committer_.newDraft();
        draft.record(roots_.emplace(*roots));
        INTRAY_TRY(committer_.commit(draft));
    }
    const auto found = tree.destinations(state_.settings().forwardTree);
    state_.conditions.destination = found ? Trouble{} : troubleOf(found.error());
    destinations_ = found ? std::make_shared<const Destinations>(*found) : nullptr;
    return {};
}

Result<SpaceBudget> TreeMonitor::measureSpace() const {
    return SpaceBudget::measure(state_.env, state_.tree, state_.policy(),
                                destinations_ ? destinations_->resultsWork : Path());
}

Result<> TreeMonitor::recordWipe() {
    if (!markerDeleted_ || state_.env.store.failed())
        return {};
    TickDraft draft = committer_.newDraft();
    LossSigns signs{.pause = oneSecond + restTime, .watchedSince = state_.controls.watchedSince};
    signs.vanished.fill(true);
    INTRAY_TRY(reviewLosses(draft, signs));
    return draft.empty() ? Result<>() : committer_.commitWithoutTree(draft);
}

} // namespace intray
