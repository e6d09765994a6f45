#include "backup/restored_settings.h"

#include "backup/provenance.h"
#include "base/files.h"
#include "store/reachability.h"
#include "store/tree.h"

#include "base/errors.h"
#include "store/store_directory.h"

namespace intray {
namespace {

Result<> checkTarget(FileSystem& fs, const Path& tree, const BackupReader& backup, bool chosen) {
    const auto marker = readMarker(fs, tree);
    if (marker && *marker != backup.store->id())
        return errorOf(Cause::TargetOfAnotherHistory, tree);
    // Where the backup alone names the place, that must not be somebody's files.
    const auto isOfATree = [](const Path& name) {
        return name.starts_with(markerName) || std::ranges::count(allFolders, name, folderName) > 0;
    };
    if (const auto names = listNames(fs, tree); names && !chosen && !marker && !std::ranges::all_of(*names, isOfATree))
        return errorOf(Cause::TargetOccupied, tree);
    return {};
}

} // namespace

Result<CheckedSettings> restoredSettings(const Catalog& catalog, const BackupReader& backup, const std::string& name,
                                         const Path& to, bool trustCommand) {
    INTRAY_TRY(checkFolderName(name));
    const Provenance was = provenanceOf(catalog, backup);
    const bool understood = !was.tree.empty();
    const Path& tree = to.empty() ? was.tree : to;
    if (tree.empty())
        return errorOf(Cause::BackupSettingsUnreadable, backup.directory);

    // A store that a removed folder left may have more history than the backup, and is not to be replaced.
    Path store = join(catalog.places().data, name);
    const Path usual = store;
    for (std::size_t n = 1; !identifyStore(catalog.fs(), store).is(ErrorKind::NotFound); ++n)
        store = twinOf(usual, n);
    std::vector<SettingEdit> edits{{"path", tree},
                                   {"backup.to", std::nullopt},
                                   {"store.directory", store == usual ? std::nullopt : std::optional(store)}};
    const bool cutOff = !was.forwardTo.empty() && !catalog.has(was.forwardTo);
    if (cutOff)
        edits.push_back({"forward_to", std::nullopt});
    if (!understood || was.lacksRecipe || cutOff || (!trustCommand && (!was.command.empty() || !was.forwardTo.empty())))
        edits.push_back({"enabled", "false"});

    INTRAY_LET(std::string text, understood ? editSettings(was.settings, edits) : newSettings(tree, edits, {}));
    INTRAY_LET(CheckedSettings checked, catalog.check(name, std::move(text)));
    INTRAY_TRY(checkTreeAndStore(catalog, checked.settings, Patience::Long));
    INTRAY_TRY(checkTarget(catalog.fs(), checked.settings.path, backup, !to.empty()));
    return checked;
}

} // namespace intray
