#pragma once

#include "base/clock.h"

#include <stop_token>

namespace intray {

/// `first`, doubled for each earlier try, up to `longest`.
Millis growingDelay(Millis first, std::uint32_t earlierTries, Millis longest);

/// Sleeps; false if it was stopped.
bool rest(Millis length, const std::stop_token& stop);

/// Growing pauses between tries at something that another process holds.
class Backoff {
public:
    explicit Backoff(Millis longest = 50) : longest_(longest) {}

    Millis next();
    /// Sleeps for the next pause; false if it was stopped.
    bool wait(const std::stop_token& stop) { return rest(next(), stop); }
    /// The sum of the pauses so far.
    Millis total() const { return total_; }

private:
    Millis longest_;
    Millis total_ = 0;
};

} // namespace intray
