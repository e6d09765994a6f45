#include "engine/loose/loose_tracker.h"

namespace intray {

bool LooseTracker::holdsBack() const {
    return state_.paused() || intake_.reader().throttle() || state_.jobs.size() >= mostLiveJobs;
}

LooseRoots LooseTracker::roots() const {
    LooseRoots roots;
    intake_.addLooseRoots(roots, holdsBack(), !files_.isEmpty());
    survey_.addLooseRoots(roots, state_.paused());
    const auto& sources = state_.jobs.stageNames();
    (void)state_.env.fs.list(state_.tree.path(Folder::Stage), [&](std::string_view name, FileKind) {
        const auto next = sources.lower_bound(name);
        const bool hasSource = next != sources.end() && next->starts_with(name);
        if (!isOwnName(name) && !hasSource && state_.policy().filter.excludes(name))
            roots[{Folder::Stage, Path(name)}] = {LooseRoot::Kind::Ignored};
        return true;
    });
    return roots;
}

Millis LooseTracker::nextDue() const {
    // A request begins its own review.
    return state_.controls.requests.empty() || files_.isReviewing() ? files_.nextDue() : never;
}

Result<bool> LooseTracker::keepUp() {
    files_.follow(intake_.revision(holdsBack()) + survey_.revision(state_.paused()));
    if (!files_.isReviewing() && state_.now() >= nextDue())
        files_.review(roots(), false);
    const bool reviewed = files_.hasReview();
    if (reviewed)
        INTRAY_TRY(commitReview());

    const bool lacks =
        files_.isBehind() || intake_.hasUnnotedQuiet(holdsBack()) || (!state_.paused() && survey_.hasNews());
    if (!lacks || !files_.isWanted())
        unrecordedSince_ = 0;
    else if (unrecordedSince_ == 0)
        unrecordedSince_ = state_.env.clock.now();
    return reviewed;
}

Result<> LooseTracker::commitReview() {
    // A folder that has just been removed must be known as vanished before its files are found missing.
    if (!files_.isEmpty())
        monitor_.askForReview();
    INTRAY_TRY(monitor_.review());
    TickDraft draft = committer_.newDraft();
    files_.apply(draft, roots(), !survey_.isScanning() && (state_.paused() || !survey_.hasNews()));
    return committer_.commitIfAny(draft);
}

} // namespace intray
