#pragma once

#include "backup/backup_reader.h"
#include "control/context.h"

namespace intray {

/// Has a folder remember that its backup at a place is damaged, until a run has mended it.
struct NoteBackupDamage {
    static constexpr std::string_view verb = "note-backup-damage";
    using Reply = Done;
    std::string folder;
    Path backup;
    std::vector<std::string> damage;
    INTRAY_FIELDS(folder, backup, damage)
};

/// The watched folder whose history a backup holds, or empty.
std::string ownerOf(const Context& context, const BackupReader& backup);
/// Tells that folder, if there is one and its store can be opened, what a reader found wrong with the backup.
void tellOwner(const Context& context, const BackupReader& backup, std::vector<std::string> damage, const Task& task);

} // namespace intray
