#include "control/linux/directory_watch.h"

#include <array>
#include <cerrno>
#include <poll.h>
#include <sys/inotify.h>

namespace intray {
namespace {

constexpr std::uint32_t nameEvents = IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR;
constexpr std::uint32_t contentEvents = IN_CLOSE_WRITE | IN_ATTRIB;
constexpr Millis quietMoment = 100;
constexpr int mostQuietWaits = 50;

} // namespace

bool DirectoryWatch::watch(const Directories& directories) {
    if (!inotify_)
        inotify_ = Descriptor(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK));
    std::set<int> wanted;
    for (const auto& [given, interest] : directories) {
        const std::uint32_t events = nameEvents | (interest == Interest::Names ? 0 : contentEvents);
        Path directory = given;
        int watch = 0;
        while ((watch = ::inotify_add_watch(inotify_.get(), directory.c_str(), events)) < 0 && errno == ENOENT &&
               directory.size() > 1)
            directory = Path(parentOf(directory));
        wanted.insert(watch);
    }
    for (const int watch : watches_)
        if (!wanted.contains(watch))
            ::inotify_rm_watch(inotify_.get(), watch);
    watches_ = std::move(wanted);
    return !watches_.contains(-1);
}

bool DirectoryWatch::wait(const Wakeup& wakeup, std::optional<Millis> timeout, const std::stop_token& stop) {
    const std::stop_callback onStop(stop, [&] { wakeup.raise(); });
    std::array<pollfd, 2> watched{{{inotify_.get(), POLLIN, 0}, {wakeup.get(), POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), static_cast<int>(timeout.value_or(-1)));
    wakeup.clear();
    if (!drain())
        return false;
    for (int waits = 0; waits < mostQuietWaits && awaitEvents(inotify_.get(), POLLIN, stop, quietMoment); ++waits)
        drain();
    return true;
}

bool DirectoryWatch::drain() const {
    std::array<char, 4096> buffer{};
    bool any = false;
    while (::read(inotify_.get(), buffer.data(), buffer.size()) > 0)
        any = true;
    return any;
}

} // namespace intray
