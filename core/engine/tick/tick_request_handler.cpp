#include "engine/tick/tick_request_handler.h"

namespace intray {
namespace {

using enum TickRequest::Kind;

constexpr std::size_t entriesPerTick = 65'536;

} // namespace

Result<bool> TickRequestHandler::advance() {
    auto& requests = state_.controls.requests;
    if (requests.empty())
        return false;
    if (std::exchange(request_, requests.front()) != requests.front())
        INTRAY_TRY(begin());

    if (stage_ == Stage::Gathering) {
        if (request_->kind != RecordLoose)
            INTRAY_TRY(changes_.read(entriesPerTick, true));
        if (!hasGathered())
            return false;
        INTRAY_LET(const bool whole, request_->kind == RecordLoose ? true : writeTick());
        if (!whole)
            return true;
        stage_ = Stage::Publishing;
    }
    const bool renamesLeft = state_.jobs.count(JobState::Returned) + state_.jobs.count(JobState::Published) > 0;
    if (request_->kind == Step ? state_.paused() && renamesLeft : !hasReviewedLoose())
        return false;

    if (request_->mark == MarkKind::Restore)
        changes_.ignoreLosses(false);
    std::exchange(request_, nullptr)->outcome = state_.env.store.end().tick;
    requests.pop_front();
    return true;
}

Result<> TickRequestHandler::begin() {
    stage_ = Stage::Gathering;
    monitor_.askForReview();
    INTRAY_TRY(monitor_.review());
    intake_.scanner().rescan();
    intake_.reader().retryThrottled();
    INTRAY_TRY(intake_.look());
    if (request_->kind == Step)
        dispatcher_.startAttempts(true);
    else if (request_->kind == Record || state_.paused())
        intake_.readiness().hurry();
    if (request_->kind != RecordLoose)
        survey_.refresh();
    firstLaterRank_ = intake_.candidates().nextRank();
    return {};
}

bool TickRequestHandler::hasGathered() const {
    if (request_->kind == RecordLoose)
        return !survey_.isScanning();
    const JobTable& jobs = state_.jobs;
    const bool step = request_->kind == Step;
    const bool full = intake_.reader().arrivalCount() + survey_.findingCount() >= entriesPerTick;
    if (!full && (intake_.awaitsBefore(firstLaterRank_, step) || !survey_.isQuiet()))
        return false;
    // A running folder's own ticks take it all in.
    if (!state_.paused())
        return !changes_.hasChanges() && jobs.count(JobState::Vanished) == 0;
    return !step || (jobs.attemptCount() == 0 && jobs.count(JobState::Returned) == 0 &&
                     state_.conditions.isBackedUp(state_.env.store.end().sequence));
}

Result<bool> TickRequestHandler::writeTick() {
    const bool step = request_->kind == Step;
    const bool last = step || (!intake_.awaitsBefore(firstLaterRank_, false) && survey_.isQuiet());
    INTRAY_TRY(writer_.write({.jobs = step && state_.paused(),
                              .changes = true,
                              .mostArrivals = SIZE_MAX,
                              .mark = last ? request_->mark : std::nullopt}));
    return last;
}

/// Begins a review of the loose files if one is needed, and says when that has ended.
bool TickRequestHandler::hasReviewedLoose() {
    if (!loose_.files().isWanted() && request_->mark != MarkKind::Backup)
        return true;
    if (loose_.files().isReviewing())
        return false;
    if (std::exchange(stage_, Stage::ReviewingLoose) == Stage::ReviewingLoose)
        return true;
    loose_.reviewAtOnce();
    return false;
}

} // namespace intray
