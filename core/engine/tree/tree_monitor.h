#pragma once

#include "engine/tick/committer.h"
#include "engine/tree/strays.h"

namespace intray {

/// Watches the tree as a whole. It hands hints to whoever looks after their folder, polls where none come, and checks
/// that the five folders and the places for results are still there.
class TreeMonitor {
public:
    TreeMonitor(SessionState& state, Committer& committer, Intake& intake, Survey& survey, StraySweeper& strays)
        : state_(state), committer_(committer), intake_(intake), survey_(survey), strays_(strays) {}

    Result<> load();
    void settingsChanged();
    void notice(std::span<const Hint> hints);

    /// Asks for the looks that come with time, and says whether `poll_ms` has passed.
    bool poll();
    Millis nextPoll() const { return pollAt_; }
    bool isPolling() const;

    void askForReview() { reviewDue_ = true; }
    bool isReviewDue() const { return reviewDue_; }
    /// If one is due: makes vanished folders again, records their permissions, and finds the destinations.
    Result<> review();
    /// Null before the first review, and if the last could not find them.
    const std::shared_ptr<const Destinations>& destinations() const { return destinations_; }
    Result<SpaceBudget> measureSpace() const;

    /// After a folder is removed, whoever did it may be about to remove the rest, or to make it again. The engine does
    /// nothing before this steady time.
    Millis restsUntil() const { return restsUntil_; }
    /// For when the tree has gone: if its marker was deleted, the removals that led up to that are a loss.
    Result<> recordWipe();

private:
    void noticeAtTop(const Hint& hint);
    void rescan(Folder folder);

    SessionState& state_;
    Committer& committer_;
    Intake& intake_;
    Survey& survey_;
    StraySweeper& strays_;

    std::optional<Roots> roots_; ///< As history has them.
    std::shared_ptr<const Destinations> destinations_;
    PerFolder<bool> seenGone_{};
    bool markerDeleted_ = false;
    bool reviewDue_ = false;
    Millis pollAt_ = 0, scanAt_ = 0, restsUntil_ = 0, restLimit_ = 0;
};

} // namespace intray
