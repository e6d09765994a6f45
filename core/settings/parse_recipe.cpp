#include "settings/field_value.h"
#include "settings/location.h"
#include "settings/recipe.h"

#include <QRegularExpression>

namespace intray {
namespace {

using List = std::vector<std::string>;

constexpr std::array<std::string_view, 8> folderKeys{"command",    "resident", "include",   "output_pattern",
                                                     "subfolders", "workers",  "timeout_s", "expect_output"};
constexpr std::array<std::pair<std::string_view, KeyType>, 7> optionTypes{{{"flag", KeyType::Flag},
                                                                           {"number", KeyType::Number},
                                                                           {"size", KeyType::Size},
                                                                           {"text", KeyType::Text},
                                                                           {"choice", KeyType::Choice},
                                                                           {"list", KeyType::List},
                                                                           {"languages", KeyType::Languages}}};
/// The largest whole number that JSON carries exactly.
constexpr std::uint64_t largestNumber = std::uint64_t{1} << 53;

/// Takes "a" off "a.b.c".
std::string_view takePart(std::string_view& key) {
    const std::string_view part = key.substr(0, key.find('.'));
    key.remove_prefix(std::min(part.size() + 1, key.size()));
    return part;
}

template <class T>
Result<> read(const Field& field, Key form, T& into) {
    form.name = field.key;
    form.most = largestNumber;
    INTRAY_LET(Value value, valueOf(form, field, {}));
    into = std::get<T>(std::move(value));
    return {};
}

Result<> readText(const Field& field, std::string_view language, Localized& into) {
    return read(field, {.type = KeyType::Text}, into.texts[std::string(language.empty() ? "en" : language)]);
}

Result<> readType(const Field& field, KeyType& into) {
    Key form{.type = KeyType::Choice};
    for (const auto& [word, type] : optionTypes)
        form.choices.push_back({word});
    std::string chosen;
    INTRAY_TRY(read(field, form, chosen));
    for (const auto& [word, type] : optionTypes)
        into = word == chosen ? type : into;
    return {};
}

Localized& labelOfChoice(RecipeOption& option, const std::string& word) {
    const auto found = std::ranges::find(option.choices, word, &std::pair<std::string, Localized>::first);
    return found != option.choices.end() ? found->second
                                         : option.choices.emplace_back(word, Localized{{{"en", word}}}).second;
}

/// `rest` is what follows "options.NAME.". The default is read later, since it needs all the others.
Result<> readOfOption(const Field& field, std::string_view rest, RecipeOption& option) {
    const std::string_view part = takePart(rest);
    if (part == "type")
        return readType(field, option.type);
    if (part == "least" || part == "most")
        return read(field, {.type = KeyType::Number}, part == "least" ? option.least : option.most);
    if (part == "label" || part == "help")
        return readText(field, rest, part == "label" ? option.label : option.help);
    if (part == "default_words")
        return readText(field, rest, option.defaultWords);
    if (part == "choices" && !rest.empty()) {
        Localized& label = labelOfChoice(option, std::string(takePart(rest)));
        return readText(field, rest, label);
    }
    if (part == "choices") {
        List words;
        INTRAY_TRY(read(field, {.type = KeyType::List}, words));
        for (const std::string& word : words)
            labelOfChoice(option, word);
        return {};
    }
    if (part == "default")
        return {};
    return errorOf(Cause::NoSuchRecipeKey, field.key,
                   "type, default, label, help, least, most, choices, default_words");
}

Result<RecipeOption*> optionCalled(Recipe& recipe, std::string_view name) {
    static const QRegularExpression plain("^[a-z][a-z0-9_]*$");
    const std::string keyName = fmt::format("{}{}", optionsPrefix, name);
    if (!plain.match(QString::fromStdString(std::string(name))).hasMatch())
        return errorOf(Cause::OptionNameNotPlain, keyName);
    if (const auto found = std::ranges::find(recipe.options, keyName, &RecipeOption::keyName);
        found != recipe.options.end())
        return &*found;
    return &recipe.options.emplace_back(
        RecipeOption{.keyName = keyName, .most = largestNumber, .label = {{{"en", std::string(name)}}}});
}

Result<> readField(const Field& field, const Path& home, Recipe& recipe) {
    std::string_view rest = field.key;
    const std::string_view part = takePart(rest);
    if (part == "title" || part == "summary")
        return readText(field, rest, part == "title" ? recipe.title : recipe.summary);
    if (field.key == "programs" || field.key == "packages")
        return read(field, {.type = KeyType::List}, part == "programs" ? recipe.needs.programs : recipe.needs.packages);
    if (part == "options") {
        INTRAY_LET(RecipeOption * option, optionCalled(recipe, takePart(rest)));
        return readOfOption(field, rest, *option);
    }
    if (std::ranges::count(folderKeys, field.key) == 0)
        return errorOf(Cause::NoSuchRecipeKey, field.key,
                       fmt::format("{}, programs, packages, title, summary, options", fmt::join(folderKeys, ", ")));
    INTRAY_LET(const Key* key, findKey(field.key));
    INTRAY_LET(Value value, valueOf(*key, field, home));
    recipe.settings.emplace_back(key, std::move(value));
    return {};
}

Result<> readDefault(const Document& document, const Path& file, RecipeOption& option) {
    const Field* type = document.find(option.keyName + ".type");
    const Field* given = document.find(option.keyName + ".default");
    if (type == nullptr || (given == nullptr && option.type != KeyType::Languages))
        return located(errorOf(Cause::OptionWithoutDefault, option.keyName), file, type != nullptr ? type->line : 0);
    if (given == nullptr)
        return {};
    auto value = valueOf(option.key(), *given, {});
    if (!value)
        return located(value.error(), file, given->line);
    option.declaredDefault = *std::move(value);
    return {};
}

} // namespace

Result<Recipe> parseRecipe(std::string_view text, const Path& file, const Path& home) {
    INTRAY_LET(const Document document, readDocument(text, file, Nesting::Any));
    Recipe recipe{.name = std::string(splitName(nameOf(file)).stem)};
    recipe.title.texts["en"] = recipe.name;
    for (const Field& field : document.fields)
        if (const auto done = readField(field, home, recipe); !done)
            return located(done.error(), file, field.line);
    for (RecipeOption& option : recipe.options)
        INTRAY_TRY(readDefault(document, file, option));

    Settings alone;
    recipe.applyTo(alone);
    if (alone.command.empty())
        return located(errorOf(Cause::CommandEmpty), file);
    return recipe;
}

} // namespace intray
