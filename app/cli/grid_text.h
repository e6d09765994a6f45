#pragma once

#include "control/requests/history_requests.h"

#include <span>

namespace intray::cli {

/// How many names of a cell the table has room for.
inline constexpr std::uint32_t namesPerCell = 6;

/// The grid as tables: a row for each folder, and in each table as many ticks as fit `width`.
std::string gridText(std::span<const Column> columns, std::size_t width);

} // namespace intray::cli
