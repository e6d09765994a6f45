#pragma once

#include "control/hosting/watched_folder.h"
#include "control/requests/folder_requests.h"

namespace intray {

/// The reply to `GetStatus`.
Result<FolderStatus> statusOf(WatchedFolder& folder, const Task& task);

} // namespace intray
