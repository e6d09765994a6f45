#include "base/backoff.h"
#include "control/linux/socket_client.h"
#include "control/linux/socket_server.h"
#include "tests/support/scratch.h"

#include <future>
#include <latch>
#include <sys/socket.h>

using namespace intray;
using namespace intray::test;

namespace {

using Fate = RemoteReply::Fate;

Result<std::string> echo(std::string_view verb, std::string_view request, const Task& task) {
    if (verb == "fail")
        return Error{ErrorKind::NoSpace, Message::verbatim(std::string(request)), ENOSPC};
    task.report({.done = 1, .item = "working"});
    if (verb == "hang" && !rest(oneHour, task.stop))
        return cancelled();
    return std::string(request);
}

struct Served : Scratch {
    Path socket = path("socket");
    std::unique_ptr<SocketServer> server = must(SocketServer::start(socket, echo));
};

} // namespace

class SocketTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void repliesErrorsAndProgressArriveWhole() {
        const Served served;
        const std::string large = seededBytes(3 * MiB, 1);
        std::string item;
        const Task task{.onProgress = [&](const Progress& progress) { item = progress.item; }};
        QVERIFY(must(callEngine(served.socket, "echo", large, task)).bytes == large);
        QCOMPARE(item, "working");
        const auto failed = callEngine(served.socket, "fail", "caf\xe9", {});
        QVERIFY(failed.is(ErrorKind::NoSpace));
        QCOMPARE(failed.error().english(), "caf\xe9");
        QCOMPARE(failed.error().errorNumber, ENOSPC);
    }

    void itIsPrivateAndMayLieDeep() {
        const Scratch scratch;
        const Path directory(200, 'd');
        scratch.write(join(directory, "socket"), "left by a dead engine");
        const Path socket = scratch.path(join(directory, "socket"));
        QVERIFY(!engineListens(socket));
        auto server = must(SocketServer::start(socket, echo));
        QCOMPARE(must(scratch.fs().stat(socket)).mode, 0600U);
        QCOMPARE(must(callEngine(socket, "echo", "a", {})).bytes, "a");
        server.reset();
        QCOMPARE(must(callEngine(socket, "echo", "a", {})).fate, Fate::Nobody);
    }

    void aCallerCanCancel() {
        const Served served;
        std::stop_source stop;
        const Task task{stop.get_token(), [&](const Progress&) { stop.request_stop(); }};
        QVERIFY(callEngine(served.socket, "hang", {}, task).is(ErrorKind::Cancelled));
    }

    void aCallerLearnsThatTheEngineWent() {
        Served served;
        std::latch begun(1);
        auto call = std::async(std::launch::async, [&] {
            return callEngine(served.socket, "hang", {}, {.onProgress = [&](const Progress&) { begun.count_down(); }});
        });
        begun.wait();
        served.server.reset();
        QCOMPARE(must(call.get()).fate, Fate::Lost);
    }

    void aMessageOverTheLimitIsRefusedAndOthersGoOn() {
        const Served served;
        QVERIFY(callEngine(served.socket, "echo", std::string(maxRequestBytes + 1, 'x'), {}).is(ErrorKind::Invalid));
        const Connection silent = must(Connection::to(served.socket));
        const Connection boaster = must(Connection::to(served.socket));
        QCOMPARE(must(boaster.receive(KiB, {})).kind, FrameKind::Hello);
        QCOMPARE(::send(boaster.descriptor(), "\x01\xff\xff\xff\xff", 5, MSG_NOSIGNAL), 5);
        QVERIFY(boaster.receive(KiB, {}).is(ErrorKind::Failed));
        QCOMPARE(must(callEngine(served.socket, "echo", "a", {})).bytes, "a");
    }
};

QTEST_GUILESS_MAIN(SocketTest)
#include "socket_test.moc"
