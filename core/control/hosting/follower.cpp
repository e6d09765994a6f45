#include "control/hosting/follower.h"

#include "base/backoff.h"
#include "base/resources.h"
#include "control/linux/socket_client.h"

namespace intray {
namespace {

/// A busy engine changes far more often than anyone can look.
constexpr Millis shortestInterval = 20;

Result<std::uint64_t> awaitChange(const Path& socket, const AwaitFolder& request, const std::stop_token& stop) {
    INTRAY_LET(const RemoteReply reply, callEngine(socket, AwaitFolder::verb, encode(request), {stop}));
    if (reply.fate != RemoteReply::Fate::Answered)
        return cancelled();
    return decode<std::uint64_t>(reply.bytes);
}

} // namespace

Follower::Follower(Path socket, std::string folder, ChangeFeed& feed, std::function<void()> onGone) {
    const auto started = startThread(thread_, [=, this, &feed](const std::stop_token& stop) {
        AwaitFolder request{folder};
        while (const auto revision = awaitChange(socket, request, stop)) {
            request.revision = *revision;
            attached_ = true;
            feed.note(folder);
            if (!rest(shortestInterval, stop))
                break;
        }
        over_ = true;
        if (attached_.exchange(false)) {
            onGone();
            feed.note(folder);
        }
    });
    if (!started)
        over_ = true;
}

} // namespace intray
