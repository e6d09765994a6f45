#include "engine/engine.h"

#include "base/log.h"
#include "engine/shift.h"
#include "engine/upkeep/retention.h"

#include "base/backoff.h"
#include "base/errors.h"
#include <fmt/format.h>

namespace intray {
namespace {

constexpr Millis firstRetry = 25;
/// After this many shifts in a row have failed, the folder is stuck.
constexpr std::uint32_t failuresWhenStuck = 4;
/// A shift that has lasted this long has got over what ended the one before.
constexpr Millis provenAfter = 10 * oneSecond;

} // namespace

struct Engine::Parts {
    EngineEnv env;
    Settings settings;
    EngineControls orders;
    std::unique_ptr<Shift> shift;
    Start start = Start::Usual;
    Trouble trouble;
    std::uint32_t failures = 0;
    Millis retryAt = 0;
    Millis begunAt = 0;
    Millis troubledSince = 0; ///< Wall time.
    bool awake = false;
    bool reopens = false;
    std::size_t suspensions = 0;
    std::atomic<bool> hasBackup = false;

    Result<> begin() {
        awake = true;
        if (shift)
            return {};
        if (suspensions > 0)
            return errorOf(Cause::BeingRestored, settings.name);
        if (!orders.policy) {
            auto policy = Policy::make(env, settings);
            if (!policy)
                return errorOf(Cause::SettingsUnusable, policy.error());
            orders.policy = *std::move(policy);
        }
        if (reopens || env.store.failed()) {
            INTRAY_TRY(env.store.reopen(settings.store));
            if (std::exchange(reopens, false) && env.store.contents().usage().diskBytes > settings.store.usageLimit)
                (void)env.store.contents().roll(); // If pinned content is in the way, flow control says so.
        }
        begunAt = env.clock.steady();
        INTRAY_LET(shift, Shift::begin(env, orders, start));
        if (stateFor(trouble.problem) == State::Offline)
            clearTrouble();
        return {};
    }

    void clearTrouble() {
        if (std::exchange(trouble, {}))
            logInfo(fmt::format("{}: work goes on", settings.name));
    }

    /// Drops all that is in memory. Returns the error, or the cause behind it.
    Error stumble(Error error) {
        if (suspensions > 0)
            return error;
        // Any operation fails in its own way when the tree has gone.
        if (const auto there = LockedTree::identify(env, settings.path); !there) {
            error = there.error();
            if (shift)
                (void)shift->markWipe();
        }
        shift.reset();
        retryAt = env.clock.steady() + growingDelay(firstRetry, failures++, settings.pollMs);
        if (error.kind == ErrorKind::Stale && failures < failuresWhenStuck)
            return error;
        const Trouble found = troubleOf(error);
        troubledSince = trouble ? troubledSince : env.clock.now();
        if (found.detail != std::exchange(trouble, found).detail)
            logWarning(fmt::format("{}: {}", settings.name, found.detail.english()));
        if (isStuck())
            for (const auto& errand : std::exchange(orders.errands, {}))
                errand->outcome = Error{ErrorKind::Failed, found.detail};
        return error;
    }

    bool isStuck() const {
        return !shift && trouble && (failures >= failuresWhenStuck || trouble.problem == Problem::TreeAway);
    }

    template <class Request>
    auto ask(Request request) -> decltype(request(*shift)) {
        if (const auto begun = begin(); !begun)
            return stumble(begun.error());
        auto answer = request(*shift);
        if (!answer)
            return stumble(answer.error());
        return answer;
    }

    std::shared_ptr<TickRequest> send(TickRequest errand) {
        awake = true;
        retryAt = 0;
        return orders.errands.emplace_back(std::make_shared<TickRequest>(std::move(errand)));
    }
};

Engine::Engine(const EngineEnv& env, Settings settings, bool pausedForRun)
    : parts_(new Parts{env, std::move(settings), {{env.clock, env.store.end()}}}) {
    parts_->orders.pausedForRun = pausedForRun;
    parts_->orders.watchedSince = parts_->env.store.end().tick;
    parts_->awake = !pausedForRun;
    parts_->hasBackup = !parts_->settings.backup.to.empty();
    parts_->env.store.contents().pinAlso([&parts = *parts_] {
        return pinnedContent(parts.env.store,
                             parts.hasBackup ? std::optional(parts.orders.backedUp.load()) : std::nullopt);
    });
}

Engine::~Engine() {
    parts_->shift.reset();
    parts_->env.store.contents().pinAlso({});
}

void Engine::notice(std::span<const Hint> hints) {
    if (parts_->shift)
        parts_->shift->notice(hints);
    else if (std::ranges::any_of(hints, [](const Hint& hint) { return !hint.folder; }) &&
             parts_->trouble.problem == Problem::TreeAway)
        parts_->retryAt = 0;
}

Millis Engine::turn() {
    Parts& parts = *parts_;
    std::erase_if(parts.orders.errands, [](const auto& errand) { return errand->outcome.has_value(); });
    if (!parts.awake || parts.suspensions > 0)
        return never;
    if (!parts.shift && parts.env.clock.steady() < parts.retryAt)
        return parts.retryAt;
    const std::uint64_t before = parts.env.store.end().sequence;
    const auto next = parts.ask([](Shift& shift) { return shift.turn(); });
    if (!next)
        return parts.retryAt;
    if (parts.orders.errands.empty())
        parts.start = Start::Usual;
    if (parts.failures == 0)
        return *next;
    const bool proven = parts.shift->isIdle() || parts.env.clock.steady() >= parts.begunAt + provenAfter;
    if (proven || parts.env.store.end().sequence != before)
        parts.clearTrouble();
    parts.failures = proven ? 0 : parts.failures;
    return *next;
}

bool Engine::isAwake() const {
    return parts_->awake;
}

void Engine::awaken() {
    parts_->awake = true;
}

bool Engine::isIdle() const {
    return parts_->shift ? parts_->shift->isIdle() : parts_->isStuck();
}

EngineStatus Engine::status() const {
    const Parts& parts = *parts_;
    EngineStatus status{.idle = isIdle()};
    if (parts.shift) {
        parts.shift->describe(status);
    } else {
        status.state = parts.orders.pausedForRun || !parts.settings.enabled ? State::Paused : State::Running;
        if (const auto latest = parts.env.store.history().latest())
            status.latest = *latest;
    }
    if (parts.trouble) {
        status.state = stateFor(parts.trouble.problem);
        status.problem = parts.trouble.problem;
        status.detail = parts.trouble.detail;
        // What is dropped meanwhile cannot be recorded.
        status.unrecordedSince = parts.trouble.problem == Problem::TreeAway ? 0 : parts.troubledSince;
    }
    return status;
}

void Engine::stop() {
    if (const auto shift = std::exchange(parts_->shift, nullptr); shift && !parts_->env.store.failed())
        if (const auto ended = shift->end(); !ended)
            logWarning(fmt::format("{}: {}", parts_->settings.name, ended.error().english()));
}

void Engine::apply(Settings settings) {
    Parts& parts = *parts_;
    if (settings == parts.settings)
        return;
    const auto policy = Policy::make(parts.env, settings);
    parts.reopens = parts.reopens || settings.store != parts.settings.store;
    if (parts.reopens || !policy || settings.subfolders != parts.settings.subfolders)
        stop();
    parts.hasBackup = !settings.backup.to.empty();
    parts.settings = std::move(settings);
    parts.orders.policy = policy ? *policy : nullptr;
    parts.retryAt = 0;
    if (parts.shift)
        parts.shift->ordersChanged();
}

void Engine::refresh() {
    parts_->awake = true;
    parts_->retryAt = 0;
    if (parts_->shift)
        parts_->shift->refresh();
}

void Engine::release() {
    parts_->orders.pausedForRun = false;
    parts_->awake = true;
    if (parts_->shift)
        parts_->shift->ordersChanged();
}

void Engine::backupReached(std::uint64_t sequence) {
    parts_->orders.backedUp = sequence;
}

std::shared_ptr<TickRequest> Engine::step() {
    return parts_->send({TickRequest::Kind::Step});
}

std::shared_ptr<TickRequest> Engine::record(std::optional<MarkKind> mark) {
    return parts_->send({TickRequest::Kind::Record, mark});
}

std::shared_ptr<TickRequest> Engine::recordLoose() {
    return parts_->send({TickRequest::Kind::RecordLoose});
}

Result<std::vector<JobId>> Engine::retry(const std::vector<JobId>& jobs) {
    return parts_->ask([&](Shift& shift) { return shift.retry(jobs); });
}

Result<std::vector<JobId>> Engine::cancel(const std::vector<JobId>& jobs) {
    return parts_->ask([&](Shift& shift) { return Result<std::vector<JobId>>(shift.cancel(jobs)); });
}

bool Engine::isCancelling() const {
    return parts_->shift && parts_->shift->isCancelling();
}

Result<std::vector<JobId>> Engine::moveToFront(const std::vector<JobId>& jobs) {
    return parts_->ask([&](Shift& shift) { return shift.moveToFront(jobs); });
}

Result<> Engine::closeLoss(Tick loss, LossState state) {
    return parts_->ask([&](Shift& shift) { return shift.closeLoss(loss, state); });
}

void Engine::suspend() {
    stop();
    ++parts_->suspensions;
}

std::shared_ptr<TickRequest> Engine::resumeAfterRestore() {
    --parts_->suspensions;
    parts_->start = Start::AfterRestore;
    parts_->failures = 0;
    parts_->clearTrouble();
    return record(MarkKind::Restore);
}

} // namespace intray
