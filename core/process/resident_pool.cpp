#include "process/resident_pool.h"

#include "base/resources.h"
#include "process/linux/resident.h"

namespace intray {
namespace {

/// Each of many folders may have a program of its own. Beyond a few for each core, one is kept only from job to job.
constexpr std::size_t keptForEachCore = 4;
constexpr Millis longestIdleOfSurplus = 2 * oneSecond;

} // namespace

ResidentPool::ResidentPool(Millis longestIdle) : longestIdle_(longestIdle) {}

ResidentPool::~ResidentPool() {
    thread_ = {};
    for (const Idle& idle : idle_)
        idle.resident->askToEnd();
}

std::unique_ptr<Resident> ResidentPool::take(const std::string& kind) {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(idle_, kind, &Idle::kind);
    if (found == idle_.end())
        return nullptr;
    auto resident = std::move(found->resident);
    idle_.erase(found);
    return resident;
}

void ResidentPool::put(std::string kind, std::unique_ptr<Resident> resident) {
    const std::lock_guard lock(mutex_);
    if (!thread_.joinable() && !startThread(thread_, [this](const std::stop_token& stop) { endWhenDue(stop); }))
        return;
    idle_.push_front({std::move(kind), steadyNow(), std::move(resident)});
    nextLook_ = std::min(nextLook_, endOf(idle_.back(), idle_.size() - 1));
    changed_.notify_one();
}

void ResidentPool::retire(const std::string& kind) {
    const std::lock_guard lock(mutex_);
    for (Idle& idle : idle_)
        if (idle.kind == kind) {
            idle.kind.clear();
            nextLook_ = 0;
        }
    changed_.notify_one();
}

Millis ResidentPool::endOf(const Idle& idle, std::size_t rank) const {
    static const std::size_t kept = keptForEachCore * std::max(std::thread::hardware_concurrency(), 1U);
    return idle.kind.empty() ? 0 : idle.since + (rank < kept ? longestIdle_ : longestIdleOfSurplus);
}

void ResidentPool::endWhenDue(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
        std::vector<std::unique_ptr<Resident>> due;
        nextLook_ = INT64_MAX;
        for (std::size_t rank = 0; Idle & idle : idle_) {
            if (const Millis end = endOf(idle, rank++); end > steadyNow())
                nextLook_ = std::min(nextLook_, end);
            else
                due.emplace_back(std::move(idle.resident))->askToEnd();
        }
        std::erase_if(idle_, [](const Idle& idle) { return !idle.resident; });
        const Millis planned = nextLook_;
        lock.unlock();
        due.clear();
        lock.lock();
        changed_.wait_for(lock, stop, std::chrono::milliseconds(std::min(planned - steadyNow(), oneHour)),
                          [&] { return nextLook_ < planned; });
    }
}

} // namespace intray
