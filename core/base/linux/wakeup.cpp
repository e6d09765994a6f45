#include "base/linux/wakeup.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <poll.h>
#include <sys/eventfd.h>

namespace intray {

Wakeup::Wakeup() : descriptor_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

void Wakeup::raise() const {
    ::eventfd_write(get(), 1);
}

bool Wakeup::clear() const {
    eventfd_t count = 0;
    return ::eventfd_read(get(), &count) == 0;
}

bool awaitEvents(int descriptor, short events, const std::stop_token& stop, std::optional<Millis> timeout) {
    const Wakeup stopped;
    const std::stop_callback onStop(stop, [&] { stopped.raise(); });
    std::array<pollfd, 2> watched{{{descriptor, events, 0}, {stopped.get(), POLLIN, 0}}};
    // With no descriptor to be woken through, it looks at `stop` now and then.
    const Millis longest = stopped ? oneHour : 20;
    const SystemClock clock;
    const Millis deadline = timeout ? clock.steady() + *timeout : INT64_MAX;
    int ready = 0;
    do {
        const Millis left = std::clamp<Millis>(deadline - clock.steady(), 0, longest);
        ready = ::poll(watched.data(), watched.size(), static_cast<int>(left));
    } while ((ready == 0 || (ready < 0 && errno == EINTR)) && !stop.stop_requested() && clock.steady() < deadline);
    return watched[0].revents != 0;
}

} // namespace intray
