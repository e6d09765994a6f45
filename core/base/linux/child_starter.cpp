#include "base/linux/child_starter.h"

#include "base/errors.h"
#include "base/linux/descriptor.h"
#include "base/resources.h"

#include <array>
#include <atomic>
#include <cassert>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <future>
#include <mutex>
#include <sys/socket.h>
#include <vector>

namespace intray {
namespace {

constexpr std::size_t mostDescriptors = 5;

/// The socket that takes requests, once there is one. It lasts as long as the process.
std::atomic<int> requests = -1;
/// Orders the writing of a request before its reading. The socket does so too, but the language does not know that.
std::atomic<std::uint64_t> requestsSent = 0;

struct Request {
    const std::function<void(std::span<const int>)>& start;
    std::size_t descriptorCount = 0;
    std::promise<Result<>> outcome;
};

/// A request's address, with descriptors attached.
struct Envelope {
    Request* request = nullptr;
    iovec body{&request, sizeof(void*)};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(mostDescriptors * sizeof(int))> attached{};
    msghdr message{
        .msg_iov = &body, .msg_iovlen = 1, .msg_control = attached.data(), .msg_controllen = attached.size()};
};

Error cannotStart(int number) {
    return systemError(Cause::CannotStart, "a process", number);
}

std::vector<int> descriptorsIn(const msghdr& message) {
    const cmsghdr* header = CMSG_FIRSTHDR(&message);
    if (header == nullptr)
        return {};
    std::vector<int> descriptors((header->cmsg_len - CMSG_LEN(0)) / sizeof(int));
    std::memcpy(descriptors.data(), CMSG_DATA(header), descriptors.size() * sizeof(int));
    return descriptors;
}

void finish(Request& request, const std::vector<int>& descriptors, Result<> outcome) {
    for (const int descriptor : descriptors)
        ::close(descriptor);
    // The request is gone as soon as it has its outcome.
    std::promise<Result<>>(std::move(request.outcome)).set_value(std::move(outcome));
}

/// Each request gets a thread, which shares this one's table, since a program or its directory may lie on a silent
/// mount too.
void serve(int socket) {
    for (;;) {
        Envelope envelope;
        const ssize_t received = ::recvmsg(socket, &envelope.message, MSG_CMSG_CLOEXEC);
        if (received == 0)
            return; // The process is ending.
        if (received < 0)
            continue;
        (void)requestsSent.load();
        Request& request = *envelope.request;
        const std::vector<int> descriptors = descriptorsIn(envelope.message);
        const auto work = [&request, descriptors] {
            request.start(descriptors);
            finish(request, descriptors, {});
        };
        std::jthread thread;
        if (auto started =
                descriptors.size() == request.descriptorCount ? startThread(thread, work) : cannotStart(EMFILE))
            thread.detach();
        else
            finish(request, descriptors, std::move(started));
    }
}

/// Gives this thread a table of its own, with the standard descriptors and one more.
Result<> keepOnly(int descriptor) {
    // A signal's handler would take the numbers here for those of the other threads.
    sigset_t all;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, nullptr);
    const auto kept = static_cast<unsigned>(descriptor);
    if (::close_range(std::max(kept + 1, 3U), ~0U, CLOSE_RANGE_UNSHARE) != 0)
        return cannotStart(errno);
    if (kept > 3)
        ::close_range(3, kept - 1, 0);
    return {};
}

} // namespace

Result<> startChildrenApart() {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    if (requests >= 0)
        return {};
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return cannotStart(errno);
    const Descriptor farEnd(ends[1]);
    std::promise<Result<>> promised;
    std::future<Result<>> ready = promised.get_future();
    std::jthread thread;
    Result<> started = startThread(thread, [socket = farEnd.get(), promised = std::move(promised)]() mutable {
        const Result<> apart = keepOnly(socket);
        promised.set_value(apart);
        if (apart)
            serve(socket);
    });
    if (started)
        started = ready.get();
    if (!started) {
        ::close(ends[0]);
        return started;
    }
    thread.detach();
    requests = ends[0];
    return {};
}

Result<> startChild(std::span<const int> descriptors, const std::function<void(std::span<const int>)>& start) {
    assert(descriptors.size() <= mostDescriptors);
    if (requests < 0) {
        start(descriptors);
        return {};
    }
    Request request{start, descriptors.size()};
    std::future<Result<>> outcome = request.outcome.get_future();
    Envelope envelope{&request};
    envelope.message.msg_controllen = descriptors.empty() ? 0 : CMSG_SPACE(descriptors.size_bytes());
    if (cmsghdr* header = CMSG_FIRSTHDR(&envelope.message)) {
        header->cmsg_len = CMSG_LEN(descriptors.size_bytes());
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        std::memcpy(CMSG_DATA(header), descriptors.data(), descriptors.size_bytes());
    }
    ++requestsSent;
    if (::sendmsg(requests, &envelope.message, MSG_NOSIGNAL) < 0)
        return cannotStart(errno);
    return outcome.get();
}

} // namespace intray
