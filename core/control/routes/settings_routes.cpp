#include "control/hosting/set_up.h"
#include "control/hosting/watched_folder.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "settings/values.h"
#include "store/reachability.h"

namespace intray {
namespace {

Result<> checkKnown(WatchedFolder& folder) {
    if (!folder.context().catalog.has(folder.name()))
        INTRAY_TRY(folder.settings());
    return {};
}

Result<Done> editSettingsOf(WatchedFolder& folder, const EditSettings& request, const Task& task) {
    const Context& context = folder.context();
    INTRAY_TRY(checkKnown(folder));
    INTRAY_LET(const CheckedSettings edited, context.catalog.checkEdit(folder.name(), request.edits));
    if (request.checkOnly)
        return Done{};
    const auto save = [&]() -> Result<> {
        INTRAY_TRY(context.catalog.edit(folder.name(), request.edits));
        return {};
    };
    if (const auto now = folder.settings(); now && !samePlaces(now->settings, edited.settings)) {
        INTRAY_TRY(checkTreeAndStore(context.catalog, now->settings, Patience::Long, task.stop));
        INTRAY_TRY(folder.whileClosed([&] { return relocate(context, now->settings, edited.settings, save); }));
    } else {
        INTRAY_TRY(save());
    }
    folder.reload();
    return Done{};
}

Result<Done> setPaused(WatchedFolder& folder, const SetPaused& request, const Task& task) {
    const SettingEdit edit{"enabled", request.paused ? "false" : "true"};
    const auto onDisk = folder.context().catalog.load(folder.name());
    if (onDisk && onDisk->enabled != request.paused)
        folder.reload();
    else
        INTRAY_TRY(editSettingsOf(folder, {folder.name(), {edit}}, task));
    if (!request.paused)
        folder.endPauseForRun();
    return Done{};
}

/// A file that is refused still shows what it says, so that it can be put right.
Result<SettingsSheet> getSettings(Context& context, const GetSettings& request, const Task&) {
    SettingsSheet sheet{.file = context.catalog.fileOf(request.folder)};
    INTRAY_LET(const std::string text, context.catalog.text(request.folder));
    const auto checked = context.catalog.check(request.folder, text);
    if (!checked)
        sheet.error = checked.error().message;
    const Settings settings = checked ? checked->settings : Settings();
    auto read = writtenSettings(text);
    const auto written = read ? *std::move(read) : std::vector<SettingEdit>();
    const auto given = [&](std::string_view key) {
        const auto found = std::ranges::find(written, key, &SettingEdit::key);
        return found != written.end() ? found->value : std::nullopt;
    };
    const auto add = [&](const Key& key, const std::string& applies) {
        const std::optional<std::string> typed = given(key.name);
        sheet.values.push_back({std::string(key.name), typed && !checked ? *typed : applies, typed.has_value()});
    };
    for (const Key& key : allKeys()) {
        add(key, valueText(key, settings));
        if (key.name != "recipe")
            continue;
        if (const auto recipe = context.catalog.recipes().find(given(key.name).value_or("")))
            for (const RecipeOption& option : (*recipe)->options) {
                const auto value = settings.options.find(option.name());
                add(option.key(),
                    valueText(option.key(), value != settings.options.end() ? value->second : option.defaultValue()));
            }
    }
    return sheet;
}

} // namespace

void addSettingsRoutes(Router& router) {
    router.on<EditSettings>(editSettingsOf, Repeat::Safe);
    router.on<SetPaused>(setPaused, Repeat::Safe);
    router.on<GetSettings>(getSettings, Repeat::Safe);
}

} // namespace intray
