#include "base/json_path.h"
#include "process/linux/private_directory.h"
#include "process/resident_processor.h"
#include "tests/process/workbench.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <csignal>

using namespace intray;
using namespace intray::test;
using Verdict = Outcome::Verdict;

namespace {

/// Writes its process id as each result, after running the source as a script.
Settings obedient() {
    Settings settings = commandSettings({"sh", "-c", R"sh(
        field() { value=${line#*\"$1\":\"}; value=${value%%\"*}; }
        while read -r line; do
            field input; input=$value; field output; output=$value
            echo $$ > "$output"
            . "$input"
            echo '{"ok": true}'
        done)sh"});
    settings.resident = true;
    return settings;
}

struct ResidentBench : Workbench {
    explicit ResidentBench(const Settings& settings = obedient()) : Workbench(settings) {}

    Attempt attemptAt(std::string_view script) {
        write("stage/job", script);
        return attempt("job");
    }
    Outcome obey(std::string_view script) { return runToEnd(*processor, attemptAt(script)); }
    /// The id of the process that takes the next job.
    pid_t worker(std::string_view script = "") { return std::stoi(results(obey(script)).at("result")); }
};

bool lives(pid_t process) {
    return ::kill(process, 0) == 0;
}

} // namespace

class ResidentTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void oneProcessServesManyJobsAndIsThenRenewed() {
        ResidentBench bench;
        const pid_t first = bench.worker();
        for (std::size_t job = 1; job < ResidentProcessor::jobsForOneProcess; ++job)
            QCOMPARE(bench.worker(), first);
        QVERIFY(!lives(first));
        QVERIFY(bench.worker() != first);
    }

    void whatAKillLeftInTheTemporaryDirectoryIsRemoved() {
        const PrivateDirectory inUse;
        const QTemporaryDir abandoned(QDir::temp().filePath("intray-resident-XXXXXX"));
        QCOMPARE(QProcess::execute("touch",
                                   {"-d", "yesterday", abandoned.filePath("letter"), inUse.path(), abandoned.path()}),
                 0);
        ResidentBench().worker();
        QVERIFY(QFile::exists(inUse.path()) && !QFile::exists(abandoned.path()));
    }

    void troubleCostsOneJob_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("survives");
        QTest::newRow("crash") << "kill -SEGV $$"
                               << "SIGSEGV" << false;
        QTest::newRow("exit") << "exit 3"
                              << "status 3" << false;
        QTest::newRow("silent exit") << "exit 0"
                                     << "without answering" << false;
        QTest::newRow("hang") << "sleep 100"
                              << "timed out after 1 s" << false;
        QTest::newRow("refusal") << R"(echo '{"ok": false, "error": "100%1 wrong"}'; continue)"
                                 << "100%1 wrong" << true;
        QTest::newRow("wording") << R"(echo '{"ok": false, "error": "%2, %1", "arguments": ["%2", "b"]}'; continue)"
                                 << "b, %2" << true;
        QTest::newRow("no reason") << R"(echo '{"ok": false}'; continue)"
                                   << "no reason" << true;
        QTest::newRow("no result") << R"(rm "$output")"
                                   << "left no result" << true;
        QTest::newRow("link") << R"(ln -sf /etc/passwd "$output")"
                              << "as a link" << true;
    }
    void troubleCostsOneJob() {
        QFETCH(QString, script);
        QFETCH(QString, reason);
        QFETCH(bool, survives);
        Settings settings = obedient();
        settings.timeoutS = script.startsWith("sleep") ? 1 : 0;
        ResidentBench bench(settings);
        const pid_t before = bench.worker();
        const Outcome outcome = bench.obey(script.toStdString());
        QCOMPARE(outcome.verdict, Verdict::Failed);
        QVERIFY2(QString::fromStdString(outcome.error.english()).contains(reason), outcome.error.english().c_str());
        QCOMPARE(bench.worker() == before, survives);
        QCOMPARE(bench.leftovers(), (std::vector<Path>{"1", "3"}));
    }

    void oneThatEndsAfterAJobCostsNone() {
        ResidentBench bench;
        const pid_t first = bench.worker(R"(echo '{"ok": true}'; sleep 0.2; exit 1)");
        QVERIFY(bench.worker(R"(printf '{"ok": true}'; exit)") != first);
        QCOMPARE(bench.obey("").verdict, Verdict::Done);
    }

    void progressAndOtherLinesAreToldApart() {
        ResidentBench bench;
        Attempt attempt = bench.attemptAt(R"(echo '{"progress": 0.4}'; echo chatter; printf '{"progress": 7, '
                                             sleep 0.05; echo '"page": 3, "pages": 40}')");
        std::vector<JobProgress> seen;
        attempt.onProgress = [&](const JobProgress& progress) { seen.push_back(progress); };
        const Outcome outcome = runToEnd(*bench.processor, attempt);
        QCOMPARE(outcome.printed, "chatter\n");
        QVERIFY(seen == (std::vector<JobProgress>{{40}, {100, 3, 40}}));
        QCOMPARE(bench.obey("").printed, "");
    }

    void aStopEndsItsProcess() {
        ResidentBench bench;
        const pid_t before = bench.worker();
        std::stop_source stop;
        Attempt attempt = bench.attemptAt("echo begun >&2; sleep 100");
        attempt.stop = stop.get_token();
        attempt.onPrinted = [&](std::string_view) { stop.request_stop(); };
        QCOMPARE(runToEnd(*bench.processor, attempt).verdict, Verdict::Interrupted);
        QVERIFY(!lives(before));
    }

    void theLineHoldsOptionsAndAnyName() {
        Settings settings = commandSettings({"sh", "-c", R"(head -n 1 >&2; echo '{"ok": true}')"});
        settings.resident = true;
        settings.expectOutput = false;
        settings.options = {{"size", 7UL}, {"fast", true}, {"languages", std::vector<std::string>{"jpn"}}};
        ResidentBench bench(settings);
        for (const Path name : {"請求書 \"1\"\n.txt", "caf\xe9 請"}) {
            const Attempt attempt = bench.attempt(name, name);
            const QJsonObject job =
                QJsonDocument::fromJson(runToEnd(*bench.processor, attempt).printed.c_str()).object();
            QCOMPARE(pathFromJson(job["input"].toString()), attempt.input);
            QCOMPARE(pathFromJson(job["output"].toString()), join(pathFromJson(job["outdir"].toString()), name));
            QCOMPARE(job["options"], (QJsonObject{{"size", 7}, {"fast", true}, {"languages", QJsonArray{"jpn"}}}));
        }
    }

    void anIdleOneIsEndedAndItsDirectoryGoes() {
        ResidentBench bench;
        bench.processor = makeProcessor(bench.fs(), obedient(), std::make_shared<ResidentPool>(50));
        const std::string said =
            bench.results(bench.obey(R"(touch litter; printf %s "$TMPDIR" >> "$output")")).at("result");
        QTRY_VERIFY(!lives(std::stoi(said)));
        QTRY_VERIFY(!bench.fs().stat(said.substr(said.find('\n') + 1)));
    }

    void newSettingsGetNewProcesses() {
        ResidentBench bench;
        const auto pool = std::make_shared<ResidentPool>();
        bench.processor = makeProcessor(bench.fs(), obedient(), pool);
        const pid_t before = bench.worker();
        bench.processor = makeProcessor(bench.fs(), obedient(), pool);
        QVERIFY(bench.worker() != before);
        QTRY_VERIFY(!lives(before));
    }

    void aMissingProgramBlocks() {
        Settings settings = commandSettings({"no-such-program"});
        settings.resident = true;
        QCOMPARE(ResidentBench(settings).obey("").verdict, Verdict::Blocked);
    }
};

QTEST_GUILESS_MAIN(ResidentTest)
#include "resident_test.moc"
