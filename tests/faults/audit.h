#pragma once

#include "store/store.h"
#include "tests/faults/model.h"

namespace intray::test {

/// What a workload gives a store reason for.
struct Allowances {
    bool contentAges = false; ///< It may lack the content of files that are in the tree.
    bool damagedContent = false;
    bool foreignFiles = false; ///< The tree may hold files that no job put there, and ignored ones.
};

/// Checks a store whose engine is idle: its logs are sound, its history agrees with the tree, and an index rebuilt from
/// its logs equals its own.
void auditStore(FileSystem& fs, const Store& store, const Settings& settings, Allowances allowed, Findings& findings);
/// Checks that history has one ended job for each source, and no loss.
void auditJobs(const History& history, const Settings& settings, bool retriedByHand, Findings& findings);

/// Checks that a backup, if one has been begun, is sound and could restore its newest state.
void auditBackup(FileSystem& fs, const Path& directory, Findings& findings);

} // namespace intray::test
