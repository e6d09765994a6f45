#include "engine/attempt/attempt_runner.h"

namespace intray {

Workers::Workers(const EngineEnv& env, const LockedTree& tree, std::size_t width)
    : env_(env), tree_(tree), width_(width), pool_(env.threads(width)) {}

void Workers::setWidth(std::size_t width) {
    pool_.setWidth(env_.threads(width));
    const std::lock_guard lock(mutex_);
    width_ = width;
}

void Workers::start(AttemptSpec order) {
    std::unique_lock lock(mutex_);
    ++outstanding_;
    const std::uint64_t round = round_;
    lock.unlock();
    pool_.submit([this, round, order = std::move(order)]() mutable { work(order, round); });
}

void Workers::work(AttemptSpec& order, std::uint64_t round) {
    AttemptResult ending{order.job};
    std::unique_lock lock(mutex_);
    if (round == round_) {
        Running& running = running_[order.job];
        running.shown = {order.job, order.name, Phase::Started, order.attempt, env_.clock.now()};
        order.stop = running.stop.get_token();
        lock.unlock();
        ending = perform(env_, tree_, order, [this, &running](std::string_view line) {
            const std::lock_guard showing(mutex_);
            running.shown.lastPrinted = line;
        });
        lock.lock();
        running_.erase(order.job);
    }
    endings_.push_back(std::move(ending));
    // The engine paces its own ticks once it knows of one ending, and is woken again only for want of work.
    const bool wakes = --outstanding_ <= width_ || endings_.size() == 1;
    lock.unlock();
    if (wakes)
        env_.askForTurn();
}

void Workers::recall() {
    const std::lock_guard lock(mutex_);
    ++round_;
}

void Workers::interrupt(JobId job) {
    const std::lock_guard lock(mutex_);
    if (const auto found = running_.find(job); found != running_.end())
        found->second.stop.request_stop();
}

void Workers::interruptAll() {
    recall();
    for (const Working& each : working())
        interrupt(each.job);
    pool_.drain();
}

std::vector<AttemptResult> Workers::collect() {
    const std::lock_guard lock(mutex_);
    return std::exchange(endings_, {});
}

bool Workers::hasEndings() const {
    const std::lock_guard lock(mutex_);
    return !endings_.empty();
}

bool Workers::isHungry() const {
    const std::lock_guard lock(mutex_);
    return outstanding_ <= width_;
}

std::vector<Working> Workers::working() const {
    const std::lock_guard lock(mutex_);
    std::vector<Working> all;
    for (const auto& [job, running] : running_)
        all.push_back(running.shown);
    return all;
}

} // namespace intray
