#include "control/linux/socket_client.h"

#include "base/codec.h"
#include "base/errors.h"
#include "base/linux/wakeup.h"
#include "base/text.h"
#include "base/version.h"
#include "control/linux/connection.h"

#include <poll.h>

namespace intray {
namespace {

using Fate = RemoteReply::Fate;

/// How long a silent engine is waited for: in the middle of a message, or once the call is cancelled.
constexpr Millis patience = 3 * oneSecond;

/// A cancelled call still waits for the engine's last word, so that its work has ended when the call returns.
Result<RemoteReply> awaitReply(const Connection& connection, const Task& task) {
    const std::stop_callback onStop(task.stop, [&] { connection.finishSending(); });
    for (;;) {
        awaitEvents(connection.descriptor(), POLLIN, task.stop);
        auto message = connection.receive(maxReplyBytes, {}, patience);
        if (!message || message->kind == FrameKind::Interrupted)
            return task.stopped() ? Result<RemoteReply>(cancelled()) : RemoteReply{Fate::Lost};
        if (message->kind == FrameKind::Reply)
            return RemoteReply{Fate::Answered, std::move(message->body)};
        if (message->kind == FrameKind::Failure) {
            INTRAY_LET(const auto failure, decode<std::array<Error, 1>>(message->body));
            return failure.front();
        }
        INTRAY_LET(const Progress progress, decode<Progress>(message->body));
        task.report(progress);
    }
}

} // namespace

Result<RemoteReply> callEngine(const Path& socket, std::string_view verb, std::string_view request, const Task& task) {
    if (request.size() > maxRequestBytes)
        return errorOf(Cause::RequestTooLarge, sizeText(maxRequestBytes));
    const auto connection = Connection::to(socket);
    if (!connection)
        return connection.is(ErrorKind::NotFound) ? Result<RemoteReply>(RemoteReply{}) : connection.error();
    if (!connection->isOwn())
        return errorOf(Cause::EngineOfAnotherUser, socket);

    const auto hello = connection->receive(maxNameBytes, task.stop);
    if (hello && hello->body != version())
        return errorOf(Cause::EngineOfAnotherVersion, hello->body, version());
    if (hello && connection->send(FrameKind::Verb, verb, task.stop) &&
        connection->send(FrameKind::Request, request, task.stop))
        return awaitReply(*connection, task);
    return task.stopped() ? Result<RemoteReply>(cancelled()) : RemoteReply{};
}

bool engineListens(const Path& socket) {
    return static_cast<bool>(Connection::to(socket));
}

} // namespace intray
