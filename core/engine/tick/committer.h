#pragma once

#include "engine/session_state.h"
#include "engine/survey/survey.h"

namespace intray {

/// Makes drafts, and writes them to the journal. All of a session's commits pass through it.
class Committer {
public:
    Committer(SessionState& state, Survey& survey) : state_(state), survey_(survey) {}

    Result<> load();
    const TickSummary& latest() const { return latest_; }
    /// The sequence number that the next commit will get.
    std::uint64_t nextSequence() const { return state_.env.store.end().sequence + 1; }
    TickDraft newDraft() const;

    /// Makes `SessionState::unsynced` durable. It must come before a commit that relies on any of that.
    Result<> flush();
    /// It first checks that the tree is still the one that was opened, so that what the draft has as missing is gone.
    Result<> commit(TickDraft& draft);
    Result<> commitIfAny(TickDraft& draft) { return draft.empty() ? Result<>() : commit(draft); }
    Result<> commitWithoutTree(TickDraft& draft);

private:
    SessionState& state_;
    Survey& survey_;
    TickSummary latest_;
};

} // namespace intray
