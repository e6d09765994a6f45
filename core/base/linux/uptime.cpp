#include "base/clock.h"

#include <ctime>

namespace intray {

Millis SystemClock::uptime() const {
    timespec time{};
    ::clock_gettime(CLOCK_BOOTTIME, &time);
    return time.tv_sec * oneSecond + time.tv_nsec / nanosPerMilli;
}

} // namespace intray
