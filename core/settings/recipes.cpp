#include "settings/recipes.h"

#include "base/errors.h"
#include "base/path.h"
#include "settings/document.h"

#include <QDir>
#include <QFile>

namespace intray {
namespace {

Recipe readRecipe(const QFileInfo& source) {
    QFile file(source.filePath());
    file.open(QIODevice::ReadOnly);
    const auto document = readDocument(file.readAll().toStdString(), source.fileName().toStdString());
    if (!document)
        qFatal("%s", document.error().english().c_str());
    Recipe recipe{.name = source.completeBaseName().toStdString()};
    for (const Field& field : document->fields) {
        const auto [table, language] = splitName(field.key);
        if (table == "title" || table == "summary")
            (table == "title" ? recipe.title : recipe.summary).texts.emplace(language, field.text);
        else if (field.key == "programs")
            recipe.programs = field.items;
        else if (field.key == "packages")
            recipe.packages = field.items;
        else if (field.key == "command")
            recipe.command = field.items;
        else if (field.key == "include")
            recipe.include = field.items;
        else if (field.key == "output_pattern")
            recipe.outputPattern = field.text;
        else if (field.key == "workers")
            recipe.workers = std::stoul(field.text);
        else if (field.key == "timeout_s")
            recipe.timeoutS = std::stoul(field.text);
    }
    return recipe;
}

} // namespace

QString Localized::in(const QString& locale) const {
    for (const QString& name : {locale, locale.section(u'_', 0, 0), QStringLiteral("en")})
        if (const auto found = texts.find(name.toStdString()); found != texts.end())
            return QString::fromStdString(found->second);
    return {};
}

const std::vector<Recipe>& allRecipes() {
    static const std::vector<Recipe> recipes = [] {
        std::vector<Recipe> all;
        for (const QFileInfo& file : QDir(":/recipes").entryInfoList(QDir::Files, QDir::Name))
            all.push_back(readRecipe(file));
        return all;
    }();
    return recipes;
}

Result<const Recipe*> findRecipe(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Recipe& recipe : allRecipes()) {
        if (recipe.name == name)
            return &recipe;
        names.push_back(recipe.name);
    }
    return errorOf(Cause::NoSuchRecipe, name, fmt::join(names, ", "));
}

} // namespace intray
