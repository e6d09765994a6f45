#include "engine/tick/committer.h"

namespace intray {

Result<> Committer::load() {
    INTRAY_LET(latest_, state_.env.store.history().latest());
    return {};
}

TickDraft Committer::newDraft() const {
    return {state_.env.store.history(), latest_, state_.env.clock.now(), state_.controls.witnessed.now()};
}

Result<> Committer::flush() {
    if (state_.settings().store.sync)
        return state_.unsynced.flush(state_.env.fs);
    state_.unsynced = {};
    return {};
}

Result<> Committer::commit(TickDraft& draft) {
    INTRAY_TRY(state_.tree.check());
    return commitWithoutTree(draft);
}

Result<> Committer::commitWithoutTree(TickDraft& draft) {
    Store& store = state_.env.store;
    Commit record = draft.finish();
    record.times.fellFrom = fellFrom(store.end(), record.time);
    record.times.surveyed = survey_.surveyedBy(record.time);
    if (state_.conditions.backedUp >= store.end().sequence)
        state_.conditions.backupAwaitedSince = state_.now();
    INTRAY_TRY(store.commit(record));
    latest_ = record.tick.value_or(latest_);
    state_.jobs.afterCommit();
    return {};
}

} // namespace intray
