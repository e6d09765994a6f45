#include "control/reachability.h"

#include "store/tree.h"

namespace intray {

Result<> checkTreeAndStore(const Context& context, const Settings& settings, Patience patience,
                           const std::stop_token& stop) {
    MountWatch& mounts = context.catalog.mounts();
    INTRAY_TRY(mounts.check(settings.store.directory, patience, stop));
    for (const Folder folder : allFolders)
        INTRAY_TRY(mounts.check(folderPath(settings.path, folder), patience, stop));
    if (settings.forwardTree.empty())
        return {};
    return mounts.check(folderPath(settings.forwardTree, Folder::Input), patience, stop);
}

Result<> checkBackup(const Context& context, const Settings& settings, Patience patience, const std::stop_token& stop) {
    return context.catalog.mounts().check(settings.backup.to, patience, stop);
}

} // namespace intray
