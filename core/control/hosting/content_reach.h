#pragma once

#include "control/requests/folder_requests.h"
#include "store/store.h"

#include <mutex>

namespace intray {

/// Tells how far back one store's content reaches. It looks again only when a log has gone. Safe on any thread.
class ContentReachCache {
public:
    ContentReach of(const Store& store);

private:
    std::mutex mutex_;
    std::uint64_t droppedLogs_ = 0;
    ContentReach reach_;
    std::optional<EntryId> uncopied_; ///< One of the files that `reach_` speaks of.
};

} // namespace intray
