#pragma once

#include "base/clock.h"

#include <string>

namespace intray {

/// "2027-01-01T08:00:00.000Z", for JSON and CSV.
std::string isoTime(Millis time);

} // namespace intray
