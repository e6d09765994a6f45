#include "base/linux/descriptor.h"
#include "tests/cli/program.h"

#include <csignal>
#include <fcntl.h>

using namespace intray;
using namespace intray::test;

namespace {

/// Says when it has begun, and copies once the file "go" exists.
QStringList gated(const Program& cli) {
    return {"--", "sh", "-c",
            R"(touch "$0/begun"; until [ -e "$0/go" ]; do sleep 0.02; done; cp "$INTRAY_INPUT" "$INTRAY_OUTPUT")",
            QString::fromStdString(cli.path())};
}

Ran stop(QProcess& process, int signal = SIGTERM) {
    ::kill(static_cast<pid_t>(process.processId()), signal);
    return Program::finish(process);
}

} // namespace

class RunningTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void stepsMakeOneTickEach() {
        const Program cli;
        cli.add();
        cli.write("tree/input/a", "1");
        const Ran alone = cli.run({"step", "box"});
        QCOMPARE(alone.status, 1);
        QVERIFY2(alone.errors.contains("running engine"), alone.errors);

        const auto engine = cli.startEngine({"--paused"});
        QCOMPARE(cli.state(), "paused");
        for (const int tick : {1, 2, 3, 3})
            QCOMPARE(cli.json({"step", "box"})["tick"], tick);
        const QJsonObject live = cli.json({"timeline", "box"});
        QCOMPARE(live["ticks"][0]["input"], QJsonArray{"a"});
        QCOMPARE(live["ticks"][1]["stage"], QJsonArray{"a"});
        QCOMPARE(live["ticks"][2]["output"], QJsonArray{"a"});
        QCOMPARE(stop(*engine).status, 0);
        QCOMPARE(cli.json({"timeline", "box"}), live);
        QCOMPARE(each(cli.json({"timeline", "box", "--from", "T2", "--to", "2"})["ticks"], "tick"), QStringList{"2"});
    }

    void waitingJobsAreCancelledOrMovedToTheFront_data() {
        QTest::addColumn<bool>("withEngine");
        QTest::newRow("with an engine") << true;
        QTest::newRow("without") << false;
    }

    void waitingJobsAreCancelledOrMovedToTheFront() {
        QFETCH(const bool, withEngine);
        const Program cli;
        cli.add({"--set", "workers=1", "--", "sh", "-c", R"(tee -a "$0/order" <"$INTRAY_INPUT")",
                 QString::fromStdString(cli.path())});
        for (const char* name : {"a", "b", "c", "d"})
            cli.write(join("tree/input", name), name);
        const auto engine = cli.startEngine({"--paused"});
        cli.ok({"step", "box"});
        if (!withEngine)
            stop(*engine);
        for (const char* verb : {"cancel", "front"}) {
            QCOMPARE(cli.run({verb, "box"}).status, 2);
            QCOMPARE(cli.run({verb, "box", "1", "9"}).status, 2);
        }
        QCOMPARE(cli.json({"cancel", "box", "2", "2"})["cancelled"], QJsonArray{2});
        QVERIFY(cli.read("tree/failure/b_fail").find("cancelled") != std::string::npos);
        for (const char* verb : {"cancel", "front"}) {
            const Ran refused = cli.run({verb, "box", "1", "2"});
            QVERIFY2(refused.status == 2 && refused.errors.contains("job 2 is failed"), refused.errors);
        }
        QCOMPARE(cli.json({"front", "box", "4", "3"})["moved"], (QJsonArray{4, 3}));
        if (withEngine)
            stop(*engine);
        cli.drain();
        QCOMPARE(cli.read("order"), "dca");
    }

    void aRunningJobIsCancelled() {
        const Program cli;
        cli.add(gated(cli));
        cli.write("tree/input/a", "1");
        const auto engine = cli.startEngine();
        QTRY_VERIFY_WITH_TIMEOUT(cli.exists("begun"), oneMinute);
        QCOMPARE(cli.run({"front", "box", "1"}).status, 2);
        QCOMPARE(cli.json({"cancel", "box", "1"})["cancelled"], QJsonArray{1});
        QCOMPARE(cli.read("tree/failure/a"), "1");
        stop(*engine);
    }

    void aPauseOutlastsTheEngine() {
        const Program cli;
        cli.add();
        const auto engine = cli.startEngine();
        QCOMPARE(cli.json({"pause", "box"})["state"], "paused");
        stop(*engine);
        cli.write("tree/input/a", "1");
        cli.drain();
        QVERIFY(cli.exists("tree/input/a"));
        const auto again = cli.startEngine({"--paused"});
        QCOMPARE(cli.json({"resume", "box"})["state"], "running");
        QTRY_VERIFY_WITH_TIMEOUT(cli.exists("tree/output/a"), oneMinute);
        stop(*again);
    }

    void aSignalStopsCleanly_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGINT") << SIGINT;
    }
    void aSignalStopsCleanly() {
        QFETCH(int, signal);
        const Program cli;
        cli.add(gated(cli));
        cli.write("tree/input/a", "1");
        const auto engine = cli.start({"run", "--json"});
        QTRY_VERIFY_WITH_TIMEOUT(cli.exists("begun"), oneMinute);
        const Ran ran = stop(*engine, signal);
        QCOMPARE(ran.status, 0);
        QCOMPARE(each(ran.json()["folders"], "failed"), QStringList{"0"});
        QCOMPARE(cli.files("tree/input"), (Files{{"a", "1"}}));
        cli.write("go", "");
        cli.drain();
        QCOMPARE(cli.read("tree/output/a"), "1");
    }

    void commandsRunEvenIfOurParentIgnoresItsChildren() {
        const Program cli;
        cli.add({"--", "cp", "{input}", "{output}"});
        cli.write("tree/input/a", "1");
        const QStringList call{"--ignore-signal=CHLD", Program::executable(), "run", "--until-idle"};
        QCOMPARE(Program::finish(*cli.start(call, "env")).status, 0);
        QCOMPARE(cli.read("tree/output/a"), "1");
    }

    void aSecondEngineIsRefusedUnlessItStandsBy() {
        const Program cli;
        cli.add();
        const auto first = cli.startEngine();
        const Ran second = cli.run({"run", "box"});
        QCOMPARE(second.status, 1);
        QVERIFY2(second.errors.contains("already running"), second.errors);
        const auto standby = cli.start({"run", "--standby"});
        stop(*first, SIGKILL);
        cli.write("a", "1");
        must(cli.fs().rename(cli.path("a"), cli.path("tree/input/a")));
        QTRY_VERIFY_WITH_TIMEOUT(cli.exists("tree/output/a"), oneMinute);
        QCOMPARE(stop(*standby).status, 0);
    }

    void aStepFailsWhenItsEngineDies() {
        const Program cli;
        cli.add(gated(cli));
        cli.write("tree/input/a", "1");
        const auto engine = cli.startEngine({"--paused"});
        cli.ok({"step", "box"});
        cli.ok({"step", "box"});
        const auto step = cli.start({"step", "box"});
        QTRY_VERIFY_WITH_TIMEOUT(cli.exists("begun"), oneMinute);
        stop(*engine, SIGKILL);
        const Ran ran = Program::finish(*step);
        QCOMPARE(ran.status, 1);
        QVERIFY2(ran.errors.contains("engine"), ran.errors);
        QCOMPARE(cli.state(), "stopped");
    }

    void verbsAtOnceWaitForEachOther() {
        const Program cli;
        cli.add();
        cli.write("tree/input/a", "1");
        const QStringList edits{"retries=3", "timeout_s=9", "purge_days=7", "batch_size=5"};
        std::vector<std::unique_ptr<QProcess>> all;
        for (const QString& edit : edits) {
            all.push_back(cli.start({"set", "box", edit}));
            all.push_back(cli.start({"jobs", "box"}));
            if (edit == edits[1])
                all.push_back(cli.start({"run", "box", "--until-idle"}));
            all.push_back(cli.start({"timeline", "box"}));
        }
        for (const auto& process : all) {
            const Ran ran = Program::finish(*process);
            QVERIFY2(ran.status == 0, process->arguments().join(' ').toUtf8() + ": " + ran.errors);
        }
        const QJsonObject settings = cli.json({"settings", "box"})["settings"].toObject();
        for (const QString& edit : edits)
            QCOMPARE(settings[edit.section('=', 0, 0)], edit.section('=', 1));
        QCOMPARE(cli.read("tree/output/a"), "1");
    }

    void progressShowsOnATerminalAndAnInterruptedDrainFails() {
        const Descriptor terminal(::posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK));
        QVERIFY(terminal && ::unlockpt(terminal.get()) == 0);
        const Program cli;
        cli.add(gated(cli));
        cli.write("tree/input/a", "1");
        const auto engine = cli.prepare({"run", "box", "--until-idle"});
        engine->setStandardErrorFile(::ptsname(terminal.get()));
        engine->start();
        std::string seen;
        const auto shows = [&] {
            std::array<char, 256> buffer{};
            if (const ssize_t count = ::read(terminal.get(), buffer.data(), buffer.size()); count > 0)
                seen.append(buffer.data(), static_cast<std::size_t>(count));
            return seen.find("0 of 1 jobs") != std::string::npos;
        };
        QTRY_VERIFY_WITH_TIMEOUT(shows(), oneMinute);
        QCOMPARE(stop(*engine).status, 1);
    }
};

QTEST_GUILESS_MAIN(RunningTest)
#include "running_test.moc"
