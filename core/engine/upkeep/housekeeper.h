#pragma once

#include "engine/tick/committer.h"
#include "engine/upkeep/purge.h"

namespace intray {

/// Does the work that comes with age or damage, while the folder runs and nothing has changed from outside: the purge,
/// the expiry of losses and of content, and the mending of the store.
class Housekeeper {
public:
    Housekeeper(SessionState& state, Committer& committer, Survey& survey)
        : state_(state), committer_(committer), survey_(survey) {}

    /// An edit voids the purge that was planned.
    void settingsChanged();
    Result<> doWhatIsDue();

    bool isPurging() const { return purge_.pending(); }
    /// One tick's share.
    Result<> purgeSome(TickDraft& draft);

private:
    Result<> mendStore();
    Result<> expire();

    SessionState& state_;
    Committer& committer_;
    Survey& survey_;
    Purge purge_;
    Millis expiryAt_ = 0, contentExpiryAt_ = 0, mendAt_ = 0;
};

} // namespace intray
