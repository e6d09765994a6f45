#include "engine/upkeep/housekeeper.h"

#include "engine/tick/losses.h"
#include "engine/upkeep/retention.h"

namespace intray {

void Housekeeper::settingsChanged() {
    purge_ = {};
    expiryAt_ = contentExpiryAt_ = 0;
}

Result<> Housekeeper::purgeSome(TickDraft& draft) {
    constexpr std::size_t purgedPerTick = 4096;
    return purge_.carryOut(state_.env.fs, state_.tree, draft, state_.unsynced, purgedPerTick);
}

Result<> Housekeeper::doWhatIsDue() {
    // The next engine knows only from a commit how long this one ran, and how far it had surveyed.
    if (survey_.hasProgressToRecord() ||
        state_.controls.witnessed.now() >= witnessedOf(state_.env.store.end()) + oneDay) {
        TickDraft draft = committer_.newDraft();
        INTRAY_TRY(committer_.commit(draft));
    }
    if (state_.paused() || !survey_.isQuiet())
        return {};
    INTRAY_TRY(mendStore());
    return expire();
}

Result<> Housekeeper::mendStore() {
    const Store& store = state_.env.store;
    if (state_.now() < mendAt_ || store.contents().damage().empty())
        return {};
    const auto hit = mendContent(store);
    if (!hit) {
        mendAt_ = state_.now() + oneHour;
        return store.failed() ? hit.error() : Result<>();
    }
    // A waiting source is stored again by its attempt.
    for (const Entry& entry : *hit)
        if (isResting(entry.id.folder))
            survey_.suspect({entry.id.folder, entry.path}, true);
        else if (LiveJob* live = state_.jobs.find(entry.job))
            live->mustReread = true;
    return {};
}

Result<> Housekeeper::expire() {
    if (state_.now() < expiryAt_)
        return {};
    expiryAt_ = state_.now() + oneHour;
    const Store& store = state_.env.store;
    const Settings& settings = state_.settings();
    const Millis witnessed = state_.controls.witnessed.now();
    const Millis age = settings.store.historyDays * oneDay;
    if (settings.purgeDays > 0)
        INTRAY_TRY(purge_.plan(store.history(), witnessed - settings.purgeDays * oneDay));
    TickDraft draft = committer_.newDraft();
    INTRAY_TRY(
        closeLosses(draft, LossState::Expired, [&](const Loss& loss) { return witnessedOf(loss) < witnessed - age; }));
    INTRAY_TRY(committer_.commitIfAny(draft));

    if (state_.now() < contentExpiryAt_ || survey_.findingCount() > 0)
        return {};
    contentExpiryAt_ = state_.now() + oneDay;
    const auto backedUp = settings.backup.to.empty() ? std::nullopt : std::optional(state_.controls.backedUp.load());
    const auto dropped = dropExpiredContent(store, age, witnessed, state_.env.clock.now(), backedUp);
    return dropped.is(ErrorKind::NoSpace) ? Result<>() : dropped;
}

} // namespace intray
