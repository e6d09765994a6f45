#include "control/hosting/change_feed.h"

namespace intray {

void ChangeFeed::note(const std::string& folder) {
    const std::lock_guard lock(mutex_);
    revisions_[folder] = ++revision_;
    changed_.notify_all();
}

std::uint64_t ChangeFeed::revision() const {
    const std::lock_guard lock(mutex_);
    return revision_;
}

Result<Changes> ChangeFeed::await(std::uint64_t since, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (stop.stop_requested() || !changed_.wait(lock, stop, [&] { return revision_ > since; }))
        return cancelled();
    Changes changes{revision_};
    for (const auto& [folder, revision] : revisions_)
        if (revision > since)
            changes.folders.push_back(folder);
    return changes;
}

void ChangeFeed::awaitFor(std::uint64_t since, Millis longest, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, stop, std::chrono::milliseconds(longest), [&] { return revision_ > since; });
}

Result<std::uint64_t> ChangeFeed::await(const AwaitFolder& request, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto moved = [&] { return request.revision == 0 || revisions_[request.folder] > request.revision; };
    if (!changed_.wait(lock, stop, moved))
        return cancelled();
    return revision_;
}

} // namespace intray
