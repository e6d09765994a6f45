#pragma once

#include "base/result.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace intray {

/// Runs work in the order given, on up to `width` threads that start when first needed. With a width of 0 the work
/// runs inside `submit`, which makes a test repeatable. It makes do with the threads that the system gives, and while
/// that is none, the work also runs inside `submit`. Destroying it waits for all that was submitted.
class Pool {
public:
    explicit Pool(std::size_t width) : width_(width) {}
    ~Pool();

    /// Starts the first thread now, for work that must never run inside `submit`.
    Result<> start();
    void submit(std::function<void()> work);
    /// Applies to work that has not begun. Not to or from 0.
    void setWidth(std::size_t width);
    /// Waits until nothing is queued or running.
    void drain();
    /// Whether some work waits because every thread is busy.
    bool isBehind();

private:
    Result<> addThread();
    void grow();
    void serve();

    std::mutex mutex_;
    std::condition_variable available_;
    std::condition_variable drained_;
    std::deque<std::function<void()>> queue_;
    std::size_t width_;
    std::size_t running_ = 0;
    bool closing_ = false;
    std::vector<std::jthread> threads_;
};

} // namespace intray
