#pragma once

#include "base/pool.h"
#include "engine/env.h"

#include <atomic>
#include <deque>
#include <stop_token>

namespace intray {

/// Runs tasks on background threads, and returns their values in the order of submission. The engine's thread owns it.
template <class T>
class OrderedTasks {
public:
    OrderedTasks(const EngineEnv& env, std::size_t width) : env_(env), pool_(env.threads(width)) {}
    ~OrderedTasks() { stop_.request_stop(); }

    void submit(std::function<T(const std::stop_token&)> work) {
        pool_.submit([this, &slot = slots_.emplace_back(), work = std::move(work)] {
            slot.value.emplace(work(stop_.get_token()));
            slot.finished = true;
            env_.askForTurn();
        });
    }

    std::size_t size() const { return slots_.size(); }
    bool empty() const { return slots_.empty(); }
    bool hasNext() const { return !slots_.empty() && slots_.front().finished; }

    /// Needs `hasNext`.
    T next() {
        T value = *std::move(slots_.front().value);
        slots_.pop_front();
        return value;
    }

private:
    struct Slot {
        std::optional<T> value;
        std::atomic<bool> finished = false;
    };

    const EngineEnv& env_;
    std::stop_source stop_;
    std::deque<Slot> slots_;
    Pool pool_;
};

} // namespace intray
