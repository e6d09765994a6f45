#pragma once

#include "control/requests/history_requests.h"

namespace intray {

/// The reply to `GetOverview`, from any history.
Result<Overview> overviewOf(const History& history, const GetOverview& request);

} // namespace intray
