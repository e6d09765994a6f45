#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace intray::test {

/// For each key, the values that a story may give it. An unset one is the default.
const std::map<std::string, std::vector<std::optional<std::string>>>& storyEdits();

} // namespace intray::test
