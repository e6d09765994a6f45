#pragma once

#include "control/folder_requests.h"
#include "control/host.h"

namespace intray {

/// Tells the status how far back the store's content reaches. It looks again only when a log has gone. Safe on any
/// thread.
class ContentReachKeeper final : public Attachment {
public:
    explicit ContentReachKeeper(Host& host) : host_(host) {}

    void describe(FolderStatus& status) override;

private:
    Host& host_;
    std::mutex mutex_;
    std::uint64_t droppedLogs_ = 0;
    ContentReach reach_;
    std::optional<EntryId> uncopied_; ///< One of the files that `reach_` speaks of.
};

} // namespace intray
