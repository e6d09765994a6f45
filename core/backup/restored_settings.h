#pragma once

#include "backup/backup_reader.h"
#include "settings/catalog.h"

namespace intray {

/// The settings of a new folder, from those in a backup: with its own tree and store, no backup, and paused if they
/// would do what the user has not accepted. Its tree is `to`, or if that is empty, where it was: `Invalid` if that
/// place is not fit for it.
Result<CheckedSettings> restoredSettings(const Catalog& catalog, const BackupReader& backup, const std::string& name,
                                         const Path& to, bool trustCommand);

} // namespace intray
