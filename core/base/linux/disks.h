#pragma once

#include "base/path.h"

#include <vector>

namespace intray {

/// See `FileSystem::disksOf`. It looks through partitions, volume groups, encryption and subvolumes.
std::vector<std::string> physicalDisksOf(const Path& path);

} // namespace intray
