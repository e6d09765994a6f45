#pragma once

#include "settings/keys.h"

#include <QString>

namespace intray {

/// What the keys of a recipe's options begin with.
inline constexpr std::string_view optionsPrefix = "options.";

/// A text in each language that it has, by locale name: "en", "ja", "zh_CN".
struct Localized {
    std::map<std::string, std::string> texts;

    /// In the language of a locale such as "ja_JP", or else in English, or else empty.
    const char* in(const QString& locale) const;
};

struct RecipeOption {
    std::string keyName; ///< Such as "options.size".
    KeyType type = KeyType::Text;
    std::optional<Value> declaredDefault; ///< Unset for languages, whose default depends on the machine.
    std::uint64_t least = 0;
    std::uint64_t most = 0;
    std::vector<std::pair<std::string, Localized>> choices;
    Localized label, help, defaultWords;

    std::string name() const { return keyName.substr(optionsPrefix.size()); }
    Value defaultValue() const;
    /// As a row of the table of keys, with no `get` or `set`. It points into this option.
    Key key(const QString& locale = {}) const;
};

/// A ready step, as its file declares it.
struct Recipe {
    std::string name; ///< The value of the `recipe` key.
    bool builtIn = false;
    Localized title;
    Localized summary;
    Needs needs;
    /// The defaults that it gives to a folder's keys, `command` among them.
    std::vector<std::pair<const Key*, Value>> settings;
    std::vector<RecipeOption> options;

    /// `Invalid` lists the options that there are.
    Result<const RecipeOption*> findOption(std::string_view keyName) const;
    /// Gives a folder all that the recipe brings, with each option at its default.
    void applyTo(Settings& folder) const;
};

/// Reads the bytes of a recipe's file. `Invalid` begins with the file and the line.
Result<Recipe> parseRecipe(std::string_view text, const Path& file, const Path& home);

} // namespace intray
