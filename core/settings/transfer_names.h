#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace intray {

/// Whether another program gives this name to a file or folder only until it has arrived whole. Lock files and other
/// litter do not count, since they say nothing about what lies beside them. Safe on any thread.
bool isUnfinishedTransfer(std::string_view name);

/// The default of `exclude`: hidden names, unfinished transfers, the temporary and lock files of other programs, and
/// the folders that a disk or a NAS keeps for itself.
std::vector<std::string> defaultExclude();

} // namespace intray
