#include "base/backoff.h"

#include <algorithm>
#include <condition_variable>

namespace intray {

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
