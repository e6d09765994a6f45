#include "engine/engine_thread.h"

#include "engine/engine.h"
#include "engine/tree/linux/change_events.h"

#include <condition_variable>
#include <thread>

namespace intray {
namespace {

/// Between commits, a busy engine describes itself no more often than this.
constexpr Millis statusPeriod = 25;

} // namespace

class EngineThread::Loop {
public:
    /// Says whether a request has ended. It is asked on the engine's thread after each turn.
    using Ended = std::function<bool(Engine&)>;

    Loop(FileSystem& fs, const Clock& clock, Store& store, Settings settings, RunnerOptions options)
        : clock_(clock), store_(store), onChange_(std::move(options.onChange)),
          engine_({fs, clock, store, &events_, [this] { events_.wake(); }}, std::move(settings), options.pausedForRun),
          thread_([this](const std::stop_token& stop) { serve(stop); }) {}

    /// Runs `begin` on the engine's thread, and waits until a turn after which `ended` holds and the status is fresh.
    void call(std::function<void(Engine&)> begin, Ended ended = {}, const std::stop_token& stop = {}) {
        Request request{std::move(begin), std::move(ended)};
        const std::stop_callback onStop(stop, [this] { events_.wake(); });
        std::unique_lock lock(mutex_);
        asked_.push_back(&request);
        events_.wake();
        answered_.wait(lock, [&] { return request.answered; });
    }

    template <class T>
    Result<T> ask(const std::function<Result<T>(Engine&)>& question, Ended ended = {}) {
        Result<T> answer = cancelled();
        call([&](Engine& engine) { answer = question(engine); }, std::move(ended));
        return answer;
    }

    Result<Tick> run(const std::function<std::shared_ptr<TickRequest>(Engine&)>& send, const std::stop_token& stop) {
        std::shared_ptr<TickRequest> errand;
        const auto ended = [&](Engine&) {
            if (!errand->outcome && stop.stop_requested())
                errand->outcome = cancelled();
            return errand->outcome.has_value();
        };
        call([&](Engine& engine) { errand = send(engine); }, ended, stop);
        return *errand->outcome;
    }

    EngineStatus status() {
        if (const std::lock_guard lock(mutex_); status_)
            return *status_;
        call([](Engine& engine) { engine.awaken(); });
        return status();
    }

    void backupReached(std::uint64_t sequence) {
        engine_.backupReached(sequence);
        events_.wake();
    }

private:
    struct Request {
        std::function<void(Engine&)> begin;
        Ended ended;
        bool answered = false;
    };

    void serve(const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [this] { events_.wake(); });
        while (!stop.stop_requested()) {
            std::unique_lock lock(mutex_);
            const auto fresh = std::exchange(asked_, {});
            lock.unlock();
            // Hints come after requests, so that a request knows of all that happened before it was made.
            engine_.notice(events_.drain());
            for (Request* request : fresh) {
                request->begin(engine_);
                open_.push_back(request);
            }
            const Millis next = engine_.turn();
            events_.wait(std::min(next, report()) - clock_.steady());
        }
        engine_.stop();
    }

    /// Publishes the status and answers what has ended. Returns when it wants to be called again.
    Millis report() {
        const auto ended =
            std::ranges::partition(open_, [&](Request* request) { return request->ended && !request->ended(engine_); });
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
        for (Request* request : ended)
            request->answered = true;
        lock.unlock();
        answered_.notify_all();
        open_.erase(ended.begin(), ended.end());
        if ((changed || committed) && onChange_)
            onChange_();
        return never;
    }

    const Clock& clock_;
    const Store& store_;
    const std::function<void()> onChange_;
    ChangeEvents events_;

    std::mutex mutex_;
    std::condition_variable answered_;
    std::vector<Request*> asked_;
    std::optional<EngineStatus> status_;

    // The engine's thread owns these.
    Engine engine_;
    std::vector<Request*> open_;
    std::uint64_t reportedSequence_ = 0;
    Millis reportAt_ = 0;
    bool wasIdle_ = false;

    std::jthread thread_;
};

EngineThread::EngineThread(FileSystem& fs, const Clock& clock, Store& store, Settings settings, RunnerOptions options)
    : loop_(std::make_unique<Loop>(fs, clock, store, std::move(settings), std::move(options))) {}

EngineThread::~EngineThread() = default;

EngineStatus EngineThread::status() const {
    return loop_->status();
}

void EngineThread::apply(Settings settings) {
    loop_->call([&](Engine& engine) { engine.apply(std::move(settings)); });
}

void EngineThread::refresh() {
    loop_->call([](Engine& engine) { engine.refresh(); });
}

void EngineThread::release() {
    loop_->call([](Engine& engine) { engine.release(); });
}

void EngineThread::backupReached(std::uint64_t sequence) {
    loop_->backupReached(sequence);
}

Result<Tick> EngineThread::step(const std::stop_token& stop) {
    return loop_->run([](Engine& engine) { return engine.step(); }, stop);
}

Result<Tick> EngineThread::record(std::optional<MarkKind> mark, const std::stop_token& stop) {
    return loop_->run([mark](Engine& engine) { return engine.record(mark); }, stop);
}

Result<Tick> EngineThread::recordLoose(const std::stop_token& stop) {
    return loop_->run([](Engine& engine) { return engine.recordLoose(); }, stop);
}

Result<std::vector<JobId>> EngineThread::retry(const std::vector<JobId>& jobs) {
    return loop_->ask<std::vector<JobId>>([&](Engine& engine) { return engine.retry(jobs); });
}

Result<std::vector<JobId>> EngineThread::cancel(const std::vector<JobId>& jobs) {
    return loop_->ask<std::vector<JobId>>([&](Engine& engine) { return engine.cancel(jobs); },
                                          [](Engine& engine) { return !engine.isCancelling() || engine.isIdle(); });
}

Result<std::vector<JobId>> EngineThread::moveToFront(const std::vector<JobId>& jobs) {
    return loop_->ask<std::vector<JobId>>([&](Engine& engine) { return engine.moveToFront(jobs); });
}

Result<> EngineThread::closeLoss(Tick loss, LossState state) {
    return loop_->ask<void>([&](Engine& engine) { return engine.closeLoss(loss, state); });
}

Result<Tick> EngineThread::restoring(const std::function<Result<>()>& change) {
    loop_->call([](Engine& engine) { engine.suspend(); });
    const auto changed = change();
    auto recorded = loop_->run([](Engine& engine) { return engine.resumeAfterRestore(); }, {});
    INTRAY_TRY(changed);
    return recorded;
}

} // namespace intray
