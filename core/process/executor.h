#pragma once

#include "base/clock.h"
#include "base/linux/wakeup.h"
#include "base/pool.h"

#include <list>

namespace intray {

/// The threads that a folder's attempts share. Work that waits for another process holds none of them: one further
/// thread waits for all. With a width of 0 there are no threads, and work is done inside `post`. Safe on any thread.
class Executor {
public:
    explicit Executor(std::size_t width) : hasThreads_(width > 0), pool_(width) {}
    /// Nothing may be waiting.
    ~Executor();

    void setWidth(std::size_t width) { pool_.setWidth(width); }
    void post(std::function<void()> work) { pool_.submit(std::move(work)); }
    /// Posts the work once a descriptor can be read or is closed, or at a steady time of the system. False if there is
    /// no thread to wait with, so that the caller must wait by itself.
    bool postWhenReadable(std::vector<int> descriptors, Millis atLatest, std::function<void()> work);
    /// Whether some work waits because every thread is busy.
    bool isBehind() { return pool_.isBehind(); }
    /// Waits until no work is posted or under way. Work that is waiting does not count.
    void drain() { pool_.drain(); }

private:
    struct Wait {
        std::vector<int> descriptors;
        Millis until = 0;
        std::function<void()> work;
    };

    bool startWaiter();
    void waitForAll(const std::stop_token& stop);

    const bool hasThreads_;
    Pool pool_;
    std::mutex mutex_;
    std::list<Wait> newWaits_;
    std::optional<Wakeup> wakeup_;
    std::jthread waiter_;
};

} // namespace intray
