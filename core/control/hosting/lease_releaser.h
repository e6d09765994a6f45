#pragma once

#include "base/pool.h"
#include "control/hosting/engine_lease.h"

#include <condition_variable>
#include <set>

namespace intray {

/// Gives up leases, each on a thread of its own, since an engine whose disk hangs cannot stop until that answers again.
/// Safe on any thread. Destroying it waits for all of them.
class LeaseReleaser {
public:
    explicit LeaseReleaser(MountWatch& mounts) : mounts_(mounts) {}

    void begin(const std::string& folder, std::shared_ptr<EngineLease> lease);
    /// Waits for all of them. It gives up, and names those that are left, if a mount does not answer.
    Result<> await();

private:
    MountWatch& mounts_;
    std::mutex mutex_;
    std::condition_variable ended_;
    std::multiset<std::string> underWay_;
    Pool threads_{SIZE_MAX};
};

} // namespace intray
