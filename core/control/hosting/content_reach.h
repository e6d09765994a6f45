#pragma once

#include "control/hosting/open_folder.h"
#include "control/requests/folder_requests.h"

namespace intray {

/// Tells the status how far back the store's content reaches. It looks again only when a log has gone. Safe on any
/// thread.
class ContentReachKeeper final : public Attachment {
public:
    explicit ContentReachKeeper(OpenFolder& host) : host_(host) {}

    void describe(FolderStatus& status) override;

private:
    OpenFolder& host_;
    std::mutex mutex_;
    std::uint64_t droppedLogs_ = 0;
    ContentReach reach_;
    std::optional<EntryId> uncopied_; ///< One of the files that `reach_` speaks of.
};

} // namespace intray
