#include "backup/provenance.h"

#include "base/errors.h"
#include "base/files.h"
#include "settings/command_line.h"
#include "store/reachability.h"
#include "store/store_directory.h"
#include "store/tree.h"

namespace intray {

std::string ownerOf(const Catalog& catalog, const BackupReader& backup) {
    if (const auto names = catalog.names())
        for (const std::string& name : *names) {
            const auto settings = catalog.outline(name);
            if (!settings || !checkTreeAndStore(catalog, *settings, Patience::Brief))
                continue;
            auto id = identifyStore(catalog.fs(), settings->store.directory);
            if (!id)
                id = readMarker(catalog.fs(), settings->path);
            if (id ? *id == backup.store->id()
                   : checkBackup(catalog, *settings, Patience::Brief) &&
                         isSamePlace(catalog.fs(), settings->backup.to, backup.directory))
                return name;
        }
    return {};
}

Provenance provenanceOf(const Catalog& catalog, const BackupReader& backup) {
    if (!backup.label)
        return {};
    std::string text = backup.label->settings;
    auto settings = parseSettings(text, backup.label->name, catalog.places());
    const bool lacksRecipe = !settings;
    if (lacksRecipe) {
        auto without = editSettings(text, {{"processor", "copy"}});
        if (!without)
            return {};
        text = *std::move(without);
        settings = parseSettings(text, backup.label->name, catalog.places());
    }
    if (!settings)
        return {};
    const bool runs = settings->processor == ProcessorKind::Command && settings->recipe.empty();
    return {settings->path, runs ? joinCommandLine(settings->command) : "", settings->forwardTo, text, lacksRecipe};
}

Result<> checkTreeBelongs(FileSystem& fs, const Settings& settings, const BackupReader& backup) {
    const auto marker = readMarker(fs, settings.path);
    const auto own = identifyStore(fs, settings.store.directory);
    if (marker && *marker != backup.store->id() && !(own && *own == *marker))
        return errorOf(Cause::BackupOfAnotherTree, backup.directory, settings.path);
    return {};
}

} // namespace intray
