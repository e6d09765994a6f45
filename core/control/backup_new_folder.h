#pragma once

#include "backup/backup_reader.h"
#include "control/context.h"
#include "control/requests/backup_requests.h"

namespace intray {

/// What a backup says of the folder that it came from. Empty where its settings cannot be read.
struct Provenance {
    Path tree;
    std::string command; ///< As one line; a recipe is Intray's own, and none.
    std::string forwardTo;
};
Provenance provenanceOf(const Context& context, const BackupReader& backup);

/// The settings of a new folder, from those in a backup: with its own tree and store, no backup, and paused if they
/// would do what the user has not accepted. `Invalid` if the target is not fit to be its tree.
Result<CheckedSettings> draftFromBackup(const Context& context, const BackupReader& backup,
                                        const RestoreOptions& order);

} // namespace intray
