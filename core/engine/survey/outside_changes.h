#pragma once

#include "engine/intake/arrivals.h"
#include "engine/publish/placement.h"
#include "engine/survey/survey.h"

namespace intray {

/// For this long after its claim, a source that grows is taken to have had a writer that no lease could show.
inline constexpr Millis growthWindow = 10 * oneMinute;

/// Puts what the survey found into one tick.
class OutsideChanges {
public:
    OutsideChanges(const EngineEnv& env, const LockedTree& tree, const Policy& policy, const Placement& placement,
                   Survey& survey, Arrivals& arrivals, TickDraft& draft, SyncSet& unsynced)
        : env_(env), tree_(tree), policy_(policy), placement_(placement), survey_(survey), arrivals_(arrivals),
          draft_(draft), unsynced_(unsynced) {}

    /// False if it cannot be judged until a job that is returned has ended.
    Result<bool> add(const Finding& finding);

private:
    enum class Growth : std::uint8_t { None, Requeued, TooSoon };

    Result<Growth> requeueIfGrown(const Entry& before, const FileState& now);
    bool makesHolders(Folder folder) const;

    const EngineEnv& env_;
    const LockedTree& tree_;
    const Policy& policy_;
    const Placement& placement_;
    Survey& survey_;
    Arrivals& arrivals_;
    TickDraft& draft_;
    SyncSet& unsynced_;
};

} // namespace intray
