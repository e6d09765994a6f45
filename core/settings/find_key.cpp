#include "base/errors.h"
#include "settings/keys.h"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace intray {
namespace {

/// How many letters must be added, dropped or changed.
std::size_t distance(std::string_view typed, std::string_view known) {
    std::vector<std::size_t> row(known.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const unsigned char letter : typed) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t changed = diagonal + (std::tolower(letter) == known[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

std::string_view lastPart(std::string_view key) {
    return key.substr(key.rfind('.') + 1);
}

/// A key in the wrong table, or one whose end was left off, is nearly right.
std::size_t remoteness(std::string_view typed, std::string_view known) {
    return std::min({distance(typed, known), distance(lastPart(typed), lastPart(known)) + 1,
                     distance(typed, known.substr(0, typed.size())) + 2});
}

} // namespace

Result<const Key*> findKey(std::string_view name) {
    const std::vector<Key>& keys = allKeys();
    if (const auto found = std::ranges::find(keys, name, &Key::name); found != keys.end())
        return &*found;
    constexpr std::size_t longestShown = 80;
    name = name.substr(0, longestShown);
    const Key& nearest =
        *std::ranges::min_element(keys, {}, [&](const Key& key) { return remoteness(name, key.name); });
    const bool inTable = name != nearest.name && lastPart(name) == nearest.name;
    if (inTable)
        return errorOf(Cause::UnknownKeyInTable, name, nearest.name);
    return errorOf(Cause::UnknownKey, name, nearest.name);
}

} // namespace intray
