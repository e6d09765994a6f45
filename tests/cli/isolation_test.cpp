#include "tests/cli/program.h"

#include <QScopeGuard>
#include <csignal>
#include <sys/resource.h>

using namespace intray;
using namespace intray::test;

namespace {

void signalTo(const QProcess& process, int signal) {
    ::kill(static_cast<pid_t>(process.processId()), signal);
}

/// A real FUSE mount at "mnt", whose server can be stopped.
class Share {
public:
    /// Closing a file needs the server under mergerfs, as it does under sshfs, but not under bindfs.
    explicit Share(const Program& cli, const QString& server = "bindfs") : cli_(cli) {
        must(cli.fs().makeDirectory(cli.path("served")));
        must(cli.fs().makeDirectory(cli.path("mnt")));
        // Without the kernel's caches, every call needs the server.
        QStringList arguments{"-f", "-o", "attr_timeout=0,entry_timeout=0", QString::fromStdString(cli.path("served")),
                              "mnt"};
        if (server == "bindfs")
            arguments << "--no-allow-other";
        server_ = cli.start(arguments, server);
        (void)QTest::qWaitFor([this] { return mounted() || server_->state() == QProcess::NotRunning; }, oneMinute);
    }

    ~Share() {
        if (server_->state() == QProcess::NotRunning)
            return;
        resume();
        server_->terminate();
        Program::finish(*server_);
    }

    bool mounted() const { return must(cli_.fs().volume(cli_.path("mnt"))).remote; }
    void hang() const { signalTo(*server_, SIGSTOP); }
    void resume() const { signalTo(*server_, SIGCONT); }

private:
    const Program& cli_;
    std::unique_ptr<QProcess> server_;
};

void addFolder(const Program& cli, const QString& name, const QString& tree, const QStringList& more = {}) {
    cli.ok(QStringList{"add", name, tree, "--set", "wait_ms=0", "--set", "store.log_size=1 MiB"} + more);
}

/// Starts the program after a line of bash, such as a `ulimit`.
std::unique_ptr<QProcess> startAfter(const Program& cli, const QString& line, const QStringList& arguments) {
    return cli.start(QStringList{"-c", line + R"(; exec "$0" "$@")", Program::executable()} + arguments, "bash");
}

bool isSanitized() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    return true;
#else
    return false;
#endif
}

} // namespace

class IsolationTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aHungMountHoldsUpOnlyItsFolder_data() {
        QTest::addColumn<QString>("tree");
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("backup") << "far" << QStringList{"--set", "backup.to=mnt/backup"};
        QTest::newRow("store") << "far" << QStringList{"--set", "store.directory=mnt/store"};
        QTest::newRow("tree behind a link") << "link/far" << QStringList();
    }

    void aHungMountHoldsUpOnlyItsFolder() {
        QFETCH(const QString, tree);
        QFETCH(const QStringList, settings);
        const Program cli;
        const Share share(cli);
        if (!share.mounted())
            QSKIP("needs bindfs and /dev/fuse");
        must(cli.fs().makeLink("mnt", cli.path("link")));
        addFolder(cli, "far", tree, settings);
        cli.add();
        share.hang();
        cli.write("tree/input/a", "1");
        cli.drain();
        QCOMPARE(cli.read("tree/output/a"), "1");
        cli.ok({"pause", "box"});
        addFolder(cli, "new", "new");
        QCOMPARE(cli.run({"add", "inner", "tree/input/inner"}).status, 2);
        const Ran listed = cli.ok({"list"});
        QVERIFY2(listed.errors.startsWith("intray-cli: far") && listed.errors.contains("does not answer"),
                 listed.errors);
        share.resume();
        QVERIFY(!cli.ok({"list"}).errors.contains("does not answer"));
    }

    void aVerbThatNeedsAHungMountEndsInAMessage() {
        const Program cli;
        const Share share(cli);
        if (!share.mounted())
            QSKIP("needs bindfs and /dev/fuse");
        cli.add({"--set", "backup.to=mnt/backup"});
        share.hang();
        const Ran ran = cli.run({"backup", "box"});
        QVERIFY2(ran.status == 1 && ran.errors.contains("does not answer"), ran.errors);
        cli.ok({"set", "box", "backup.to=elsewhere"});
        cli.ok({"backup", "box"});
    }

    void aServiceOutlivesAHungTreeAndStops() {
        const Program cli;
        const Share share(cli);
        if (!share.mounted())
            QSKIP("needs bindfs and /dev/fuse");
        addFolder(cli, "far", "mnt/far", {"--set", "poll_ms=100"});
        const auto service = cli.start({"run", "--standby"});
        QTRY_COMPARE_WITH_TIMEOUT(cli.json({"status", "far"})["state"], "running", oneMinute);
        share.hang();
        QTRY_COMPARE_WITH_TIMEOUT(cli.json({"status", "far"})["state"], "blocked", oneMinute);
        cli.ok({"set", "far", "workers=7"});
        cli.add();
        cli.write("tree/input/a", "1");
        QTRY_VERIFY_WITH_TIMEOUT(cli.exists("tree/output/a"), oneMinute);
        service->terminate();
        const Ran ran = Program::finish(*service);
        QVERIFY2(ran.status == 0 && ran.errors.contains("far could not stop"), ran.errors);
    }

    void aFileThatIsOpenOnAHungMountHoldsUpNoCommand() {
        const Program cli;
        const Share share(cli, "mergerfs");
        if (!share.mounted())
            QSKIP("needs mergerfs and /dev/fuse");
        addFolder(cli, "far", "mnt/far");
        cli.add({"--", "cp", "{input}", "{output}"});
        const auto service = cli.start({"run", "--standby"});
        QTRY_COMPARE_WITH_TIMEOUT(cli.json({"status", "far"})["state"], "running", oneMinute);
        share.hang();
        const auto resume = qScopeGuard([&] { share.resume(); });
        cli.write("tree/input/a", "1");
        QTRY_VERIFY_WITH_TIMEOUT(cli.exists("tree/output/a"), oneMinute);
        QVERIFY(cli.ok({"list"}).errors.contains("does not answer"));
        share.resume();
        service->terminate();
        QCOMPARE(Program::finish(*service).status, 0);
    }

    void theDescriptorLimitIsRaisedButNotForCommands() {
        rlimit limit{};
        if (::getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_max < 1024)
            QSKIP("needs a higher hard limit on open files");
        const Program cli;
        const QStringList names{"a", "b", "c", "d", "e", "f"};
        for (const QString& name : names) {
            addFolder(cli, name, name, {"--", "sh", "-c", "ulimit -Sn"});
            cli.write(join(name.toStdString(), "input/x"), "1");
        }
        const Ran ran = Program::finish(*startAfter(cli, "ulimit -Sn 32", {"run", "--until-idle"}));
        QVERIFY2(ran.status == 0, ran.errors);
        for (const QString& name : names)
            QCOMPARE(cli.read(join(name.toStdString(), "output/x")), "32\n");
    }

    void aCommandIsTheFirstToGoWhenMemoryRunsOut() {
        const Program cli;
        cli.add({"--", "sh", "-c", "cat /proc/$$/oom_score_adj /proc/$PPID/oom_score_adj"});
        cli.write("tree/input/a", "1");
        cli.drain();
        const auto scores = QString::fromStdString(cli.read("tree/output/a")).split('\n');
        QVERIFY(scores[0].toInt() > scores[1].toInt() || scores[0] == "1000");
    }

    void aShortageOfDescriptorsFailsNoJob() {
        if (isSanitized())
            QSKIP("UBSan needs a pipe to check an object, and reports it as bad without one");
        const Program cli;
        cli.add({"--set", "workers=8", "--", "cp", "-r", "{input}", "{output}"});
        for (int limit = 8; limit <= 48; limit += 2) {
            for (int n = 0; n < 4; ++n) {
                cli.write(fmt::format("tree/input/{}-{}", limit, n), "1");
                cli.write(fmt::format("tree/input/folder-{}-{}/a", limit, n), "1");
            }
            const Ran ran =
                Program::finish(*startAfter(cli, QString("ulimit -n %1").arg(limit), {"run", "--until-idle"}));
            QVERIFY2(ran.status == 0 || (ran.status == 1 && ran.errors.startsWith("intray-cli: ")), ran.errors);
        }
        cli.drain();
        QCOMPARE(cli.files("tree/failure"), Files());
        QCOMPARE(cli.files("tree/output").size(), 21U * 8);
    }

    void aShortageOfMemoryAbortsNothing() {
        if (isSanitized())
            QSKIP("a sanitizer needs all the address space");
        const Program cli;
        cli.add({"--set", "processor=compress"});
        std::size_t dropped = 0;
        for (int mebibytes = 64; mebibytes <= 160; mebibytes += 4) {
            const QString limit = QString("ulimit -v %1").arg(mebibytes * 1024);
            if (Program::finish(*startAfter(cli, limit, {"--version"})).status != 0)
                continue; // Its libraries do not fit.
            cli.write(fmt::format("tree/input/{}", ++dropped), seededBytes(MiB, mebibytes));
            const Ran ran = Program::finish(*startAfter(cli, limit, {"run", "--until-idle"}));
            QVERIFY2(ran.status == 0 || (ran.status == 1 && ran.errors.contains("memory")), ran.errors);
        }
        cli.drain();
        QVERIFY(dropped > 0);
        QCOMPARE(cli.files("tree/output").size(), dropped);
    }
};

QTEST_GUILESS_MAIN(IsolationTest)
#include "isolation_test.moc"
