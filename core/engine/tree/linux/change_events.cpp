#include "engine/tree/linux/change_events.h"

#include <algorithm>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

namespace intray {
namespace {

constexpr std::uint32_t selfEvents = IN_DELETE_SELF | IN_MOVE_SELF | IN_UNMOUNT;
constexpr std::uint32_t wantedEvents =
    IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_MOVE | IN_DELETE | IN_ATTRIB | selfEvents | IN_ONLYDIR | IN_EXCL_UNLINK;

Hint::Kind kindOf(std::uint32_t mask) {
    using enum Hint::Kind;
    constexpr std::array<std::pair<std::uint32_t, Hint::Kind>, 5> kinds{{{IN_CREATE, Created},
                                                                         {IN_MODIFY, Written},
                                                                         {IN_CLOSE_WRITE, Closed},
                                                                         {IN_MOVED_TO, MovedIn},
                                                                         {IN_DELETE | IN_MOVED_FROM, Gone}}};
    const auto found = std::ranges::find_if(kinds, [mask](const auto& kind) { return (mask & kind.first) != 0; });
    return found == kinds.end() ? Attributes : found->second;
}

} // namespace

ChangeEvents::ChangeEvents()
    : events_(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)), wakes_(::eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {}

bool ChangeEvents::watch(std::optional<Folder> folder, const Path& relative, const Path& directory) {
    const std::lock_guard lock(mutex_);
    // The five folders may be links. Nothing in them is followed.
    const int watch =
        ::inotify_add_watch(events_.get(), directory.c_str(), wantedEvents | (relative.empty() ? 0 : IN_DONT_FOLLOW));
    if (watch < 0)
        return false;
    const Directory place{folder, relative};
    if (const auto before = watches_.find(place); before != watches_.end() && before->second != watch) {
        ::inotify_rm_watch(events_.get(), before->second);
        forget(before->second);
    }
    forget(watch);
    directories_[watch] = place;
    watches_[place] = watch;
    return true;
}

void ChangeEvents::forget(int watch) {
    if (const auto known = directories_.extract(watch))
        watches_.erase(known.mapped());
}

void ChangeEvents::forgetAll() {
    const std::lock_guard lock(mutex_);
    for (const auto& [watch, directory] : std::exchange(directories_, {}))
        ::inotify_rm_watch(events_.get(), watch);
    watches_.clear();
}

void ChangeEvents::forgetBelow(const Directory& directory) {
    for (auto at = watches_.lower_bound(directory);
         at != watches_.end() && at->first.first == directory.first && at->first.second.starts_with(directory.second);)
        if (const auto& [place, watch] = *at++; isWithin(place.second, directory.second)) {
            ::inotify_rm_watch(events_.get(), watch);
            forget(int{watch});
        }
}

void ChangeEvents::translate(int watch, std::uint32_t mask, std::string_view name, std::vector<Hint>& hints) {
    if ((mask & IN_Q_OVERFLOW) != 0)
        hints.push_back({Hint::Kind::Overflow});
    if ((mask & IN_IGNORED) != 0)
        forget(watch);
    const auto known = directories_.find(watch);
    if (known == directories_.end())
        return;
    const auto& [folder, relative] = known->second;
    if (!name.empty()) {
        hints.push_back({kindOf(mask), folder, join(relative, name), (mask & IN_ISDIR) != 0});
        if (folder && (mask & IN_MOVED_FROM) != 0 && (mask & IN_ISDIR) != 0)
            forgetBelow({folder, hints.back().path});
    } else if (relative.empty()) {
        // News of the tree itself, or of one of the five folders, whose parent may not be the tree.
        hints.push_back({Hint::Kind::Attributes, std::nullopt, Path(folder ? folderName(*folder) : "")});
    }
}

std::vector<Hint> ChangeEvents::drain() {
    constexpr std::size_t bufferSize = 64 * 1024;
    constexpr std::size_t mostAtOnce = 65'536;
    alignas(inotify_event) std::array<char, bufferSize> buffer;
    std::vector<Hint> hints;
    const std::lock_guard lock(mutex_);
    for (ssize_t count = 0;
         hints.size() < mostAtOnce && (count = ::read(events_.get(), buffer.data(), buffer.size())) > 0;)
        for (const char* at = buffer.data(); at < buffer.data() + count;) {
            const auto& event = *reinterpret_cast<const inotify_event*>(at);
            translate(event.wd, event.mask, event.len > 0 ? std::string_view(event.name) : std::string_view(), hints);
            at += sizeof event + event.len;
        }
    return hints;
}

void ChangeEvents::wait(Millis longest) {
    constexpr Millis longestWithoutWakes = 20;
    if (!wakes_) // There was no descriptor to spare.
        longest = std::min(longest, longestWithoutWakes);
    std::array<pollfd, 2> sources{{{events_.get(), POLLIN, 0}, {wakes_.get(), POLLIN, 0}}};
    ::poll(sources.data(), sources.size(), static_cast<int>(std::clamp<Millis>(longest, 0, oneHour)));
    eventfd_t count = 0;
    if (sources[1].revents != 0)
        ::eventfd_read(wakes_.get(), &count);
}

void ChangeEvents::wake() {
    ::eventfd_write(wakes_.get(), 1);
}

} // namespace intray
