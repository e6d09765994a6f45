#pragma once

#include "base/clock.h"

#include <condition_variable>
#include <list>
#include <memory>
#include <string>
#include <thread>

namespace intray {

class Resident;

/// Keeps resident processes between their jobs, and ends those that have been idle for long. Safe on any thread.
class ResidentPool {
public:
    explicit ResidentPool(Millis longestIdle = 2 * oneMinute);
    ~ResidentPool();

    /// The one of this kind that worked last, or null.
    std::unique_ptr<Resident> take(const std::string& kind);
    void put(std::string kind, std::unique_ptr<Resident> resident);
    /// Has those of this kind ended soon, and never taken again.
    void retire(const std::string& kind);

private:
    struct Idle {
        std::string kind; ///< Empty once it is retired.
        Millis since = 0;
        std::unique_ptr<Resident> resident;
    };

    Millis endOf(const Idle& idle, std::size_t rank) const;
    void endWhenDue(const std::stop_token& stop);

    const Millis longestIdle_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::list<Idle> idle_; ///< The one that worked last comes first.
    Millis nextLook_ = INT64_MAX;
    std::jthread thread_;
};

} // namespace intray
