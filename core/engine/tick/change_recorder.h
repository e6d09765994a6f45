#pragma once

#include "engine/loose/loose_files.h"
#include "engine/publish/reserved_names.h"
#include "engine/tree/tree_monitor.h"

namespace intray {

/// Puts into a tick what others have done to the tree: files that arrived in `input`, which become jobs here, changes
/// in the resting folders, and losses.
class ChangeRecorder {
public:
    ChangeRecorder(SessionState& state, Committer& committer, Intake& intake, Survey& survey, LooseFiles& loose,
                   TreeMonitor& monitor, const ReservedNames& reserved)
        : state_(state), committer_(committer), intake_(intake), survey_(survey), loose_(loose), monitor_(monitor),
          reserved_(reserved) {}

    /// Starts to read up to `most` such files into the store, for a later tick. For a request it starts at once,
    /// without waiting for a burst of changes to end.
    Result<> read(std::size_t most, bool forRequest);
    bool hasChanges() const { return intake_.reader().arrivalCount() > 0 || survey_.findingCount() > 0; }

    /// Records what has been read. Returns the paths in `input` that it left to be synced.
    Result<std::vector<Path>> record(TickDraft& draft, std::size_t mostArrivals);
    Result<> recordLosses(TickDraft& draft) const;
    /// After the commit of such a tick.
    void forgetRecordedLosses();
    /// Takes up again the files that found no room, and the changes that had to wait for a returned job to end.
    void jobsEnded();

    /// For after a restore, which removes files on purpose.
    void ignoreLosses(bool ignore) { ignoresLosses_ = ignore; }

private:
    /// Whether the arrival differs from what history had.
    bool recordArrival(TickDraft& draft, Arrival& arrival);

    SessionState& state_;
    Committer& committer_;
    Intake& intake_;
    Survey& survey_;
    LooseFiles& loose_;
    TreeMonitor& monitor_;
    const ReservedNames& reserved_;
    std::vector<Place> parked_;
    bool ignoresLosses_ = false;
};

} // namespace intray
