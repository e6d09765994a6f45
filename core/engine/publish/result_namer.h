#pragma once

#include "engine/jobs/live_job.h"
#include "engine/publish/placement.h"
#include "engine/publish/result_access.h"
#include "engine/survey/survey.h"

namespace intray {

/// Where a returned job's deliveries belong.
Path resultsRoot(const LockedTree& tree, const Job& job);
Folder sourceFolder(const Job& job);

/// Puts the ends of jobs into one tick: chooses their names, and adds their entries.
class ResultNamer {
public:
    ResultNamer(const EngineEnv& env, const LockedTree& tree, const Policy& policy, Placement& placement,
                Survey& survey, TickDraft& draft, SyncSet& unsynced)
        : env_(env), tree_(tree), policy_(policy), placement_(placement), survey_(survey), draft_(draft),
          unsynced_(unsynced), access_(env.fs) {}

    /// Makes a job that has an ending `returned`. False if it must wait for a later tick, since a namesake that it
    /// will overwrite is not in history yet.
    Result<bool> add(LiveJob& live);

private:
    Result<Path> directoryFor(const Path& root, const std::string& pattern, const Job& job);
    Result<std::optional<Entry>> recordedNamesake(const Path& path);
    Result<std::optional<EntryId>> replaceableNamesake(const Path& path, Pins& pins);
    Result<> splitFolders(AttemptResult& ending, const Path& directory);
    Result<bool> mustWait(LiveJob& live, const Path& directory);
    Result<Stay> enter(Folder folder, const Path& path, const Snapshot& snapshot, JobId job, bool moved, Fate namesake);
    Result<> addResult(LiveJob& live, const Path& directory, HiddenFile& made, const Snapshot& source);
    Result<> addSource(LiveJob& live, const Snapshot& source);

    const EngineEnv& env_;
    const LockedTree& tree_;
    const Policy& policy_;
    Placement& placement_;
    Survey& survey_;
    TickDraft& draft_;
    SyncSet& unsynced_;
    ResultAccess access_;
};

} // namespace intray
