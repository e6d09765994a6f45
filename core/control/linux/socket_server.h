#pragma once

#include "base/linux/wakeup.h"
#include "base/task.h"
#include "control/linux/connection.h"

#include <list>
#include <thread>

namespace intray {

/// Answers calls on a local socket, each on a thread of its own.
class SocketServer {
public:
    using Handler = std::function<Result<std::string>(std::string_view verb, std::string_view request, const Task&)>;

    /// Only one process at a time may use a path.
    static Result<std::unique_ptr<SocketServer>> start(const Path& path, Handler handler);
    /// Removes the socket, cancels the calls under way and waits for them.
    ~SocketServer();

private:
    struct Session;

    SocketServer(Path path, Descriptor socket, Handler handler);
    void serve(const std::stop_token& closing);
    void admit(const std::stop_token& closing);
    Result<> answer(Session& session, const std::stop_token& closing) const;

    const Path path_;
    Descriptor socket_;
    const Handler handler_;
    Wakeup wakeup_;
    std::list<Session> sessions_; ///< Owned by `thread_`.
    std::jthread thread_;
};

} // namespace intray
