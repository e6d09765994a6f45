#pragma once

#include "engine/jobs/live_job.h"
#include "engine/publish/placement.h"
#include "engine/survey/survey.h"

namespace intray {

/// Carries out the renames of jobs whose return is committed. It replaces and discards only what today's settings
/// still ask for.
class Publisher {
public:
    Publisher(const EngineEnv& env, const LockedTree& tree, const SharedPolicy& policy, Placement& placement,
              Survey& survey, SyncSet& unsynced)
        : env_(env), fs_(env.fs), tree_(tree), policy_(policy), placement_(placement), survey_(survey),
          unsynced_(unsynced) {}

    /// Keeps the names of a job that was returned before this engine began.
    void reserve(const Job& job);
    /// Renames each delivery that is still hidden, and disposes of the source if it can yet.
    Result<> publish(LiveJob& live);
    /// Removes a source from `stage`, unless it has changed since the store took it.
    Result<> discard(LiveJob& live);

private:
    /// `folder` is unset for what is forwarded.
    Result<> deliver(const Path& from, const Path& root, std::optional<Folder> folder, Delivery& delivery);
    Result<bool> overwrite(const Path& from, const Path& to, const EntryId& namesake);
    Result<> keepAfterAll(const LiveJob& live, const Snapshot& source);

    const EngineEnv& env_;
    FileSystem& fs_;
    const LockedTree& tree_;
    const SharedPolicy& policy_;
    Placement& placement_;
    Survey& survey_;
    SyncSet& unsynced_;
};

} // namespace intray
