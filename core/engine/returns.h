#pragma once

#include "engine/live_job.h"
#include "engine/placement.h"
#include "engine/result_access.h"
#include "engine/survey.h"

namespace intray {

/// Where a returned job's deliveries belong.
Path resultsRoot(const Site& site, const Job& job);
Folder sourceFolder(const Job& job);

/// Puts the ends of jobs into one tick: chooses their names, and adds their entries.
class Returns {
public:
    Returns(const Surroundings& around, const Site& site, const Rules& rules, Placement& placement, Survey& survey,
            TickDraft& draft, SyncSet& unsynced)
        : around_(around), site_(site), rules_(rules), placement_(placement), survey_(survey), draft_(draft),
          unsynced_(unsynced), access_(around.fs) {}

    /// Makes a job that has an ending `returned`. False if it must wait for a later tick, since a namesake that it
    /// will overwrite is not in history yet.
    Result<bool> add(LiveJob& live);

private:
    Result<Path> directoryFor(const Path& root, const std::string& pattern, const Job& job);
    Result<std::optional<Entry>> recordedNamesake(const Path& path);
    Result<std::optional<EntryId>> replaceableNamesake(const Path& path, Hold& hold);
    Result<> splitFolders(Ending& ending, const Path& directory);
    Result<bool> mustWait(LiveJob& live, const Path& directory);
    Result<Stay> enter(Folder folder, const Path& path, const Snapshot& snapshot, JobId job, bool moved, Fate namesake);
    Result<> addResult(LiveJob& live, const Path& directory, Made& made, const Snapshot& source);
    Result<> addSource(LiveJob& live, const Snapshot& source);

    const Surroundings& around_;
    const Site& site_;
    const Rules& rules_;
    Placement& placement_;
    Survey& survey_;
    TickDraft& draft_;
    SyncSet& unsynced_;
    ResultAccess access_;
};

} // namespace intray
