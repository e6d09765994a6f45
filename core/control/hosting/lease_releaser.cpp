#include "control/hosting/lease_releaser.h"

#include "base/errors.h"

#include <fmt/format.h>

namespace intray {

void LeaseReleaser::begin(const std::string& folder, std::shared_ptr<EngineLease> lease) {
    std::unique_lock lock(mutex_);
    const auto release = underWay_.insert(folder);
    lock.unlock();
    threads_.submit([this, release, lease = std::move(lease)]() mutable {
        lease.reset();
        const std::lock_guard ending(mutex_);
        underWay_.erase(release);
        ended_.notify_all();
    });
}

Result<> LeaseReleaser::await() {
    // An engine whose own disks answer has put its jobs back by then.
    constexpr std::chrono::seconds patience(2);
    std::unique_lock lock(mutex_);
    while (!ended_.wait_for(lock, patience, [this] { return underWay_.empty(); })) {
        lock.unlock();
        const auto answered = mounts_.checkUsedMounts();
        lock.lock();
        if (!answered && !underWay_.empty())
            return errorOf(Cause::CouldNotStop, fmt::join(underWay_, ", "), answered.error().message);
    }
    return {};
}

} // namespace intray
