#pragma once

#include "settings/settings.h"

namespace intray {

/// How a key's value is typed after `--set`.
enum class KeyType : std::uint8_t {
    Flag,      ///< true or false.
    Number,    ///< A whole number.
    Size,      ///< Bytes, or "8 MiB".
    Text,      ///< As it is.
    Directory, ///< A path.
    Choice,    ///< One of `choices`.
    List,      ///< A TOML array: see `listText`. Anything else is a list of that one item.
    Command,   ///< A TOML array, or a command line: see command_line.h.
    Languages, ///< A list of Tesseract's codes, also as "jpn+eng".
};

enum class KeyGroup : std::uint8_t { Everyday, Advanced, Store, Backup };

/// The context in which to translate each `const char*` of a `Key` and a `Choice`.
inline constexpr const char* keysContext = "Settings";

struct Choice {
    std::string_view word;
    const char* label = "";
};

struct Key {
    std::string_view name; ///< Such as "store.log_size".
    KeyType type = KeyType::Text;
    KeyGroup group = KeyGroup::Everyday;
    const char* label = "";
    const char* help = "";
    /// The default in words ("never", "the number of cores") where no value says it; otherwise null.
    const char* defaultWords = nullptr;
    std::uint64_t least = 0; ///< Of a number or size.
    std::uint64_t most = 0;
    std::vector<Choice> choices;
    /// Refuses a value of the right type that makes no sense. May be null.
    Result<> (*check)(const Value&) = nullptr;
    /// Unset for a `wait_ms` that depends on the file system.
    std::optional<Value> (*get)(const Settings&) = nullptr;
    void (*set)(Settings&, const Value&) = nullptr;
};

/// The one table of keys, in the order in which to show them.
const std::vector<Key>& allKeys();
/// `Invalid`, naming the nearest key, if there is no such key.
Result<const Key*> findKey(std::string_view name);

} // namespace intray
