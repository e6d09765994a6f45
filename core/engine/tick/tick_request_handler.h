#pragma once

#include "engine/loose/loose_tracker.h"
#include "engine/tick/tick_writer.h"

namespace intray {

/// Carries out the engine's `TickRequest`s, one after the other, and each over several turns.
class TickRequestHandler {
public:
    TickRequestHandler(SessionState& state, Intake& intake, Survey& survey, TreeMonitor& monitor, LooseTracker& loose,
                       ChangeRecorder& changes, Dispatcher& dispatcher, TickWriter& writer)
        : state_(state), intake_(intake), survey_(survey), monitor_(monitor), loose_(loose), changes_(changes),
          dispatcher_(dispatcher), writer_(writer) {}

    /// Takes the first request as far as it can go now. True if another turn is due at once.
    Result<bool> advance();

private:
    enum class Stage : std::uint8_t { Gathering, Publishing, ReviewingLoose };

    Result<> begin();
    bool hasGathered() const;
    /// False if more ticks must follow.
    Result<bool> writeTick();
    bool hasReviewedLoose();

    SessionState& state_;
    Intake& intake_;
    Survey& survey_;
    TreeMonitor& monitor_;
    LooseTracker& loose_;
    ChangeRecorder& changes_;
    Dispatcher& dispatcher_;
    TickWriter& writer_;

    std::shared_ptr<TickRequest> request_;
    Stage stage_ = Stage::Gathering;
    std::int64_t firstLaterRank_ = 0; ///< Files from this rank on came after the request.
};

} // namespace intray
