#include "base/backoff.h"

#include <algorithm>
#include <condition_variable>

namespace intray {

Millis growingDelay(Millis first, std::uint32_t earlierTries, Millis longest) {
    constexpr std::uint32_t mostDoublings = 20;
    return std::min(first << std::min(earlierTries, mostDoublings), longest);
}

bool rest(Millis length, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(length), [] { return false; });
    return !stop.stop_requested();
}

Millis Backoff::next() {
    const Millis pause = std::clamp<Millis>(total_ / 2, 1, longest_);
    total_ += pause;
    return pause;
}

} // namespace intray
