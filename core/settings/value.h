#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace intray {

/// By `KeyType`: a flag; a number or size; text, a path or a choice's word; a list, a command or languages.
using Value = std::variant<bool, std::uint64_t, std::string, std::vector<std::string>>;

} // namespace intray
