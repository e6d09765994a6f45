#pragma once

#include "base/path.h"

#include <ranges>

namespace intray {

/// The items of a sorted map whose paths lie below a directory. All lie below "".
auto itemsBelow(auto& map, const Path& directory) {
    if (directory.empty())
        return std::ranges::subrange(map.begin(), map.end());
    static_assert('/' + 1 == '0');
    return std::ranges::subrange(map.lower_bound(directory + '/'), map.lower_bound(directory + '0'));
}

bool hasAtOrBelow(const auto& map, const Path& path) {
    return map.contains(path) || !itemsBelow(map, path).empty();
}

void eraseBelow(auto& map, const Path& directory) {
    const auto below = itemsBelow(map, directory);
    map.erase(below.begin(), below.end());
}

} // namespace intray
