#pragma once

#include "base/clock.h"
#include "base/file_system.h"
#include "base/linux/descriptor.h"

#include <stop_token>

namespace intray {

inline constexpr std::uint64_t maxRequestBytes = 64 * MiB;
inline constexpr std::uint64_t maxReplyBytes = 1 * GiB;

/// A connection carries one call. The engine sends `Hello`, the caller `Verb` and `Request`, and the engine any
/// number of `Progress` and then one of the last three. The caller cancels by closing its side. `Hello`
/// holds the version: requests are not a stored format, so both ends must have the same.
enum class FrameKind : std::uint8_t { Hello, Verb, Request, Progress, Reply, Failure, Interrupted };

struct Frame {
    FrameKind kind = FrameKind::Hello;
    std::string body;
};

/// One end of a local socket. A message is its kind, four bytes of length, and its body.
class Connection {
public:
    explicit Connection(Descriptor socket) : socket_(std::move(socket)) {}
    /// `NotFound` if nobody listens there.
    static Result<Connection> to(const Path& path);

    int descriptor() const { return socket_.get(); }
    /// Whether the other end belongs to this user.
    bool isOwn() const;

    /// `stop` and `patience` only end a wait, with `Cancelled`: what can be done at once is done.
    Result<> send(FrameKind kind, std::string_view body, const std::stop_token& stop) const;
    Result<Frame> receive(std::uint64_t limit, const std::stop_token& stop, std::optional<Millis> patience = {}) const;
    void finishSending() const;

private:
    Result<> write(std::string_view bytes, const std::stop_token& stop) const;
    Result<> read(std::span<char> into, const std::stop_token& stop, std::optional<Millis> patience) const;

    Descriptor socket_;
};

/// A socket that only its owner can use, in place of any that a dead process left. It takes connections from the
/// moment that it has its name.
Result<Descriptor> listenAt(const Path& path);

} // namespace intray
