#include "engine/engine.h"

#include "base/backoff.h"
#include "base/errors.h"
#include "base/log.h"
#include "engine/session.h"
#include "engine/upkeep/retention.h"

#include <cassert>

namespace intray {
namespace {

constexpr Millis firstRetry = 25;
/// After this many sessions in a row have failed, the folder is stuck.
constexpr std::uint32_t failuresWhenStuck = 4;
/// A session that has lasted this long has got over what ended the one before.
constexpr Millis provenAfter = 10 * oneSecond;

} // namespace

Engine::Engine(EngineEnv env, Settings settings, bool pausedForRun)
    : env_(std::move(env)), settings_(std::move(settings)), controls_{.witnessed = {env_.clock, env_.store.end()},
                                                                      .pausedForRun = pausedForRun,
                                                                      .watchedSince = env_.store.end().tick},
      awake_(!pausedForRun), hasBackup_(!settings_.backup.to.empty()) {
    env_.store.contents().pinAlso([this] {
        return pinnedContent(env_.store, hasBackup_ ? std::optional(controls_.backedUp.load()) : std::nullopt);
    });
}

Engine::~Engine() {
    session_.reset();
    env_.store.contents().pinAlso({});
}

Result<> Engine::begin() {
    awake_ = true;
    if (session_)
        return {};
    if (suspensions_ > 0)
        return errorOf(Cause::BeingRestored, settings_.name);
    if (!controls_.policy) {
        auto policy = Policy::make(env_, settings_);
        if (!policy)
            return errorOf(Cause::SettingsUnusable, policy.error());
        controls_.policy = *std::move(policy);
    }
    if (Store& store = env_.store; mustReopenStore_ || store.failed()) {
        INTRAY_TRY(store.reopen(settings_.store));
        if (std::exchange(mustReopenStore_, false) && store.contents().usage().diskBytes > settings_.store.usageLimit)
            (void)store.contents().roll(); // If pinned content is in the way, flow control says so.
    }
    begunAt_ = env_.clock.steady();
    INTRAY_LET(session_, EngineSession::begin(env_, controls_, start_));
    if (stateFor(trouble_.problem) == State::Offline)
        clearTrouble();
    return {};
}

JobActions& Engine::actions() {
    return session_->actions();
}

void Engine::clearTrouble() {
    if (std::exchange(trouble_, {}))
        logInfo(fmt::format("{}: work goes on", settings_.name));
}

Error Engine::dropSession(Error error) {
    if (suspensions_ > 0)
        return error;
    // Any operation fails in its own way when the tree has gone.
    if (const auto there = LockedTree::identify(env_, settings_.path); !there) {
        error = there.error();
        if (session_)
            (void)session_->recordWipe();
    }
    session_.reset();
    retryAt_ = env_.clock.steady() + growingDelay(firstRetry, failures_++, settings_.pollMs);
    if (error.kind == ErrorKind::Stale && failures_ < failuresWhenStuck)
        return error;

    troubledSince_ = trouble_ ? troubledSince_ : env_.clock.now();
    if (std::exchange(trouble_, troubleOf(error)).detail != error.message)
        logWarning(fmt::format("{}: {}", settings_.name, error.english()));
    if (isStuck())
        for (const auto& request : std::exchange(controls_.requests, {}))
            request->outcome = Error{ErrorKind::Failed, error.message};
    return error;
}

bool Engine::isStuck() const {
    return !session_ && trouble_ && (failures_ >= failuresWhenStuck || trouble_.problem == Problem::TreeAway);
}

void Engine::notice(std::span<const Hint> hints) {
    if (session_)
        session_->notice(hints);
    else if (trouble_.problem == Problem::TreeAway &&
             std::ranges::any_of(hints, [](const Hint& hint) { return !hint.folder; }))
        retryAt_ = 0;
}

Millis Engine::turn() {
    std::erase_if(controls_.requests, [](const auto& request) { return request->outcome.has_value(); });
    if (!awake_ || suspensions_ > 0)
        return never;
    if (!session_ && env_.clock.steady() < retryAt_)
        return retryAt_;
    const std::uint64_t sequenceBefore = env_.store.end().sequence;
    const auto ready = begin();
    const auto next = ready ? session_->turn() : ready.error();
    if (!next) {
        dropSession(next.error());
        return retryAt_;
    }
    if (controls_.requests.empty())
        start_ = Start::Usual;
    if (failures_ > 0) {
        const bool proven = session_->isIdle() || env_.clock.steady() >= begunAt_ + provenAfter;
        if (proven || env_.store.end().sequence != sequenceBefore)
            clearTrouble();
        failures_ = proven ? 0 : failures_;
    }
    return *next;
}

void Engine::stop() {
    if (const auto session = std::exchange(session_, nullptr); session && !env_.store.failed())
        if (const auto ended = session->end(); !ended)
            logWarning(fmt::format("{}: {}", settings_.name, ended.error().english()));
}

bool Engine::isIdle() const {
    return session_ ? session_->isIdle() : isStuck();
}

bool Engine::isCancelling() const {
    return session_ && session_->isCancelling();
}

EngineStatus Engine::status() const {
    EngineStatus status{.idle = isIdle()};
    if (session_) {
        session_->describe(status);
    } else {
        status.state = controls_.pausedForRun || !settings_.enabled ? State::Paused : State::Running;
        if (const auto latest = env_.store.history().latest())
            status.latest = *latest;
    }
    if (trouble_) {
        status.state = stateFor(trouble_.problem);
        status.problem = trouble_.problem;
        status.detail = trouble_.detail;
        // What is dropped meanwhile cannot be recorded.
        status.unrecordedSince = trouble_.problem == Problem::TreeAway ? 0 : troubledSince_;
    }
    return status;
}

void Engine::apply(Settings settings) {
    if (settings == settings_)
        return;
    const auto policy = Policy::make(env_, settings);
    mustReopenStore_ = mustReopenStore_ || settings.store != settings_.store;
    if (mustReopenStore_ || !policy || settings.subfolders != settings_.subfolders)
        stop();
    hasBackup_ = !settings.backup.to.empty();
    settings_ = std::move(settings);
    controls_.policy = policy ? *policy : nullptr;
    retryAt_ = 0;
    if (session_)
        session_->settingsChanged();
}

void Engine::refresh() {
    awake_ = true;
    retryAt_ = 0;
    if (session_)
        session_->refresh();
}

void Engine::endPauseForRun() {
    controls_.pausedForRun = false;
    awake_ = true;
    if (session_)
        session_->settingsChanged();
}

std::shared_ptr<TickRequest> Engine::request(TickRequest request) {
    awake_ = true;
    retryAt_ = 0;
    return controls_.requests.emplace_back(std::make_shared<TickRequest>(std::move(request)));
}

void Engine::suspend() {
    stop();
    ++suspensions_;
}

std::shared_ptr<TickRequest> Engine::resumeAfterRestore() {
    assert(suspensions_ > 0);
    --suspensions_;
    start_ = Start::AfterRestore;
    failures_ = 0;
    clearTrouble();
    return request({TickRequest::Kind::Record, MarkKind::Restore});
}

} // namespace intray
