#pragma once

#include "base/file_system.h"
#include "control/requests/unattended_requests.h"
#include "settings/places.h"

namespace intray {

Unattended userServiceState();
/// Starts `program run --standby` on these places as a systemd user service, now and after every restart.
Result<> enableUserService(FileSystem& fs, const Places& places, const Path& program);
/// Stops the service for good. The user's lingering stays on, since other services may count on it.
Result<> disableUserService();

} // namespace intray
