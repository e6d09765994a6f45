#include "control/linux/connection.h"

#include "base/errors.h"
#include "base/linux/wakeup.h"
#include "base/text.h"

#include <cstring>
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

namespace intray {
namespace {

using Header = std::array<char, 1 + sizeof(std::uint32_t)>;

/// Makes a socket and binds or connects it. An address holds about a hundred bytes, so a longer path goes through a
/// descriptor of its directory.
Result<Descriptor> socketAt(const Path& path, int (*attach)(int, const sockaddr*, socklen_t), CauseTaking<2> action) {
    sockaddr_un address{.sun_family = AF_UNIX};
    Descriptor directory;
    Path route = path;
    if (path.size() >= sizeof address.sun_path) {
        directory = Descriptor(::open(Path(parentOf(path)).c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
        if (!directory)
            return systemError(action, path, errno);
        route = fmt::format("/proc/self/fd/{}/{}", directory.get(), nameOf(path));
    }
    route.copy(address.sun_path, sizeof address.sun_path - 1);
    Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    if (!socket || attach(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        return systemError(action, path, errno);
    return socket;
}

Error broken() {
    return errorOf(Cause::ConnectionClosed);
}

} // namespace

Result<Connection> Connection::to(const Path& path) {
    auto socket = socketAt(path, ::connect, Cause::CannotReachEngine);
    if (socket)
        return Connection(*std::move(socket));
    Error error = socket.error();
    if (error.errorNumber == ECONNREFUSED || error.errorNumber == EAGAIN)
        error.kind = ErrorKind::NotFound;
    return error;
}

bool Connection::isOwn() const {
    ucred peer{};
    socklen_t size = sizeof peer;
    return ::getsockopt(descriptor(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == ::geteuid();
}

Result<> Connection::send(FrameKind kind, std::string_view body, const std::stop_token& stop) const {
    Header header{static_cast<char>(kind)};
    const auto length = static_cast<std::uint32_t>(body.size());
    std::memcpy(&header[1], &length, sizeof length);
    INTRAY_TRY(write({header.data(), header.size()}, stop));
    return write(body, stop);
}

Result<Frame> Connection::receive(std::uint64_t limit, const std::stop_token& stop,
                                  std::optional<Millis> patience) const {
    Header header{};
    INTRAY_TRY(read(header, stop, patience));
    std::uint32_t length = 0;
    std::memcpy(&length, &header[1], sizeof length);
    if (length > limit)
        return errorOf(Cause::FrameTooLarge, sizeText(limit));
    Frame message{static_cast<FrameKind>(header[0]), std::string(length, '\0')};
    INTRAY_TRY(read(message.body, stop, patience));
    return message;
}

void Connection::finishSending() const {
    ::shutdown(descriptor(), SHUT_WR);
}

Result<> Connection::write(std::string_view bytes, const std::stop_token& stop) const {
    while (!bytes.empty()) {
        const ssize_t count = ::send(descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno != EAGAIN)
            return broken();
        else if (!awaitEvents(descriptor(), POLLOUT, stop))
            return cancelled();
    }
    return {};
}

Result<> Connection::read(std::span<char> into, const std::stop_token& stop, std::optional<Millis> patience) const {
    while (!into.empty()) {
        const ssize_t count = ::recv(descriptor(), into.data(), into.size(), 0);
        if (count > 0)
            into = into.subspan(static_cast<std::size_t>(count));
        else if (count == 0 || errno != EAGAIN)
            return broken();
        else if (!awaitEvents(descriptor(), POLLIN, stop, patience))
            return cancelled();
    }
    return {};
}

Result<Descriptor> listenAt(const Path& path) {
    const Path hidden = fmt::format("{}.new", path);
    ::unlink(hidden.c_str());
    INTRAY_LET(Descriptor socket, socketAt(hidden, ::bind, Cause::CannotMakeSocket));
    if (::chmod(hidden.c_str(), 0600) != 0 || ::listen(socket.get(), SOMAXCONN) != 0 ||
        ::rename(hidden.c_str(), path.c_str()) != 0)
        return systemError(Cause::CannotListen, path, errno);
    return socket;
}

} // namespace intray
