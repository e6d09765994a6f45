#pragma once

#include "engine/attempt.h"

namespace intray {

/// The plain text that lies beside a failed source.
std::string failureNote(const Order& order, const Ending& ending, Millis now);

} // namespace intray
