#pragma once

#include "backup/restore_plan.h"
#include "settings/name_filter.h"

namespace intray {

/// See `RestoreReport::maybeCollected`. `items` are as `planRestore` left them. If jobs may have ended after history
/// does, `reruns` says which files in `input` become jobs now; else it is null.
std::vector<Path> resultsInDoubt(const std::vector<RestoreItem>& items, const RestoreRules& rules,
                                 const NameFilter* reruns);

} // namespace intray
