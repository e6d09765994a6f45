#pragma once

#include "base/path.h"

#include <cstdint>

namespace intray {

enum class BackupMode : std::uint8_t { Continuous, Strict, Scheduled, Manual, Last = Manual };

struct BackupSettings {
    Path to; ///< Empty for none.
    BackupMode mode = BackupMode::Continuous;
    std::uint32_t everyMinutes = 60;
    std::uint32_t historyDays = 365;

    bool operator==(const BackupSettings&) const = default;
};

} // namespace intray
