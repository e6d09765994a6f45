#pragma once

#include "backup/restore_plan.h"

namespace intray {

/// See `RestoreReport::maybeCollected`. `items` are as `planRestore` left them. With `resumed`, what is there already
/// may be the work of a restore that was cut short. With `reruns`, jobs may have ended after history does.
std::vector<Path> resultsInDoubt(const std::vector<RestoreItem>& items, const RestoreRules& rules, bool resumed,
                                 bool reruns);

} // namespace intray
