#pragma once

#include "engine/jobs/live_job.h"

#include <map>
#include <set>

namespace intray {

/// Recovers returned jobs from what an earlier engine left in the hidden directories. A committed result that is there
/// was not published, and one that is not there was.
class ReturnedJobs {
public:
    ReturnedJobs(const EngineEnv& env, LockedTree& tree, const Policy& policy)
        : env_(env), tree_(tree), policy_(policy) {}

    /// Finds out what a returned job has still to publish, and mends that if it must.
    Result<> recover(LiveJob& live);
    /// Removes all that no returned job has asked for.
    Result<> clearTheRest();

private:
    Result<std::set<Path>*> namesIn(const Path& work);
    Result<> recover(LiveJob& live, Delivery& delivery, const Path& root);
    Result<> chooseNextFolder(Job& job) const;

    const EngineEnv& env_;
    LockedTree& tree_;
    const Policy& policy_;
    std::map<Path, std::set<Path>> unclaimed_; ///< By hidden directory.
};

} // namespace intray
