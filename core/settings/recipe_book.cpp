#include "settings/recipe_book.h"

#include "base/errors.h"
#include "base/files.h"
#include "settings/settings_text.h"

#include <QDir>

namespace intray {
namespace {

using Recipes = std::map<std::string, SharedRecipe, std::less<>>;

const Recipes& builtInRecipes() {
    static const Recipes recipes = [] {
        Recipes all;
        for (const QFileInfo& source : QDir(":/recipes").entryInfoList(QDir::Files)) {
            QFile file(source.filePath());
            file.open(QIODevice::ReadOnly);
            auto recipe = parseRecipe(file.readAll().toStdString(), source.fileName().toStdString(), {});
            if (!recipe)
                qFatal("%s", recipe.error().english().c_str());
            recipe->builtIn = true;
            all[recipe->name] = std::make_shared<const Recipe>(*recipe);
        }
        return all;
    }();
    return recipes;
}

} // namespace

std::vector<std::string> RecipeBook::ownNames() const {
    std::vector<std::string> names;
    if (const auto files = listNames(*nativeFileSystem(), directory_))
        for (const Path& file : *files)
            if (file.ends_with(".toml") && !file.starts_with('.'))
                names.emplace_back(splitName(file).stem);
    return names;
}

Result<SharedRecipe> RecipeBook::readOwn(std::string_view name) const {
    const auto fs = nativeFileSystem();
    const Path file = join(directory_, name).append(".toml");
    INTRAY_LET(const Path real, fs->resolve(file));
    INTRAY_LET(const std::string text, readFile(*fs, real, maxSettingsBytes));
    INTRAY_LET(Recipe recipe, parseRecipe(text, file, home_));
    return std::make_shared<const Recipe>(std::move(recipe));
}

std::vector<SharedRecipe> RecipeBook::all() const {
    Recipes byName = builtInRecipes();
    for (const std::string& name : ownNames())
        if (const auto recipe = readOwn(name))
            byName[name] = *recipe;
    std::vector<SharedRecipe> recipes;
    for (const auto& [name, recipe] : byName)
        recipes.push_back(recipe);
    return recipes;
}

Result<SharedRecipe> RecipeBook::find(std::string_view name) const {
    if (std::ranges::count(ownNames(), name) > 0)
        return readOwn(name);
    if (const auto found = builtInRecipes().find(name); found != builtInRecipes().end())
        return found->second;
    std::vector<std::string> names;
    for (const SharedRecipe& recipe : all())
        names.push_back(recipe->name);
    return errorOf(Cause::NoSuchRecipe, name, fmt::join(names, ", "));
}

} // namespace intray
