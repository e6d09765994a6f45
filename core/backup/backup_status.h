#pragma once

#include "settings/settings.h"
#include "store/entry.h"

namespace intray {

enum class BackupProblem : std::uint8_t { None, Away, Full, Foreign, Diverged, Failed, Last = Failed };

struct BackupStatus {
    Path to;
    BackupMode mode = BackupMode::Continuous;
    Tick tick = 0;           ///< The last that the backup holds.
    Millis completedAt = 0;  ///< When it last caught up; 0 if never.
    Millis behindSince = 0;  ///< The time of the oldest commit that it lacks; 0 if it lacks none.
    bool sameDisk = false;   ///< It lies on the tree's file system.
    bool droppedOld = false; ///< It was full, and gave up old content to go on.
    BackupProblem problem = BackupProblem::None;
    std::string detail;

    INTRAY_FIELDS(to, mode, tick, completedAt, behindSince, sameDisk, droppedOld, problem, detail)
    bool operator==(const BackupStatus&) const = default;
};

} // namespace intray
