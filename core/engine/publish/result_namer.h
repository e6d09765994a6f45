#pragma once

#include "engine/publish/placement.h"
#include "engine/publish/result_access.h"
#include "engine/session_state.h"
#include "engine/survey/survey.h"

namespace intray {

/// Where a returned job's deliveries belong.
Path resultsRoot(const LockedTree& tree, const Job& job);
Folder sourceFolder(JobOutcome outcome);

/// Gives the results, notes and sources of one tick their final paths, reserves those, and adds their entries to the
/// draft. A result comes with the name that `output_pattern` or its command gave it: see `AttemptRun::prepare`. Here it
/// gets its subfolder, and a number (`a_1.txt`) if the name is taken and may not be overwritten. What depends on the
/// final path is done here too, still in hiding: its permissions, and the split of a folder that merges into another.
class ResultNamer {
public:
    ResultNamer(SessionState& state, ReservedNames& reserved, Placement& placement, Survey& survey, TickDraft& draft)
        : env_(state.env), tree_(state.tree), policy_(state.policy()), unsynced_(state.unsynced), reserved_(reserved),
          placement_(placement), survey_(survey), draft_(draft), access_(env_.fs) {}

    /// Fills in the deliveries of a job whose attempt has ended it. False if it must wait for a later tick, since a
    /// namesake that it will overwrite is not in history yet.
    Result<bool> name(LiveJob& live);

private:
    Result<Path> directoryFor(const Path& root, const std::string& pattern, const Job& job);
    bool isPromised(const Path& inOutput) const { return reserved_.covers(tree_.path(Folder::Output), inOutput); }
    Result<std::optional<Entry>> recordedNamesake(const Path& path);
    Result<std::optional<EntryId>> replaceableNamesake(const Path& path, Pins& pins);
    bool mergesIntoFolder(const HiddenFile& made, const Path& path) const;
    Result<> splitFolders(AttemptResult& result, const Path& directory);
    Result<bool> mustWait(LiveJob& live, const Path& directory);
    Result<Stay> enter(Folder folder, const Path& path, const Snapshot& snapshot, JobId job, bool moved, Fate namesake);
    Result<> addResult(LiveJob& live, const Path& directory, HiddenFile& made, const Snapshot& source);
    Result<> addSource(LiveJob& live, const Snapshot& source);

    const EngineEnv& env_;
    const LockedTree& tree_;
    const Policy& policy_;
    SyncSet& unsynced_;
    ReservedNames& reserved_;
    Placement& placement_;
    Survey& survey_;
    TickDraft& draft_;
    ResultAccess access_;
};

} // namespace intray
