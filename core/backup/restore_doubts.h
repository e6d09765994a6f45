#pragma once

#include "backup/restore_plan.h"

namespace intray {

/// See `RestoreReport::maybeCollected`. `items` are as `planRestore` left them. With `reruns`, jobs may have ended
/// after history does.
std::vector<Path> resultsInDoubt(const std::vector<RestoreItem>& items, const RestoreRules& rules, bool reruns);

} // namespace intray
