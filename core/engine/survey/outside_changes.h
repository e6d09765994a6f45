#pragma once

#include "engine/intake/intake.h"
#include "engine/publish/reserved_names.h"
#include "engine/session_state.h"
#include "engine/survey/survey.h"

namespace intray {

/// For this long after its claim, a source that grows is taken to have had a writer that no lease could show.
inline constexpr Millis growthWindow = 10 * oneMinute;

/// Puts what the survey found into one tick.
class OutsideChanges {
public:
    OutsideChanges(SessionState& state, const ReservedNames& reserved, Survey& survey, Intake& intake, TickDraft& draft)
        : env_(state.env), tree_(state.tree), policy_(state.policy()), reserved_(reserved), survey_(survey),
          intake_(intake), draft_(draft), unsynced_(state.unsynced) {}

    /// False if it cannot be judged until a job that is returned has ended.
    Result<bool> add(const Finding& finding);

private:
    enum class Growth : std::uint8_t { None, Requeued, TooSoon };

    Result<Growth> requeueIfGrown(const Entry& before, const FileState& now);
    bool sortsIntoDirectories(Folder folder) const;

    const EngineEnv& env_;
    const LockedTree& tree_;
    const Policy& policy_;
    const ReservedNames& reserved_;
    Survey& survey_;
    Intake& intake_;
    TickDraft& draft_;
    SyncSet& unsynced_;
};

} // namespace intray
