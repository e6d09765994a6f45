#include "settings/command_line.h"
#include "settings/field_value.h"
#include "settings/location.h"
#include "settings/settings_text.h"
#include "settings/values.h"

#include <QThread>

namespace intray {
namespace {

/// Turns a document into settings: the recipe's defaults, then the file's keys, then what depends on several keys.
class SettingsReader {
public:
    SettingsReader(const Document& document, const Places& places, std::string_view file, Settings& settings)
        : document_(document), places_(places), file_(file), settings_(settings) {}

    Result<> run() {
        if (const auto taken = takeRecipe(); !taken)
            return at("recipe", taken.error());
        const Settings ofRecipe = settings_;
        for (const Field& field : document_.fields) {
            if (document_.find(field.key) != &field)
                return located(errorOf(Cause::KeyGivenTwice, field.key), file_, field.line);
            if (const auto applied = field.key.starts_with(optionsPrefix) ? applyOption(field) : applyKey(field);
                !applied)
                return located(applied.error(), file_, field.line);
        }
        if (settings_.path.empty())
            return at("path", errorOf(Cause::PathNotSet));
        INTRAY_TRY(chooseProcessor());
        if (recipe_)
            completeRecipe(ofRecipe);
        INTRAY_TRY(checkResident());
        settings_.sharesCores = !isWritten("workers");
        if (settings_.processor == ProcessorKind::Compress && !isWritten("output_pattern"))
            settings_.outputPattern = "%F.%E.zst";
        return checkUsageLimit();
    }

private:
    Error at(std::string_view key, Error error) const {
        const Field* field = document_.find(key);
        return located(std::move(error), file_, field != nullptr ? field->line : 0);
    }

    bool isWritten(std::string_view key) const { return document_.find(key) != nullptr; }

    Result<> takeRecipe() {
        const Field* field = document_.find("recipe");
        if (field == nullptr || field->shape != Field::Shape::Text || field->text.empty())
            return {};
        INTRAY_LET(recipe_, RecipeBook(places_).find(field->text));
        recipe_->applyTo(settings_);
        return {};
    }

    Result<> applyKey(const Field& field) {
        INTRAY_LET(const Key* key, findKey(field.key));
        INTRAY_LET(const Value value, valueOf(*key, field, places_.home));
        if (key->type != KeyType::Directory || !std::get<Path>(value).empty())
            key->set(settings_, value);
        return {};
    }

    Result<> applyOption(const Field& field) {
        if (!recipe_)
            return errorOf(Cause::OptionWithoutRecipe, field.key);
        INTRAY_LET(const RecipeOption* option, recipe_->findOption(field.key));
        INTRAY_LET(settings_.options[option->name()], valueOf(option->key(), field, places_.home));
        return {};
    }

    Result<> chooseProcessor() {
        const bool hasCommand = isWritten("command") && !settings_.command.empty();
        const bool external = hasCommand || recipe_;
        if (hasCommand && recipe_)
            return at("recipe", errorOf(Cause::RecipeAndCommand));
        if (external && !isWritten("processor"))
            settings_.processor = ProcessorKind::Command;
        if (external && settings_.processor != ProcessorKind::Command)
            return at("processor", errorOf(Cause::BuiltInAndCommand, hasCommand ? "command" : "recipe"));
        if (!external && settings_.processor == ProcessorKind::Command)
            return at("processor", errorOf(Cause::CommandMissing));
        return {};
    }

    /// How its program is spoken to is for the recipe alone to say.
    void completeRecipe(const Settings& ofRecipe) {
        settings_.command = ofRecipe.command;
        settings_.resident = ofRecipe.resident;
        for (const RecipeOption& option : recipe_->options)
            if (option.type == KeyType::Languages)
                std::ranges::copy(std::get<std::vector<std::string>>(settings_.options.at(option.name())),
                                  std::back_inserter(settings_.needs.languages));
    }

    Result<> checkResident() const {
        if (settings_.resident && settings_.command.empty())
            return at("resident", errorOf(Cause::ResidentWithoutCommand));
        if (settings_.resident && std::ranges::any_of(settings_.command, hasPlaceholder))
            return at("resident", errorOf(Cause::ResidentWithPlaceholder));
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
    const Places& places_;
    std::string_view file_;
    Settings& settings_;
    SharedRecipe recipe_;
};

} // namespace

Result<Settings> parseSettings(std::string_view text, const std::string& name, const Places& places,
                               std::string_view file) {
    INTRAY_LET(const Document document, readDocument(text, file));
    Settings settings;
    settings.name = name;
    settings.workers = static_cast<std::uint32_t>(QThread::idealThreadCount());
    settings.store.directory = join(places.data, name);
    INTRAY_TRY(SettingsReader(document, places, file, settings).run());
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
