#include "base/errors.h"
#include "settings/document_edit.h"
#include "settings/settings_text.h"
#include "settings/values.h"

#include <algorithm>
#include <ranges>

namespace intray {
namespace {

using Edits = std::vector<SettingEdit>;

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Unset when the edit takes the key out of the file. Only for a list is an empty value other than the default.
Result<std::optional<Value>> newValue(const Key& key, const SettingEdit& edit) {
    const std::optional<Value> none;
    if (!edit.value || (edit.value->empty() && key.type != KeyType::List))
        return none;
    INTRAY_LET(const Value value, parseValue(key, *edit.value));
    if (key.type != KeyType::List && (value == Value(std::string()) || value == Value(std::vector<std::string>())))
        return none;
    return std::optional(value);
}

/// The keys that would contradict this one.
std::vector<std::string_view> displacedBy(const Document& document, const Key& key, const Value& value) {
    if (key.name == "processor" && value != Value(std::string("command")))
        return {"command", "recipe", "resident"};
    if (key.name != "command" && key.name != "recipe")
        return {};
    std::vector<std::string_view> keys{key.name == "command" ? "recipe" : "command"};
    if (key.name == "recipe")
        keys.emplace_back("resident");
    if (const Field* processor = document.find("processor"); processor != nullptr && processor->text != "command")
        keys.emplace_back("processor");
    return keys;
}

Result<> become(Document& document, const std::string& text) {
    INTRAY_LET(document, readDocument(text, {}));
    return {};
}

Result<> applyTo(Document& document, const Key& key, const SettingEdit& edit, const Edits& all) {
    INTRAY_LET(const std::optional<Value> value, newValue(key, edit));
    if (!value)
        return become(document, withoutKey(document, edit.key));
    for (const std::string_view other : displacedBy(document, key, *value))
        if (std::ranges::count(all, other, &SettingEdit::key) == 0)
            INTRAY_TRY(become(document, withKeyAsComment(document, other)));
    return become(document, withValue(document, edit.key, valueToml(key, *value)));
}

bool isOption(const SettingEdit& edit) {
    return edit.key.starts_with(optionsPrefix);
}

std::string recipeIn(const Document& document) {
    const Field* field = document.find("recipe");
    return field != nullptr ? field->text : std::string();
}

Result<> apply(Document& document, const SettingEdit& edit, const Edits& all, const RecipeBook& recipes) {
    const bool removes = document.find(edit.key) != nullptr && edit.value.value_or("").empty();
    if (removes && (isOption(edit) || !findKey(edit.key)))
        return become(document, withoutKey(document, edit.key));
    if (!isOption(edit)) {
        INTRAY_LET(const Key* key, findKey(edit.key));
        return applyTo(document, *key, edit, all);
    }
    if (recipeIn(document).empty())
        return errorOf(Cause::OptionWithoutRecipe, edit.key);
    INTRAY_LET(const SharedRecipe recipe, recipes.find(recipeIn(document)));
    INTRAY_LET(const RecipeOption* option, recipe->findOption(edit.key));
    return applyTo(document, option->key(), edit, all);
}

/// A namesake in another recipe may mean something else: `quality` is 85 for a picture, and 23 for a video.
Result<> dropOptions(Document& document) {
    for (const Field& field : std::vector(document.fields))
        if (field.key.starts_with(optionsPrefix))
            INTRAY_TRY(become(document, withKeyAsComment(document, field.key)));
    return {};
}

Result<Path> absolutePath(FileSystem& fs, const Path& path) {
    const bool climbs = fmt::format("/{}/", path).find("/../") != Path::npos;
    if (path.empty() || path == "~" || path.starts_with("~/") || (path.starts_with('/') && !climbs))
        return path;
    // Links are kept as the user typed them, but only the disk knows where ".." leads from one.
    if (climbs)
        return fs.resolve(path);
    INTRAY_LET(const Path here, fs.resolve("."));
    return join(here, path == "." ? "" : std::string_view(path).substr(path.starts_with("./") ? 2 : 0));
}

} // namespace

Result<std::string> editSettings(std::string_view text, const Edits& edits, std::string_view file,
                                 const RecipeBook& recipes) {
    INTRAY_LET(Document document, readDocument(text, file));
    const std::string_view mark = document.marked ? byteOrderMark : "";
    const std::string recipeBefore = recipeIn(document);
    for (const SettingEdit& edit : edits | std::views::filter(std::not_fn(isOption)))
        INTRAY_TRY(apply(document, edit, edits, recipes));
    if (recipeIn(document) != recipeBefore && !recipeBefore.empty())
        INTRAY_TRY(dropOptions(document));
    for (const SettingEdit& edit : edits | std::views::filter(isOption))
        INTRAY_TRY(apply(document, edit, edits, recipes));
    return fmt::format("{}{}", mark, document.text);
}

Result<std::string> newSettings(const Path& path, Edits edits, const std::vector<std::string>& command,
                                const RecipeBook& recipes) {
    edits.insert(edits.begin(), {"path", path});
    if (!command.empty())
        edits.push_back({"command", listText(command)});
    return editSettings("# A watched folder of Intray. Edits apply as soon as this file is saved.\n", edits, {},
                        recipes);
}

Result<Edits> withAbsolutePaths(FileSystem& fs, Edits edits) {
    for (SettingEdit& edit : edits) {
        const auto key = findKey(edit.key);
        if (!key || !edit.value || ((*key)->type != KeyType::Directory && (*key)->type != KeyType::Command))
            continue;
        INTRAY_LET(Value value, parseValue(**key, *edit.value));
        if (auto* path = std::get_if<Path>(&value)) {
            INTRAY_LET(*path, absolutePath(fs, *path));
        } else if (auto& command = std::get<std::vector<std::string>>(value);
                   !command.empty() && !parentOf(command[0]).empty()) {
            INTRAY_LET(command[0], absolutePath(fs, command[0]));
        }
        edit.value = valueText(**key, value);
    }
    return edits;
}

} // namespace intray
