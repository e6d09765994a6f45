#include "settings/recipe.h"

#include "base/errors.h"
#include "settings/ocr_languages.h"

namespace intray {

const char* Localized::in(const QString& locale) const {
    for (const QString& name : {locale, locale.section(u'_', 0, 0), QStringLiteral("en")})
        if (const auto found = texts.find(name.toStdString()); found != texts.end())
            return found->second.c_str();
    return "";
}

Value RecipeOption::defaultValue() const {
    return declaredDefault ? *declaredDefault : Value(defaultLanguages());
}

Key RecipeOption::key(const QString& locale) const {
    Key key{.name = keyName,
            .type = type,
            .label = label.in(locale),
            .help = help.in(locale),
            .defaultWords = defaultWords.texts.empty() ? nullptr : defaultWords.in(locale),
            .least = least,
            .most = most};
    for (const auto& [word, title] : choices)
        key.choices.push_back({word, title.in(locale)});
    return key;
}

Result<const RecipeOption*> Recipe::findOption(std::string_view keyName) const {
    if (options.empty())
        return errorOf(Cause::NoOptions, keyName, name);
    if (const auto found = std::ranges::find(options, keyName, &RecipeOption::keyName); found != options.end())
        return &*found;
    std::vector<std::string> names;
    std::ranges::transform(options, std::back_inserter(names), &RecipeOption::name);
    return errorOf(Cause::NoSuchOption, name, keyName.substr(optionsPrefix.size()), fmt::join(names, ", "));
}

void Recipe::applyTo(Settings& folder) const {
    folder.recipe = name;
    folder.recipeIsBuiltIn = builtIn;
    folder.needs = needs;
    folder.subfolders = Subfolders::Mirror;
    for (const auto& [key, value] : settings)
        key->set(folder, value);
    for (const RecipeOption& option : options)
        folder.options[option.name()] = option.defaultValue();
}

} // namespace intray
