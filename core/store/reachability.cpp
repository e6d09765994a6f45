#include "store/reachability.h"

#include "store/tree.h"

namespace intray {

Result<> checkTreeAndStore(const Catalog& catalog, const Settings& settings, Patience patience,
                           const std::stop_token& stop) {
    MountWatch& mounts = catalog.mounts();
    INTRAY_TRY(mounts.check(settings.store.directory, patience, stop));
    for (const Folder folder : allFolders)
        INTRAY_TRY(mounts.check(folderPath(settings.path, folder), patience, stop));
    if (settings.forwardTree.empty())
        return {};
    return mounts.check(folderPath(settings.forwardTree, Folder::Input), patience, stop);
}

Result<> checkBackup(const Catalog& catalog, const Settings& settings, Patience patience, const std::stop_token& stop) {
    return catalog.mounts().check(settings.backup.to, patience, stop);
}

} // namespace intray
