#include "control/backup_new_folder.h"

#include "base/files.h"
#include "control/reachability.h"
#include "settings/command_line.h"
#include "store/tree.h"

#include "base/errors.h"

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

Provenance provenanceOf(const Context& context, const BackupReader& backup) {
    if (!backup.label)
        return {};
    const auto settings = parseSettings(backup.label->settings, backup.label->name, context.places());
    if (!settings)
        return {};
    const bool runs = settings->processor == ProcessorKind::Command && settings->recipe.empty();
    return {settings->path, runs ? joinCommandLine(settings->command) : "", settings->forwardTo};
}

Result<CheckedSettings> draftFromBackup(const Context& context, const BackupReader& backup,
                                        const RestoreOptions& order) {
    const std::string& name = order.source.name;
    INTRAY_TRY(checkFolderName(name));
    const Provenance was = provenanceOf(context, backup);
    const bool understood = !was.tree.empty();
    const Path& tree = order.to.empty() ? was.tree : order.to;
    if (tree.empty())
        return errorOf(Cause::BackupSettingsUnreadable, backup.directory);

    // A store that a removed folder left may have more history than the backup, and is not to be replaced.
    Path store = join(context.places().data, name);
    const Path usual = store;
    for (std::size_t n = 1; !Store::identify(context.fs, store).is(ErrorKind::NotFound); ++n)
        store = twinOf(usual, n);
    std::vector<SettingEdit> edits{{"path", tree},
                                   {"backup.to", std::nullopt},
                                   {"store.directory", store == usual ? std::nullopt : std::optional(store)}};
    const bool cutOff = !was.forwardTo.empty() && !context.catalog.has(was.forwardTo);
    if (cutOff)
        edits.push_back({"forward_to", std::nullopt});
    if (!understood || cutOff || (!order.trustCommand && (!was.command.empty() || !was.forwardTo.empty())))
        edits.push_back({"enabled", "false"});

    INTRAY_LET(std::string text,
               understood ? editSettings(backup.label->settings, edits) : newSettings(tree, edits, {}));
    INTRAY_LET(CheckedSettings draft, context.catalog.check(name, std::move(text)));
    INTRAY_TRY(checkTreeAndStore(context, draft.settings, Patience::Long));
    INTRAY_TRY(checkTarget(context.fs, draft.settings.path, backup, !order.to.empty()));
    return draft;
}

} // namespace intray
