#include "base/linux/descriptor.h"
#include "process/child.h"
#include "tests/process/workbench.h"

#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <sys/wait.h>

using namespace intray;
using namespace intray::test;
using Verdict = Outcome::Verdict;

namespace {

constexpr int patience = 60'000;
/// Starts a grandchild that ignores polite signals, and prints its id.
constexpr std::string_view lingerer = "trap '' TERM HUP; sleep 600 & echo $! >&2; ";

Settings script(std::string_view text, const std::string& argument = {}) {
    return commandSettings({"sh", "-c", std::string(text), "sh", argument});
}

bool isAlive(int pid) {
    std::string line;
    std::getline(std::ifstream(fmt::format("/proc/{}/stat", pid)), line);
    return !line.empty() && line.find(") Z") == std::string::npos;
}

bool says(const std::string& text, std::string_view words) {
    return text.find(words) != std::string::npos;
}

} // namespace

class CommandTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void namesStayNames() {
        Workbench bench(commandSettings({"cp", "{input}", "{output}"}));
        for (const Path& name : std::vector<Path>{"a b", "it's \"x\"", "$(touch made)", "-rf", "two\nlines", "{output}",
                                                  "caf\xe9", Path(255, 'n')}) {
            bench.write(join("stage", name), name);
            QCOMPARE(bench.results(runToEnd(*bench.processor, bench.attempt(name, name))), (Files{{name, name}}));
        }
    }

    void whatIsLeftInOutdirIsTheResult() {
        Workbench bench(
            script(R"sh(touch junk; cd "$INTRAY_OUTDIR"; mkdir d; echo 1 >d/p; chmod 500 d; echo 2 >q; echo hi)sh"));
        const Outcome outcome = bench.run();
        QCOMPARE(bench.results(outcome), (Files{{"d/p", "1\n"}, {"q", "2\n"}}));
        QCOMPARE(outcome.printed, "hi\n");
        QCOMPARE(bench.leftovers().size(), 2U);
    }

    void whatIsPrintedIsTheResultOnlyIfNoneIsNamed() {
        Workbench printing(script(R"sh(cat "$INTRAY_INPUT"; head -c 1000000 /dev/zero; echo note >&2)sh"));
        const Outcome outcome = printing.run();
        QVERIFY(printing.results(outcome).at("result") == std::string("abc").append(1'000'000, '\0'));
        QCOMPARE(outcome.printed, "note\n");
        QVERIFY(says(Workbench(commandSettings({"echo", "{output}"})).run().error.english(), "no result"));
    }

    void noResultIsFineWhenNoneIsExpected() {
        Settings settings = commandSettings({"true"});
        QCOMPARE(Workbench(settings).run().verdict, Verdict::Failed);
        settings.expectOutput = false;
        QCOMPARE(Workbench(settings).run().verdict, Verdict::Done);
    }

    void aFailureSaysWhyAndLeavesNothing() {
        Workbench bench(script(R"sh(echo half >"$INTRAY_OUTPUT"; echo page 1; echo no such font >&2; exit 3)sh"));
        const Outcome outcome = bench.run();
        QVERIFY(outcome.verdict == Verdict::Failed && outcome.exitStatus == 3 && outcome.products.empty());
        QCOMPARE(outcome.printed, "page 1\nno such font\n");
        QVERIFY(bench.leftovers().empty());
        QVERIFY(says(Workbench(script("kill -SEGV $$")).run().error.english(), "SIGSEGV"));
    }

    void eachAttemptStartsAfresh() {
        for (const char* mess : {"true", "touch .junk", "chmod 500 .", "chmod 0 \"$INTRAY_OUTDIR\""}) {
            Workbench bench(
                script(fmt::format(R"sh(ls -A . "$INTRAY_OUTDIR" | wc -l; stat -c %a .; pwd >&2; {})sh", mess)));
            const Outcome first = bench.run();
            const Outcome second = bench.run();
            QVERIFY(bench.results(first).at("result").starts_with("3\n"));
            QCOMPARE(bench.results(second), bench.results(first));
            QVERIFY(first.printed != second.printed);
        }
    }

    void nothingOfAnAttemptOrItsDaemonReachesTheNext_data() {
        QTest::addColumn<QString>("litter");
        QTest::newRow("with litter") << "left";
        QTest::newRow("with the daemon alone") << "out/first";
    }
    void nothingOfAnAttemptOrItsDaemonReachesTheNext() {
        QFETCH(QString, litter);
        const Scratch gates;
        gates.write("litter", litter.toStdString());
        Workbench bench(script(R"sh(cd "$INTRAY_OUTDIR"; cp "$INTRAY_INPUT" .
            case $INTRAY_INPUT in
            */first)
                printf first >"../$(cat "$1/litter")"
                setsid sh -c 'touch "$0/left"; until [ -e "$0/go" ]; do sleep 0.02; done; echo >late; touch "$0/done"' \
                    "$1" >/dev/null 2>&1 &
                until [ -e "$1/left" ]; do sleep 0.02; done;;
            *)  cat ../left >>second; touch "$1/go"; until [ -e "$1/done" ]; do sleep 0.02; done;;
            esac)sh",
                               gates.path()));
        for (const char* name : {"first", "second"}) {
            bench.write(join("stage", name), name);
            QCOMPARE(bench.results(runToEnd(*bench.processor, bench.attempt(name))), (Files{{name, name}}));
        }
    }

    void aCommandInheritsNothingOfOurs() {
        const Descriptor careless(::fcntl(STDERR_FILENO, F_DUPFD, 200));
        const auto before = std::signal(SIGPIPE, SIG_IGN);
        const Outcome signals =
            Workbench(commandSettings({"grep", "-cE", "^Sig(Blk|Ign):.0*$", "/proc/self/status", "--label={outdir}"}))
                .run();
        std::signal(SIGPIPE, before);
        QCOMPARE(signals.printed, "2\n");
        QCOMPARE(Workbench(script("read answer; ls /proc/$$/fd; exit 1")).run().printed, "0\n1\n2\n");
    }

    void aResultMustBeAFileOrFolder() {
        for (const char* odd : {R"sh(ln -s "$INTRAY_INPUT" "$INTRAY_OUTPUT")sh", R"sh(mkfifo "$INTRAY_OUTPUT")sh",
                                R"sh(mkdir "$INTRAY_OUTPUT"; mkfifo "$INTRAY_OUTPUT/pipe")sh",
                                "rmdir \"$INTRAY_OUTDIR\"; ln -s \"${INTRAY_INPUT%/*}\" \"$INTRAY_OUTDIR\""}) {
            Workbench bench(script(odd));
            QCOMPARE(bench.run().verdict, Verdict::Failed);
            QVERIFY(bench.leftovers().empty());
            QCOMPARE(bench.read("stage/a.txt"), "abc");
        }
    }

    void aHardLinkToTheSourceBecomesACopy() {
        Workbench bench(commandSettings({"ln", "{input}", "{output}"}));
        const Outcome outcome = bench.run();
        QCOMPARE(bench.results(outcome), (Files{{"result", "abc"}}));
        QVERIFY(must(bench.fs().stat(outcome.products[0].path)).inode !=
                must(bench.fs().stat(bench.path("stage/a.txt"))).inode);
    }

    void aProgramThatCannotRunBlocksTheFolder() {
        const Scratch tools;
        Workbench bench(commandSettings({tools.path("tool")}));
        const auto install = [&](std::string_view text) {
            tools.write("tool", text);
            must(tools.fs().setMode(tools.path("tool"), 0700));
        };
        QVERIFY(!bench.processor->check());
        install("#!/bin/sh\necho done\n");
        QCOMPARE(bench.run().verdict, Verdict::Done);
        install("#!/bin/sh\r\n");
        QCOMPARE(bench.run().verdict, Verdict::Blocked);
        must(tools.fs().removeFile(tools.path("tool")));
        const Outcome outcome = bench.run();
        QVERIFY(outcome.verdict == Verdict::Blocked && says(outcome.error.english(), tools.path("tool")));
    }

    void aShellThatCannotForkIsRunAgainButNotForEver() {
        Workbench bench(script("echo 'sh: 0: Cannot fork' >&2; exit 2"));
        for (int time = 0; time < 5; ++time)
            QCOMPARE(bench.run().verdict, Verdict::Blocked);
        QCOMPARE(bench.run().verdict, Verdict::Failed);
    }

    void endlessPrintingIsBoundedAndTimesOut() {
        Settings settings = commandSettings({"yes", "{outdir}"});
        settings.timeoutS = 1;
        const Outcome outcome = Workbench(settings).run();
        QVERIFY(outcome.verdict == Verdict::Failed && says(outcome.error.english(), "timed out"));
        QVERIFY(!outcome.printed.empty() && outcome.printed.size() <= 4 * KiB);
    }

    void theGroupEndsWithItsLeaderOrAtTheTimeLimit() {
        for (const char* rest : {"echo result >\"$INTRAY_OUTPUT\"", "wait"}) {
            Settings settings = script(fmt::format("{}{}", lingerer, rest));
            settings.timeoutS = rest[0] == 'w' ? 2 : 0;
            const Outcome outcome = Workbench(settings).run();
            QCOMPARE(outcome.verdict, rest[0] == 'w' ? Verdict::Failed : Verdict::Done);
            QTRY_VERIFY_WITH_TIMEOUT(!isAlive(std::stoi(outcome.printed)), patience);
        }
    }

    void aChildThatStillWritesIsWaitedFor_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("file") << R"sh((echo a; sleep 2; echo b) >"$INTRAY_OUTPUT" &)sh";
        QTest::newRow("printed") << "(echo a; sleep 2; echo b) &";
        QTest::newRow("printed late") << "(sleep 2; echo a; echo b) &";
        QTest::newRow("daemon's file")
            << R"sh(exec >"$INTRAY_OUTPUT" 2>&-; setsid sh -c 'echo a; sleep 2; echo b' &)sh";
        QTest::newRow("daemon's print") << "setsid sh -c 'echo a; sleep 2; echo b' &";
    }

    void aChildThatStillWritesIsWaitedFor() {
        QFETCH(const QString, text);
        Workbench bench(script(text.toStdString()));
        QCOMPARE(bench.results(bench.run()), (Files{{"result", "a\nb\n"}}));
    }

    void aChildThatNeverFinishesFailsTheJob() {
        for (const char* start : {"echo half", R"sh(mkdir "$INTRAY_OUTPUT"; exec 3>"$INTRAY_OUTPUT/page")sh"}) {
            Settings settings = script(fmt::format("{}; {}", start, lingerer));
            settings.timeoutS = 2;
            Workbench bench(settings);
            const Outcome outcome = bench.run();
            QVERIFY(outcome.verdict == Verdict::Failed && says(outcome.error.english(), "timeout_s"));
            QVERIFY(bench.leftovers().empty());
        }
    }

    void aSilentChildIsNotWaitedForWhenNoResultIsExpected() {
        Settings settings = script(lingerer);
        settings.expectOutput = false;
        QCOMPARE(Workbench(settings).run().verdict, Verdict::Done);
    }

    void writersAreFoundWithoutLeases() {
        const Scratch scratch;
        scratch.write("d/e/f", "1");
        const Path directory = must(scratch.fs().resolve(scratch.path("d")));
        const auto reader = must(scratch.fs().open(scratch.path("d/e/f"), Open::Read));
        QVERIFY(!hasWriterBelow(directory));
        const auto writer = must(scratch.fs().open(scratch.path("d/e/f"), Open::Write));
        QVERIFY(hasWriterBelow(directory));
    }

    void theGroupEndsAtAStop() {
        Workbench bench(script(fmt::format("{}wait", lingerer)));
        std::stop_source stop;
        Attempt attempt = bench.attempt("a");
        attempt.stop = stop.get_token();
        attempt.onPrinted = [&](std::string_view) { stop.request_stop(); };
        const Outcome outcome = runToEnd(*bench.processor, attempt);
        QCOMPARE(outcome.verdict, Verdict::Interrupted);
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(std::stoi(outcome.printed)), patience);
    }

    void theGroupEndsWhenWeAreKilled() {
        Workbench bench(script(fmt::format("{}wait", lingerer)));
        const pid_t engine = ::fork();
        if (engine == 0) {
            Attempt attempt = bench.attempt("a");
            attempt.onPrinted = [&](std::string_view pid) {
                bench.write("pid", pid);
                ::raise(SIGKILL);
            };
            runToEnd(*bench.processor, attempt);
            ::_exit(1);
        }
        int status = 0;
        QCOMPARE(::waitpid(engine, &status, 0), engine);
        QVERIFY(WIFSIGNALED(status));
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(std::stoi(bench.read("pid"))), patience);
    }
};

QTEST_GUILESS_MAIN(CommandTest)
#include "command_test.moc"
