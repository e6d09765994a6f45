#include "control/backup_owner.h"

#include "base/files.h"
#include "control/reachability.h"
#include "store/tree.h"

namespace intray {

std::string ownerOf(const Context& context, const BackupReader& backup) {
    if (const auto names = context.catalog.names())
        for (const std::string& name : *names) {
            const auto settings = context.catalog.outline(name);
            if (!settings || !checkTreeAndStore(context, *settings, Patience::Brief))
                continue;
            auto id = Store::identify(context.fs, settings->store.directory);
            if (!id)
                id = readMarker(context.fs, settings->path);
            if (id ? *id == backup.store->id()
                   : checkBackup(context, *settings, Patience::Brief) &&
                         isSamePlace(context.fs, settings->backup.to, backup.directory))
                return name;
        }
    return {};
}

void tellOwner(const Context& context, const BackupReader& backup, std::vector<std::string> damage, const Task& task) {
    if (const std::string owner = damage.empty() ? "" : ownerOf(context, backup); !owner.empty())
        (void)context.service.call(NoteBackupDamage{owner, backup.directory, std::move(damage)}, {task.stop});
}

} // namespace intray
