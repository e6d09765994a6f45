#pragma once

#include "base/clock.h"
#include "settings/backup_settings.h"
#include "store/entry.h"

namespace intray {

class Store;

enum class BackupProblem : std::uint8_t {
    None,
    Away,
    Full,
    Foreign,
    Diverged,
    Failed,
    Damaged,    ///< It goes on, with damage that is not mended.
    Incomplete, ///< It goes on, without some files that are in the tree.
    Last = Incomplete,
};

/// The files that are in the tree, and that a backup could not take.
struct LeftOut {
    std::uint64_t count = 0;
    std::vector<std::string> names; ///< The first few, each with its folder. A directory ends in a slash.

    INTRAY_FIELDS(count, names)
    bool operator==(const LeftOut&) const = default;
};

struct BackupStatus {
    Path to;
    BackupMode mode = BackupMode::Continuous;
    Tick tick = 0;           ///< The last that the backup holds.
    Millis completedAt = 0;  ///< When it last caught up; 0 if never.
    Millis behindSince = 0;  ///< The time of the oldest change that it lacks; 0 if it lacks none.
    bool sameDisk = false;   ///< It shares a physical disk with the tree.
    bool droppedOld = false; ///< It was full, and gave up old content to go on.
    BackupProblem problem = BackupProblem::None;
    Message detail;
    LeftOut leftOut;
    std::vector<std::string> damage; ///< The first few places.

    INTRAY_FIELDS(to, mode, tick, completedAt, behindSince, sameDisk, droppedOld, problem, detail, leftOut, damage)
    bool operator==(const BackupStatus&) const = default;
};

/// Brings what a backup's last run left up to now. `shipped` is its last commit, and `unrecordedSince` the engine's.
BackupStatus statusNow(BackupStatus status, const Store& store, std::uint64_t shipped, Millis unrecordedSince);

inline bool hasNeverRun(const BackupStatus& backup) {
    return backup.completedAt == 0 && backup.tick == 0;
}

/// Whether every quiet file in the five folders could be restored from it.
inline bool isUpToDate(const BackupStatus& backup) {
    return backup.problem == BackupProblem::None && backup.behindSince == 0 && !hasNeverRun(backup);
}

/// Behind by over a day.
inline bool isLagging(const BackupStatus& backup, Millis now) {
    return backup.behindSince != 0 && now - backup.behindSince > oneDay;
}

} // namespace intray
