#pragma once

#include "backup/content_source.h"
#include "backup/restore_plan.h"

namespace intray {

/// The state that is restored.
struct Moment {
    Tick tick = 0;
    bool withLosses = false; ///< And with the loose files: all that belongs in the tree now.
    /// Other ticks, from which comes whatever someone has removed since.
    std::vector<Tick> others;
    std::vector<Entry> owed; ///< What the last restore could not bring back, and this one may.
};

/// All that history has to say about a moment, ready for `planRestore`. `tree` is the tree that history is about, if
/// that is the target.
Result<std::vector<RestoreItem>> surveyMoment(const History& history, const Moment& moment,
                                              const ContentSource& content, const TreeFiles* tree,
                                              const std::stop_token& stop = {});

/// The open losses of which these items, once carried out, leave nothing that could still come back.
Result<std::vector<Tick>> lossesUndone(const History& history, const std::vector<RestoreItem>& items);

} // namespace intray
