#include "control/linux/socket_server.h"

#include "base/codec.h"
#include "base/errors.h"
#include "base/resources.h"
#include "base/version.h"

#include <atomic>
#include <cerrno>
#include <mutex>
#include <poll.h>
#include <sys/socket.h>

namespace intray {
namespace {

using namespace std::chrono_literals;

constexpr auto progressInterval = 50ms;
constexpr auto afterFailedAccept = 50ms;

/// Sends progress now and then, and never waits for a caller that is not reading.
class ProgressSender {
public:
    explicit ProgressSender(const Connection& connection) : connection_(connection) {}

    void send(const Progress& progress, const std::stop_token& stop) {
        const std::lock_guard lock(mutex_);
        const auto now = std::chrono::steady_clock::now();
        if (now < next_ && progress.part == part_)
            return;
        next_ = now + progressInterval;
        part_ = progress.part;
        if (awaitEvents(connection_.descriptor(), POLLOUT, stop, 0))
            (void)connection_.send(FrameKind::Progress, encode(progress), stop);
    }

private:
    const Connection& connection_;
    std::mutex mutex_;
    std::chrono::steady_clock::time_point next_;
    std::uint8_t part_ = 0;
};

/// Answers a call with an error, on the thread that admits all calls, so a silent caller is not waited for long.
Result<> refuse(const Connection& connection, const Error& error, const std::stop_token& closing) {
    INTRAY_TRY(connection.send(FrameKind::Hello, version(), closing));
    INTRAY_TRY(connection.receive(maxNameBytes, closing, oneSecond));
    INTRAY_TRY(connection.receive(maxRequestBytes, closing, oneSecond));
    return connection.send(FrameKind::Failure, encode(error), closing);
}

} // namespace

struct SocketServer::Session {
    explicit Session(Connection accepted) : connection(std::move(accepted)) {}

    Connection connection;
    std::stop_source cancel;
    std::atomic<bool> over = false;
    std::jthread thread;
};

Result<std::unique_ptr<SocketServer>> SocketServer::start(const Path& path, Handler handler) {
    INTRAY_LET(Descriptor socket, listenAt(path));
    std::unique_ptr<SocketServer> server(new SocketServer(path, std::move(socket), std::move(handler)));
    if (!server->wakeup_)
        return systemError(Cause::CannotListen, path, EMFILE);
    INTRAY_TRY(startThread(server->thread_, std::bind_front(&SocketServer::serve, server.get())));
    return server;
}

SocketServer::SocketServer(Path path, Descriptor socket, Handler handler)
    : path_(std::move(path)), socket_(std::move(socket)), handler_(std::move(handler)) {}

SocketServer::~SocketServer() {
    ::unlink(path_.c_str());
}

void SocketServer::serve(const std::stop_token& closing) {
    const std::stop_callback onClosing(closing, [this] { wakeup_.raise(); });
    while (!closing.stop_requested()) {
        std::vector<pollfd> watched{{wakeup_.get(), POLLIN, 0}, {socket_.get(), POLLIN, 0}};
        for (const Session& session : sessions_)
            watched.push_back({session.cancel.stop_requested() ? -1 : session.connection.descriptor(), POLLRDHUP, 0});
        ::poll(watched.data(), watched.size(), -1);
        wakeup_.clear();
        auto event = watched.begin() + 2;
        for (Session& session : sessions_)
            if ((event++)->revents != 0)
                session.cancel.request_stop();
        sessions_.remove_if([](const Session& session) { return session.over.load(); });
        if (watched[1].revents != 0)
            admit(closing);
    }
    socket_ = {};
    for (Session& session : sessions_)
        session.cancel.request_stop();
    sessions_.clear();
}

void SocketServer::admit(const std::stop_token& closing) {
    Connection connection(Descriptor(::accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK)));
    if (connection.descriptor() < 0)
        std::this_thread::sleep_for(afterFailedAccept); // Out of descriptors, the socket stays readable.
    if (!connection.isOwn())
        return;
    Session& session = sessions_.emplace_back(std::move(connection));
    const auto started = startThread(session.thread, [this, &session, closing] {
        (void)answer(session, closing);
        session.over = true;
        wakeup_.raise();
    });
    if (!started) {
        (void)refuse(session.connection, started.error(), closing);
        sessions_.pop_back();
    }
}

Result<> SocketServer::answer(Session& session, const std::stop_token& closing) const {
    const Connection& connection = session.connection;
    const std::stop_token stop = session.cancel.get_token();
    INTRAY_TRY(connection.send(FrameKind::Hello, version(), stop));
    INTRAY_LET(const Frame verb, connection.receive(maxNameBytes, stop));
    INTRAY_LET(const Frame request, connection.receive(maxRequestBytes, stop));

    ProgressSender sender(connection);
    const auto reply =
        handler_(verb.body, request.body, {stop, [&](const Progress& progress) { sender.send(progress, stop); }});
    if (reply.is(ErrorKind::Cancelled) && closing.stop_requested())
        return connection.send(FrameKind::Interrupted, {}, closing);
    if (!reply)
        return connection.send(FrameKind::Failure, encode(reply.error()), closing);
    if (reply->size() > maxReplyBytes)
        return connection.send(FrameKind::Failure, encode(errorOf(Cause::ReplyTooLarge)), closing);
    return connection.send(FrameKind::Reply, *reply, closing);
}

} // namespace intray
