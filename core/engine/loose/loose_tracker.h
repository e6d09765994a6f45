#pragma once

#include "engine/loose/loose_files.h"
#include "engine/tree/tree_monitor.h"

namespace intray {

/// Finds where loose files lie, has them reviewed when that is due, and commits what the reviews find.
class LooseTracker {
public:
    LooseTracker(SessionState& state, Committer& committer, LooseFiles& files, const Intake& intake,
                 const Survey& survey, TreeMonitor& monitor)
        : state_(state), committer_(committer), files_(files), intake_(intake), survey_(survey), monitor_(monitor) {}

    const LooseFiles& files() const { return files_; }
    /// True if a review has ended.
    Result<bool> keepUp();
    Millis nextDue() const;
    /// For a request: it does not wait for files to be quiet.
    void reviewAtOnce() { files_.review(roots(), true); }
    /// See `EngineStatus::unrecordedSince`.
    Millis unrecordedSince() const { return unrecordedSince_; }

private:
    /// Whether files that are ready are not being noted.
    bool holdsBack() const;
    LooseRoots roots() const;
    Result<> commitReview();

    SessionState& state_;
    Committer& committer_;
    LooseFiles& files_;
    const Intake& intake_;
    const Survey& survey_;
    TreeMonitor& monitor_;
    Millis unrecordedSince_ = 0;
};

} // namespace intray
