#include "engine/attempt/attempt_runner.h"

#include "engine/attempt/attempt_run.h"
#include "process/machine.h"

#include <cassert>

namespace intray {
namespace {

/// A built-in processor works on its thread. Commands need one only before and after, so a few serve any number.
std::size_t threadsFor(const Policy& policy) {
    constexpr std::uint32_t fewestForCommands = 4;
    const std::uint32_t workers = policy.settings.workers;
    const std::uint32_t forCommands = std::max(fewestForCommands, std::thread::hardware_concurrency());
    return policy.processor->isExternal() ? std::min(workers, forCommands) : workers;
}

} // namespace

AttemptRunner::AttemptRunner(const EngineEnv& env, const LockedTree& tree, const Policy& policy)
    : env_(env), tree_(tree), workers_(policy.settings.workers), takesTurns_(policy.takesTurns()),
      executor_(env.threads(threadsFor(policy))), cancellations_(env.threads(1)) {
    if (env.machine != nullptr)
        share_.emplace(env.machine->cores, [this] {
            Lock lock(mutex_);
            beginNext(lock);
        });
}

void AttemptRunner::apply(const Policy& policy) {
    executor_.setWidth(env_.threads(threadsFor(policy)));
    Lock lock(mutex_);
    workers_ = policy.settings.workers;
    takesTurns_ = policy.takesTurns();
    beginNext(lock);
}

void AttemptRunner::start(std::vector<AttemptSpec> specs) {
    for (AttemptSpec& spec : specs) {
        if (!spec.cancelled) {
            const Lock lock(mutex_);
            queued_.push_back(std::move(spec));
            continue;
        }
        const auto run = std::make_shared<AttemptRun>(
            env_, tree_, std::move(spec),
            AttemptRun::Listener{.onResult = std::bind_front(&AttemptRunner::finish, this)});
        cancellations_.submit([this, run] { run->begin(executor_); });
    }
    Lock lock(mutex_);
    beginNext(lock);
}

void AttemptRunner::beginNext(Lock& lock) {
    if (share_)
        share_->setDemand(std::min(workers_, queued_.size() + begun_.size()));
    while (!queued_.empty() && begun_.size() < workers_) {
        CoreShare::Core core;
        if (share_ && takesTurns_ && !(core = share_->take()))
            return;
        begin(std::move(core), lock);
    }
    if (share_)
        share_->leaveLine();
}

void AttemptRunner::begin(CoreShare::Core core, Lock& lock) {
    AttemptSpec spec = std::move(queued_.front());
    queued_.pop_front();
    spec.threads = share_ ? share_->threads() : 1;
    const auto [at, fresh] = begun_.try_emplace(spec.id.job);
    assert(fresh);
    Begun& begun = at->second;
    begun.core = std::move(core);
    begun.shown = {spec.id.job, spec.name, Phase::Started, spec.ordinal, env_.clock.now()};
    AttemptRun::Listener listener{.stop = begun.stop.get_token(),
                                  .onPrinted =
                                      [this, &begun](std::string_view line) {
                                          const Lock showing(mutex_);
                                          begun.shown.lastPrinted = line;
                                      },
                                  .onProgress =
                                      [this, &begun](const JobProgress& progress) {
                                          const Lock showing(mutex_);
                                          begun.shown.progress = progress;
                                      },
                                  .onResult = std::bind_front(&AttemptRunner::finish, this)};
    lock.unlock();
    executor_.post([this, run = std::make_shared<AttemptRun>(env_, tree_, std::move(spec), std::move(listener))] {
        run->begin(executor_);
    });
    lock.lock();
}

void AttemptRunner::finish(AttemptResult result) {
    Lock lock(mutex_);
    const bool wasCancelled = begun_.erase(result.id.job) == 0;
    results_.push_back(std::move(result));
    // The engine paces its own ticks once it knows of one result, and is woken again only for want of work.
    const bool wakes = wasCancelled || results_.size() == 1 || queued_.size() + begun_.size() <= workers_;
    beginNext(lock);
    if (begun_.empty())
        finished_.notify_all();
    lock.unlock();
    if (wakes)
        env_.askForTurn();
}

void AttemptRunner::recall() {
    Lock lock(mutex_);
    for (const AttemptSpec& spec : std::exchange(queued_, {}))
        results_.push_back({spec.id});
    beginNext(lock);
}

void AttemptRunner::interrupt(JobId job) {
    const Lock lock(mutex_);
    if (const auto found = begun_.find(job); found != begun_.end())
        found->second.stop.request_stop();
}

void AttemptRunner::interruptAll() {
    recall();
    Lock lock(mutex_);
    for (auto& [job, begun] : begun_)
        begun.stop.request_stop();
    finished_.wait(lock, [this] { return begun_.empty(); });
    lock.unlock();
    executor_.drain();
    cancellations_.drain();
}

std::vector<AttemptResult> AttemptRunner::collect() {
    const Lock lock(mutex_);
    return std::exchange(results_, {});
}

bool AttemptRunner::hasResults() const {
    const Lock lock(mutex_);
    return !results_.empty();
}

bool AttemptRunner::wantsWork() const {
    const Lock lock(mutex_);
    return queued_.size() + begun_.size() <= workers_;
}

std::vector<Working> AttemptRunner::working() const {
    const Lock lock(mutex_);
    std::vector<Working> all;
    for (const auto& [job, begun] : begun_)
        all.push_back(begun.shown);
    return all;
}

} // namespace intray
