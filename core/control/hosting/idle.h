#pragma once

#include "control/hosting/supervisor.h"

namespace intray {

/// See `Hub::awaitIdle`. Progress counts jobs.
Result<std::vector<Error>> awaitIdle(Supervisor& supervisor, ChangeFeed& feed, const Task& task);

} // namespace intray
