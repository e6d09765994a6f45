#pragma once

#include "engine/attempt/attempt.h"

namespace intray {

/// The plain text that lies beside a failed source.
std::string failureNote(const AttemptSpec& spec, const AttemptResult& result, Millis now);

} // namespace intray
