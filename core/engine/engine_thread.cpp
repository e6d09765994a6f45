#include "engine/engine_thread.h"

namespace intray {
namespace {

/// Between commits, a busy engine describes itself no more often than this.
constexpr Millis statusPeriod = 25;

} // namespace

EngineThread::EngineThread(FileSystem& fs, const Clock& clock, Store& store, Machine& machine, Settings settings,
                           bool pausedForRun, std::function<void()> onChange)
    : clock_(clock), store_(store), onChange_(std::move(onChange)),
      engine_({fs, clock, store, &events_, [this] { events_.wake(); }, nullptr, &machine}, std::move(settings),
              pausedForRun),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

EngineStatus EngineThread::status() {
    if (const std::lock_guard lock(mutex_); status_)
        return *status_;
    call(&Engine::awaken);
    return status();
}

void EngineThread::backupReached(std::uint64_t sequence) {
    engine_.backupReached(sequence);
    events_.wake();
}

void EngineThread::call(std::function<void(Engine&)> work, Ended ended, const std::stop_token& stop) {
    Call call{std::move(work), std::move(ended)};
    const std::stop_callback onStop(stop, [this] { events_.wake(); });
    std::unique_lock lock(mutex_);
    newCalls_.push_back(&call);
    events_.wake();
    answered_.wait(lock, [&] { return call.answered; });
}

Result<Tick> EngineThread::awaitOutcome(const std::function<std::shared_ptr<TickRequest>(Engine&)>& make,
                                        const std::stop_token& stop) {
    std::shared_ptr<TickRequest> request;
    const auto ended = [&](const Engine&) {
        if (!request->outcome && stop.stop_requested())
            request->outcome = cancelled();
        return request->outcome.has_value();
    };
    call([&](Engine& engine) { request = make(engine); }, ended, stop);
    return *request->outcome;
}

Result<Tick> EngineThread::await(TickRequest request, const std::stop_token& stop) {
    return awaitOutcome([&](Engine& engine) { return engine.request(std::move(request)); }, stop);
}

Result<Tick> EngineThread::restoring(const std::function<Result<>()>& change) {
    call(&Engine::suspend);
    const auto changed = change();
    auto recorded = awaitOutcome(&Engine::resumeAfterRestore, {});
    INTRAY_TRY(changed);
    return recorded;
}

void EngineThread::serve(const std::stop_token& stop) {
    const std::stop_callback onStop(stop, [this] { events_.wake(); });
    while (!stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        const auto fresh = std::exchange(newCalls_, {});
        lock.unlock();
        // Hints are drained after the calls are taken, so that a call knows of all that happened before it was made.
        engine_.notice(events_.drain());
        for (Call* call : fresh) {
            call->work(engine_);
            openCalls_.push_back(call);
        }
        const Millis next = engine_.turn();
        events_.wait(std::min(next, report()) - clock_.steady());
    }
    engine_.stop();
}

Millis EngineThread::report() {
    const auto ended =
        std::ranges::partition(openCalls_, [&](Call* call) { return call->ended && !call->ended(engine_); });
    const std::uint64_t sequence = store_.end().sequence;
    const bool committed = std::exchange(reportedSequence_, sequence) != sequence;
    if (ended.empty() && !committed && !wasIdle_ && clock_.steady() < reportAt_ && !engine_.isIdle())
        return reportAt_;

    std::optional<EngineStatus> status;
    if (engine_.isAwake())
        status = engine_.status();
    wasIdle_ = status && status->idle;
    reportAt_ = clock_.steady() + statusPeriod;

    std::unique_lock lock(mutex_);
    const bool changed = status != status_;
    status_ = std::move(status);
    for (Call* call : ended)
        call->answered = true;
    lock.unlock();
    answered_.notify_all();
    openCalls_.erase(ended.begin(), ended.end());
    if ((changed || committed) && onChange_)
        onChange_();
    return never;
}

} // namespace intray
