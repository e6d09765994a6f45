#include "engine/session.h"

#include "base/errors.h"
#include "engine/recovery/recovery.h"

namespace intray {
namespace {

constexpr std::size_t entriesPerTick = 4096;
constexpr std::size_t mostUnmovableShown = 200;

} // namespace

EngineSession::EngineSession(const EngineEnv& env, EngineControls& controls, std::unique_ptr<LockedTree> tree)
    : tree_(std::move(tree)), state_{env, controls, *tree_}, intake_(env, *tree_, controls.policy, state_.jobs),
      survey_(env, *tree_, controls.policy), looseFiles_(env, *tree_, controls.policy), committer_(state_, survey_),
      strays_(state_, intake_), monitor_(state_, committer_, intake_, survey_, strays_),
      loose_(state_, committer_, looseFiles_, intake_, survey_, monitor_),
      changes_(state_, committer_, intake_, survey_, looseFiles_, monitor_, reserved_),
      staging_(state_, intake_, looseFiles_, monitor_, strays_), dispatcher_(state_, monitor_, strays_),
      publication_(state_, committer_, survey_, monitor_, reserved_), housekeeper_(state_, committer_, survey_),
      writer_(state_, committer_, changes_, staging_, dispatcher_, publication_, housekeeper_),
      requests_(state_, intake_, survey_, monitor_, loose_, changes_, dispatcher_, writer_),
      actions_(state_, committer_, intake_, monitor_, dispatcher_) {}

Result<std::unique_ptr<EngineSession>> EngineSession::begin(const EngineEnv& env, EngineControls& controls,
                                                            Start start) {
    INTRAY_LET(auto tree, LockedTree::open(env, controls.policy->settings.path));
    std::unique_ptr<EngineSession> session(new EngineSession(env, controls, std::move(tree)));
    INTRAY_TRY(session->start(start));
    return session;
}

Result<> EngineSession::start(Start start) {
    INTRAY_TRY(committer_.load());
    INTRAY_TRY(monitor_.load());
    INTRAY_TRY(looseFiles_.load());
    settingsChanged();
    state_.conditions.backedUp = state_.controls.backedUp;
    state_.conditions.backupAwaitedSince = state_.conditions.backedUp == 0 ? 0 : state_.now();
    changes_.ignoreLosses(start == Start::AfterRestore);

    TickDraft draft = committer_.newDraft();
    INTRAY_TRY(recover(state_, intake_, start, draft));
    if (draft.isTick() && start == Start::Usual)
        draft.mark(MarkKind::Recovery);
    if (!draft.empty()) {
        INTRAY_TRY(committer_.flush());
        INTRAY_TRY(committer_.commit(draft));
    }
    tree_->watch(Folder::Stage, {});
    INTRAY_TRY(strays_.sweep());
    publication_.reserveRecovered();
    INTRAY_TRY(publication_.publishDue());
    survey_.scanAll();
    return {};
}

void EngineSession::settingsChanged() {
    const Settings& settings = state_.settings();
    Conditions& conditions = state_.conditions;
    conditions.paused = state_.controls.pausedForRun || !settings.enabled;
    conditions.workers = settings.workers;
    conditions.batchSize = settings.batchSize;
    conditions.runsCommands = state_.policy().processor->isExternal();
    conditions.strictBackup = state_.policy().isStrict() ? settings.backup.to : Path();
    monitor_.settingsChanged();
    dispatcher_.settingsChanged();
    housekeeper_.settingsChanged();
}

Result<Millis> EngineSession::turn() {
    const Store& store = state_.env.store;
    if (store.failed())
        return errorOf(Cause::StoreNeedsReopening);
    if (state_.now() < monitor_.restsUntil())
        return monitor_.restsUntil();
    const std::uint64_t sequenceBefore = store.end().sequence;
    const bool running = !state_.paused();

    INTRAY_TRY(lookAround());
    INTRAY_TRY(publication_.publishDue());
    if (running)
        INTRAY_TRY(changes_.read(entriesPerTick, false));
    if (state_.now() >= state_.scheduler().nextTick(backlog())) {
        dispatcher_.collectResults();
        INTRAY_TRY(writer_.write({.jobs = running, .changes = running, .mostArrivals = entriesPerTick}));
        lastTickAt_ = state_.now();
    }
    INTRAY_LET(const bool requestAdvanced, requests_.advance());
    INTRAY_TRY(strays_.sweepIfAsked());
    INTRAY_TRY(housekeeper_.doWhatIsDue());
    INTRAY_LET(const bool reviewedLoose, loose_.keepUp());

    progressed_ = store.end().sequence != sequenceBefore || requestAdvanced ||
                  (reviewedLoose && !state_.controls.requests.empty());
    return state_.scheduler().nextTurn(backlog());
}

/// Brings the conditions, the candidates and the queue up to date.
Result<> EngineSession::lookAround() {
    Conditions& conditions = state_.conditions;
    if (const std::uint64_t reached = state_.controls.backedUp;
        std::exchange(conditions.backedUp, reached) != reached) {
        conditions.backupAwaitedSince = state_.now();
        intake_.reader().retryThrottled();
    }
    // What was in the way may have gone, and no hint tells of that.
    if (monitor_.poll()) {
        intake_.reader().retryThrottled();
        conditions.space = {};
        if (conditions.processor)
            conditions.processor = state_.policy().checkProcessor();
    }
    INTRAY_TRY(monitor_.review());
    dispatcher_.followHours();
    INTRAY_TRY(intake_.look());
    INTRAY_TRY(survey_.look());
    for (const JobId id : state_.scheduler().toQueue())
        state_.jobs.transition(state_.jobs.at(id), JobState::Queued);
    return {};
}

Backlog EngineSession::backlog() const {
    const bool requestOpen = !state_.controls.requests.empty();
    const Millis opensAt = state_.conditions.opensAt;
    return {.progressed = progressed_,
            .reviewDue = monitor_.isReviewDue(),
            .requestOpen = requestOpen,
            .hasResults = dispatcher_.runner().hasResults(),
            .wantsWork = dispatcher_.runner().wantsWork(),
            .hasChanges = changes_.hasChanges() || housekeeper_.isPurging(),
            .filesComing = intake_.awaitsAny(),
            .looking = intake_.nextDue() == 0 || !survey_.isQuiet(),
            .lastTickAt = lastTickAt_,
            .restsUntil = monitor_.restsUntil(),
            .othersDueAt = std::min({monitor_.nextPoll(), intake_.nextDue(), loose_.nextDue(),
                                     survey_.nextDue(!state_.paused() || requestOpen),
                                     opensAt == 0 ? never : state_.now() + opensAt - state_.env.clock.now()})};
}

Result<> EngineSession::end() {
    dispatcher_.interruptAll();
    INTRAY_TRY(tree_->check());
    state_.conditions.backedUp = state_.controls.backedUp;
    dispatcher_.collectResults();
    INTRAY_TRY(writer_.write({.jobs = !state_.paused(), .stopping = true}));
    return writer_.write({.stopping = true});
}

void EngineSession::describe(EngineStatus& status) const {
    Trouble trouble = state_.scheduler().trouble();
    if (!trouble)
        trouble = intake_.reader().throttle();
    status.problem = trouble.problem;
    status.detail = trouble.detail;
    status.state = state_.paused() ? State::Paused : stateFor(trouble.problem);
    status.latest = committer_.latest();
    status.unrecordedSince = loose_.unrecordedSince();
    status.opensAt = state_.conditions.opensAt;
    status.polling = monitor_.isPolling();
    status.working = dispatcher_.runner().working();
    for (Working& working : status.working)
        if (state_.conditions.runsCommands || state_.env.clock.now() > working.startedAt)
            working.phase = Phase::Running;

    for (const LiveJob& live : state_.jobs.in(JobState::Delayed)) {
        if (status.waiting.size() >= mostUnmovableShown)
            break;
        if (const Entry& entry = live.source.entry; live.trouble)
            status.waiting.push_back({entry.path, entry.file.kind == FileKind::Directory, entry.file.size,
                                      WaitReason::Unmovable, 0, live.trouble.detail});
    }
    intake_.describe(status, state_.paused());
}

} // namespace intray
