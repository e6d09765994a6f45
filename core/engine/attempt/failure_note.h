#pragma once

#include "engine/attempt/attempt.h"

namespace intray {

/// The plain text that lies beside a failed source.
std::string failureNote(const AttemptSpec& order, const AttemptResult& ending, Millis now);

} // namespace intray
