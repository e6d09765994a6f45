#include "settings/document.h"
#include "settings/location.h"
#include "settings/recipes.h"
#include "settings/settings_text.h"
#include "settings/values.h"

#include <QDir>
#include <QThread>

namespace intray {
namespace {

Result<Value> valueOf(const Key& key, const Field& field) {
    const bool takesList = key.type == KeyType::List || key.type == KeyType::Command;
    const bool takesText = takesList || key.type == KeyType::Text || key.type == KeyType::Directory;
    if (field.shape == Field::Shape::List && takesList) {
        INTRAY_TRY(checkValue(key, field.items));
        return Value(field.items);
    }
    if (field.shape != Field::Shape::Text && takesText)
        return takesList ? errorOf(Cause::NotQuotedList, key.name, field.text)
                         : errorOf(Cause::NotQuotedText, key.name, field.text);
    return parseValue(key, field.text);
}

/// The same file must mean the same place from every working directory.
Result<Path> absolute(std::string_view key, const Path& path, const Places& places) {
    const Path full = path == "~" || path.starts_with("~/") ? places.home + path.substr(1) : path;
    if (!full.starts_with('/'))
        return errorOf(Cause::PathNotRooted, key, path);
    // Latin-1 carries any bytes through unchanged.
    return QDir::cleanPath(QString::fromLatin1(full.c_str())).toLatin1().toStdString();
}

Result<> apply(const Field& field, const Places& places, Settings& settings) {
    INTRAY_LET(const Key* key, findKey(field.key));
    INTRAY_LET(Value value, valueOf(*key, field));
    if (key->type == KeyType::Directory) {
        Path& path = std::get<Path>(value);
        if (path.empty())
            return {};
        INTRAY_LET(path, absolute(key->name, path, places));
    }
    key->set(settings, value);
    if (key->type == KeyType::Command && !settings.command.empty() && !parentOf(settings.command[0]).empty()) {
        INTRAY_LET(settings.command[0], absolute(key->name, settings.command[0], places));
    }
    return {};
}

/// Fills in and checks what depends on several keys.
class Completion {
public:
    Completion(const Document& document, std::string_view file, Settings& settings)
        : document_(document), file_(file), settings_(settings) {}

    Result<> run() {
        if (settings_.path.empty())
            return at("path", errorOf(Cause::PathNotSet));
        INTRAY_TRY(chooseProcessor());
        if (!settings_.recipe.empty()) {
            INTRAY_LET(const Recipe* recipe, findRecipe(settings_.recipe));
            settings_.command = recipe->command;
            unlessWritten("include", settings_.include, recipe->include);
            unlessWritten("output_pattern", settings_.outputPattern, recipe->outputPattern);
            unlessWritten("workers", settings_.workers, recipe->workers);
            unlessWritten("timeout_s", settings_.timeoutS, recipe->timeoutS);
        }
        if (settings_.processor == ProcessorKind::Compress)
            unlessWritten("output_pattern", settings_.outputPattern, std::string("%F.%E.zst"));
        return checkUsageLimit();
    }

private:
    Error at(std::string_view key, Error error) const {
        const Field* field = document_.find(key);
        return located(std::move(error), file_, field != nullptr ? field->line : 0);
    }

    template <class T>
    void unlessWritten(std::string_view key, T& member, const T& value) {
        if (document_.find(key) == nullptr)
            member = value;
    }

    Result<> chooseProcessor() {
        const bool hasCommand = !settings_.command.empty();
        const bool external = hasCommand || !settings_.recipe.empty();
        if (hasCommand && !settings_.recipe.empty())
            return at("recipe", errorOf(Cause::RecipeAndCommand));
        if (external)
            unlessWritten("processor", settings_.processor, ProcessorKind::Command);
        if (external && settings_.processor != ProcessorKind::Command)
            return at("processor", errorOf(Cause::BuiltInAndCommand, hasCommand ? "command" : "recipe"));
        if (!external && settings_.processor == ProcessorKind::Command)
            return at("processor", errorOf(Cause::CommandMissing));
        return {};
    }

    Result<> checkUsageLimit() const {
        const StoreSettings& store = settings_.store;
        const std::uint64_t smallest = std::max(smallestUsageLimit, fewestContentLogs * store.logSize);
        if (store.usageLimit >= smallest)
            return {};
        INTRAY_LET(const Key* key, findKey("store.usage_limit"));
        Error error = errorOf(Cause::UsageLimitTooSmall, valueText(*key, store.usageLimit),
                              valueText(*key, store.logSize), valueText(*key, smallest));
        if (store.usageLimit >= smallestUsageLimit)
            error = errorOf(Cause::OrSmallerLogs, error, valueText(*key, store.usageLimit / fewestContentLogs));
        return at(document_.find(key->name) != nullptr ? key->name : "store.log_size", error);
    }

    const Document& document_;
    std::string_view file_;
    Settings& settings_;
};

} // namespace

Result<Settings> parseSettings(std::string_view text, const std::string& name, const Places& places,
                               std::string_view file) {
    INTRAY_LET(const Document document, readDocument(text, file));
    Settings settings;
    settings.name = name;
    settings.workers = static_cast<std::uint32_t>(QThread::idealThreadCount());
    settings.store.directory = join(places.data, name);
    for (const Field& field : document.fields) {
        if (document.find(field.key) != &field)
            return located(errorOf(Cause::KeyGivenTwice, field.key), file, field.line);
        if (const auto applied = apply(field, places, settings); !applied)
            return located(applied.error(), file, field.line);
    }
    INTRAY_TRY(Completion(document, file, settings).run());
    return settings;
}

Result<std::vector<SettingEdit>> writtenSettings(std::string_view text, std::string_view file) {
    INTRAY_LET(const Document document, readDocument(text, file));
    std::vector<SettingEdit> written;
    for (const Field& field : document.fields)
        written.push_back({field.key, field.shape == Field::Shape::List ? listText(field.items) : field.text});
    return written;
}

} // namespace intray
