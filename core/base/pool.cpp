#include "base/pool.h"

#include "base/resources.h"

#include <algorithm>

namespace intray {

Pool::~Pool() {
    drain();
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    available_.notify_all();
}

Result<> Pool::start() {
    const std::lock_guard lock(mutex_);
    return threads_.empty() ? addThread() : Result<>();
}

void Pool::submit(std::function<void()> work) {
    std::unique_lock lock(mutex_);
    if (width_ == 0 || (threads_.empty() && !addThread())) {
        lock.unlock();
        work();
        return;
    }
    queue_.push_back(std::move(work));
    grow();
    available_.notify_one();
}

void Pool::setWidth(std::size_t width) {
    const std::lock_guard lock(mutex_);
    width_ = width;
    grow();
    available_.notify_all();
}

void Pool::drain() {
    std::unique_lock lock(mutex_);
    drained_.wait(lock, [this] { return queue_.empty() && running_ == 0; });
}

bool Pool::isBehind() {
    const std::lock_guard lock(mutex_);
    return running_ + queue_.size() > width_;
}

Result<> Pool::addThread() {
    std::jthread thread;
    INTRAY_TRY(startThread(thread, [this] { serve(); }));
    threads_.push_back(std::move(thread));
    return {};
}

void Pool::grow() {
    while (threads_.size() < std::min(width_, running_ + queue_.size()))
        if (!addThread())
            return;
}

void Pool::serve() {
    std::unique_lock lock(mutex_);
    for (;;) {
        available_.wait(lock, [this] { return closing_ || (!queue_.empty() && running_ < width_); });
        if (closing_)
            return;
        std::function<void()> work = std::move(queue_.front());
        queue_.pop_front();
        ++running_;
        lock.unlock();
        work();
        work = nullptr;
        lock.lock();
        if (--running_ == 0 && queue_.empty())
            drained_.notify_all();
    }
}

} // namespace intray
