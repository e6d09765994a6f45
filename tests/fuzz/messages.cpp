// An input is what one end of the socket might send the other.

#include "base/codec.h"
#include "control/linux/connection.h"
#include "control/requests/backup_requests.h"
#include "control/requests/folder_requests.h"
#include "control/requests/history_requests.h"
#include "control/requests/job_requests.h"
#include "tests/fuzz/target.h"

#include <sys/socket.h>

using namespace intray;

namespace {

constexpr std::uint64_t limit = 64 * KiB;

/// Whatever decodes is a value like any other: it can be sent on, and arrives the same.
template <class T>
void tryBody(std::string_view body) {
    if (const auto value = decode<T>(body)) {
        const std::string bytes = encode(*value);
        const auto again = decode<T>(bytes);
        REQUIRE(again && encode(*again) == bytes);
    }
}

template <class... Request>
void tryRequests(std::string_view body) {
    (tryBody<Request>(body), ...);
    (tryBody<typename Request::Reply>(body), ...);
}

void tryInput(std::string_view bytes) {
    bytes = bytes.substr(0, limit);
    std::array<int, 2> ends{};
    REQUIRE(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()) == 0);
    const Connection connection{Descriptor(ends[0])};
    REQUIRE(::send(Descriptor(ends[1]).get(), bytes.data(), bytes.size(), 0) == std::ssize(bytes));
    while (const auto message = connection.receive(limit, {})) {
        REQUIRE(message->body.size() < bytes.size());
        if (message->kind == FrameKind::Progress)
            tryBody<Progress>(message->body);
        else if (message->kind == FrameKind::Failure)
            tryBody<std::array<Error, 1>>(message->body);
        else
            tryRequests<GetStatus, EditSettings, GetColumns, GetEntries, FindJobs, ActOnJobs, BackUp, RunRestore>(
                message->body);
    }
}

} // namespace

FUZZ_TARGET(tryInput)
