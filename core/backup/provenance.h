#pragma once

#include "backup/backup_reader.h"
#include "settings/catalog.h"

namespace intray {

/// What a backup says of the folder that it came from. Empty where its settings cannot be read.
struct Provenance {
    Path tree;
    std::string command; ///< As one line. Empty for a recipe, which is Intray's or this user's own.
    std::string forwardTo;
    std::string settings;     ///< The text of its file, as far as it applies on this machine.
    bool lacksRecipe = false; ///< Its recipe is not on this machine, so those lines are comments in `settings`.
};

Provenance provenanceOf(const Catalog& catalog, const BackupReader& backup);
/// The watched folder whose history a backup holds, or empty.
std::string ownerOf(const Catalog& catalog, const BackupReader& backup);
/// Fails if a folder's tree belongs neither to the backup nor to the folder's own store.
Result<> checkTreeBelongs(FileSystem& fs, const Settings& settings, const BackupReader& backup);

} // namespace intray
