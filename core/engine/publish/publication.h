#pragma once

#include "engine/publish/publisher.h"
#include "engine/publish/result_namer.h"
#include "engine/tree/tree_monitor.h"

namespace intray {

/// Takes jobs from their last attempt to their end, in three steps that a commit or a sync divides: `returnJob`,
/// `publishDue` and `endPublished`. Its plans replace and discard only what the settings still ask for.
class Publication {
public:
    Publication(SessionState& state, Committer& committer, Survey& survey, const TreeMonitor& monitor,
                ReservedNames& reserved)
        : state_(state), committer_(committer), survey_(survey), monitor_(monitor), reserved_(reserved),
          placement_(state.env.fs, reserved) {}

    /// Reserves the names of the jobs that an earlier engine returned.
    void reserveRecovered();

    /// For the returns of one tick.
    ResultNamer namerFor(TickDraft& draft);
    /// Puts a job's return into the draft, unless it has to wait for a later tick.
    Result<> returnJob(TickDraft& draft, ResultNamer& namer, LiveJob& live);
    /// Renames into place what the returned jobs have hidden, as far as a strict backup allows.
    Result<> publishDue();
    /// Ends the published jobs in the draft. A sync must come before its commit.
    Result<> endPublished(TickDraft& draft);

private:
    /// One of a job's deliveries, with the folder that it goes to.
    struct Target {
        Delivery* delivery = nullptr;
        Path root;
        std::optional<Folder> folder; ///< Unset for what is forwarded.
    };

    std::vector<Target> targetsOf(Job& job) const;
    bool isNextFolderThere(const Path& input);
    Result<PublishPlan> planFor(const LiveJob& live, const std::vector<Target>& targets) const;
    PublishPlan::Discard discardFor(const LiveJob& live) const;
    Result<> carryOut(const PublishPlan& plan, const std::vector<Target>& targets);
    void lookAgainAt(Folder folder, const Path& path);

    SessionState& state_;
    Committer& committer_;
    Survey& survey_;
    const TreeMonitor& monitor_;
    ReservedNames& reserved_;
    Placement placement_;
    Path checkedNextFolder_; ///< In this tick.
};

} // namespace intray
