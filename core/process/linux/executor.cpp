#include "process/executor.h"

#include "base/resources.h"

#include <algorithm>
#include <cassert>
#include <poll.h>

namespace intray {

Executor::~Executor() {
    assert(newWaits_.empty());
}

bool Executor::startWaiter() {
    if (waiter_.joinable())
        return true;
    return hasThreads_ && wakeup_.emplace() && pool_.start() &&
           startThread(waiter_, [this](const std::stop_token& stop) { waitForAll(stop); });
}

bool Executor::postWhenReadable(std::vector<int> descriptors, Millis atLatest, std::function<void()> work) {
    const std::lock_guard lock(mutex_);
    if (!startWaiter())
        return false;
    newWaits_.push_back({std::move(descriptors), atLatest, std::move(work)});
    wakeup_->raise();
    return true;
}

void Executor::waitForAll(const std::stop_token& stop) {
    const std::stop_callback onStop(stop, [this] { wakeup_->raise(); });
    const SystemClock clock;
    std::list<Wait> waits;
    std::vector<pollfd> polled;
    while (!stop.stop_requested()) {
        {
            const std::lock_guard lock(mutex_);
            waits.splice(waits.end(), newWaits_);
        }
        polled = {{wakeup_->get(), POLLIN, 0}};
        Millis longest = oneHour;
        for (const Wait& wait : waits) {
            longest = std::clamp<Millis>(wait.until - clock.steady(), 0, longest);
            for (const int descriptor : wait.descriptors)
                polled.push_back({descriptor, POLLIN, 0});
        }
        ::poll(polled.data(), polled.size(), static_cast<int>(longest));
        if (polled.front().revents != 0)
            wakeup_->clear();

        auto next = polled.begin() + 1;
        waits.remove_if([&](Wait& wait) {
            const auto first = std::exchange(next, next + std::ssize(wait.descriptors));
            if (std::ranges::count(first, next, 0, &pollfd::revents) == next - first && clock.steady() < wait.until)
                return false;
            post(std::move(wait.work));
            return true;
        });
    }
    assert(waits.empty());
}

} // namespace intray
