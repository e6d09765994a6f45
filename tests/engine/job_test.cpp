#include "base/files.h"
#include "store/tree.h"
#include "tests/engine/rig.h"

#include <QTest>

using namespace intray;
using namespace intray::test;
using enum Folder;

namespace {

const std::string copyScript = R"(cp "$INTRAY_INPUT" "$INTRAY_OUTPUT")";

Job oneJob(Rig& rig, const std::string& script) {
    rig.useShell(script);
    rig.drop({{"a.txt", "abc"}});
    rig.start();
    rig.drain();
    return rig.jobs().at(0);
}

Names words(const char* text) {
    Names names;
    for (const QString& word : QString(text).split(' ', Qt::SkipEmptyParts))
        names.push_back(word.toStdString());
    return names;
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sevenStepsGiveTheTable() {
        const std::vector<PerFolder<const char*>> table{{"f1 f2 f3 f4", "", "", "", ""},
                                                        {"f2 f3 f4", "f1", "", "", ""},
                                                        {"f3 f4", "f2", "f1_out", "", "f1"},
                                                        {"f4", "f3", "f1_out f2_out", "", "f1 f2"},
                                                        {"", "f4", "f1_out f2_out", "f3 f3_fail", "f1 f2"},
                                                        {"f5", "", "f1_out f2_out f4_out", "f3 f3_fail", "f1 f2 f4"},
                                                        {"", "f5", "f1_out f2_out f4_out", "f3 f3_fail", "f1 f2 f4"}};
        Rig rig;
        rig.settings.enabled = false;
        rig.settings.batchSize = 1;
        rig.settings.outputPattern = "%F_out";
        rig.useShell(R"(case "$INTRAY_INPUT" in */f3) exit 1;; esac; )" + copyScript);
        rig.drop({{"f1", "1"}, {"f2", "2"}, {"f3", "3"}, {"f4", "4"}});
        rig.start();
        for (Tick tick = 1; tick <= table.size(); ++tick) {
            if (tick == 6)
                rig.drop({{"f5", "5"}});
            QCOMPARE(must(rig.finish(rig.engine->request({TickRequest::Kind::Step}))), tick);
            for (const Folder folder : allFolders)
                QCOMPARE(rig.names(folder), words(table[tick - 1][indexOf(folder)]));
        }
        for (Tick tick = 1; tick <= table.size(); ++tick)
            for (const Folder folder : allFolders)
                QCOMPARE(rig.listed(folder, tick), words(table[tick - 1][indexOf(folder)]));
    }

    void namesStayNames() {
        Rig rig;
        rig.settings.processor = ProcessorKind::Command;
        rig.settings.command = {"cp", "{input}", "{output}"};
        Files files;
        for (const Path& name : Names{"a b", "it's \"x\"", "$(touch x)", "-rf", "two\nlines", "{output}", "%F.%E",
                                      "caf\xe9.pdf", Path(251, 'n') + ".pdf"})
            files[name] = name;
        rig.drop(files);
        rig.start();
        rig.drain();
        QCOMPARE(rig.files(Output), files);
        QCOMPARE(rig.files(Preserve), files);
    }

    void longestNameFailsTwiceWithoutLoss() {
        Rig rig;
        rig.useShell("exit 1");
        rig.start();
        for (const char* bytes : {"1", "2"}) {
            rig.drop({{fitName(Path(250, 'n'), "_fail"), bytes}});
            rig.drain();
        }
        QCOMPARE(rig.names(Failure).size(), 4U);
        QVERIFY(rig.agreesWithDisk());
    }

    void twinsOverwriteNothing() {
        Rig rig;
        Files expected{{"a.pdf", "old"}};
        for (int n = 1; n <= 37; ++n)
            expected["a_" + std::to_string(n) + ".pdf"] = "old";
        for (const auto& [name, bytes] : expected)
            rig.write("output/" + name, bytes);
        rig.start();
        for (const char* number : {"38", "39"}) {
            rig.drop({{"a.pdf", number}});
            rig.drain();
            expected[Path("a_") + number + ".pdf"] = number;
        }
        QCOMPARE(rig.files(Output), expected);
        QCOMPARE(rig.names(Preserve), (Names{"a.pdf", "a_1.pdf"}));
    }

    void overwriteKeepsTheNamesakeInHistory() {
        Rig rig;
        rig.settings.overwrite = true;
        rig.settings.waitMs = 0;
        rig.start();
        rig.write("output/a", "old");
        rig.write("output/case/x", "old");
        rig.drop({{"a", "new"}, {"case/y", "new"}});
        rig.drain();
        QCOMPARE(rig.files(Output), (Files{{"a", "new"}, {"case/x", "old"}, {"case/y", "new"}}));
        QVERIFY(must(rig.store->contents().has(sha256("old"))));
        QCOMPARE(must(rig.store->history().entry(rig.jobs().at(0).results.at(0).replaces.value())).fate,
                 Fate::Replaced);
        QVERIFY(rig.agreesWithDisk());
    }

    void datedSubfolders() {
        Rig rig;
        rig.settings.outputSubfolder = "%Y/%J";
        rig.settings.preserveSubfolder = rig.settings.failureSubfolder = "%Y";
        rig.write("preserve/2027", "a file in the way");
        rig.drop({{"b", "bad"}});
        oneJob(rig, "grep -v bad \"$INTRAY_INPUT\"");
        QCOMPARE(rig.listed(Failure), (Names{"2027/b", "2027/b_fail"}));
        QCOMPARE(rig.listed(Preserve), (Names{"2027", "2027_1/a.txt"}));
        QVERIFY(rig.listed(Output).at(0).starts_with("2027/"));
        QVERIFY(rig.agreesWithDisk());
    }

    void sourcesLeftInHistoryOnlyCanBeRetried() {
        Rig rig;
        rig.settings.preserve = rig.settings.preserveOnFailure = false;
        oneJob(rig, "mkdir " + rig.scratch.path("tried") + " && exit 1; " + copyScript);
        QCOMPARE(rig.names(Failure), Names{"a.txt_fail"});
        QCOMPARE(must(rig.engine->act(&JobActions::retry, {1, 99})), std::vector<JobId>{1});
        rig.drain();
        QCOMPARE(rig.files(Output), (Files{{"a.txt", "abc"}}));
        for (const Folder folder : {Input, Stage, Failure, Preserve})
            QCOMPARE(rig.names(folder), Names{});
    }

    void retryTakesTheSourceAsItsOwnerMendedIt() {
        Rig rig;
        QCOMPARE(oneJob(rig, "grep good \"$INTRAY_INPUT\"").phase, Phase::Failed);
        rig.pass(oneHour);
        rig.write("failure/a.txt", "good\n");
        must(rig.engine->act(&JobActions::retry, {1}));
        rig.drain();
        QCOMPARE(rig.files(Output), (Files{{"a.txt", "good\n"}}));
        QCOMPARE(rig.jobs().at(0).attempts, 2U);
        QCOMPARE(rig.names(Failure), Names{});
        QVERIFY(rig.agreesWithDisk());
    }

    void retriesWaitLongerAndHoldUpNoOther() {
        Rig rig;
        rig.settings.retries = 2;
        rig.settings.batchSize = 1;
        rig.useShell("grep good \"$INTRAY_INPUT\"");
        rig.drop({{"a", "bad"}, {"b", "good"}});
        rig.start();
        rig.pass(6 * oneSecond);
        QCOMPARE(rig.names(Output), Names{"b"});
        rig.pass(88 * oneSecond);
        QCOMPARE(rig.jobs().at(0).attempts, 2U);
        rig.pass(2 * oneSecond);
        QVERIFY(rig.files(Failure).at("a_fail").find("Attempts: 3") != std::string::npos);
    }

    void failureKeepsTheSourceAndSaysWhy_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QByteArray>("said");
        QTest::newRow("status") << QByteArray("echo half > $INTRAY_OUTPUT; echo no font >&2; exit 3")
                                << QByteArray("no font");
        QTest::newRow("crash") << QByteArray("kill -SEGV $$") << QByteArray("SEGV");
        QTest::newRow("nothing") << QByteArray("read answer; true") << QByteArray("no result");
    }
    void failureKeepsTheSourceAndSaysWhy() {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, said);
        Rig rig;
        QCOMPARE(oneJob(rig, script.toStdString()).phase, Phase::Failed);
        QCOMPARE(rig.files(Failure).at("a.txt"), "abc");
        QVERIFY(rig.files(Failure).at("a.txt_fail").find(said.toStdString()) != std::string::npos);
        QCOMPARE(rig.names(Output), Names{});
        QVERIFY(rig.agreesWithDisk());
    }

    void changedSourceFails_data() {
        QTest::addColumn<QByteArray>("change");
        QTest::newRow("rewritten") << QByteArray("echo x > $INTRAY_INPUT");
        QTest::newRow("appended") << QByteArray("echo x >> $INTRAY_INPUT");
        QTest::newRow("replaced") << QByteArray("sed -i s/a/b/ $INTRAY_INPUT");
    }
    void changedSourceFails() {
        QFETCH(QByteArray, change);
        Rig rig;
        const Job job = oneJob(rig, copyScript + "; " + change.toStdString());
        QCOMPARE(job.phase, Phase::Failed);
        QCOMPARE(job.attempts, 1U);
        QCOMPARE(must(rig.store->history().entry(job.trail.front())).file.hash, sha256("abc"));
        QCOMPARE(rig.names(Output), Names{});
        QVERIFY(rig.agreesWithDisk());
    }

    void sourceThatGrowsOnceInStageIsProcessedWhole() {
        Rig rig;
        oneJob(rig, copyScript + "; mkdir " + rig.scratch.path("once") + " && printf d >> $INTRAY_INPUT; true");
        QCOMPARE(rig.files(Output), (Files{{"a.txt", "abcd"}}));
    }

    void removedSourceIsPutBack() {
        Rig rig;
        rig.settings.store.usageLimit = 8 * MiB;
        const std::string large = seededBytes(3 * MiB, 1); // Not stored, so only its guard has it.
        rig.drop({{"large", large}, {"case/a", "1"}});
        oneJob(rig, R"(mv "$INTRAY_INPUT" "$INTRAY_OUTPUT")");
        const Files files{{"a.txt", "abc"}, {"case/a", "1"}, {"large", large}};
        QVERIFY(rig.files(Output) == files);
        QVERIFY(rig.files(Preserve) == files);
        QCOMPARE(rig.files(Stage), Files{});
    }

    void whatACommandLeavesInStageIsNotProcessed() {
        Rig rig;
        oneJob(rig, copyScript + R"(; echo log > "$INTRAY_INPUT.log")");
        QCOMPARE(rig.jobs().size(), 1U);
        QCOMPARE(rig.listed(Failure), (Names{"a.txt.log", "a.txt.log_fail"}));
    }

    void missingProgramBlocksTheFolder() {
        Rig rig;
        rig.settings.processor = ProcessorKind::Command;
        rig.settings.command = {rig.scratch.path("tool"), "{input}", "{output}"};
        rig.drop({{"a", "1"}});
        rig.start();
        rig.drain();
        QCOMPARE(rig.engine->status().problem, Problem::MissingProgram);
        QCOMPARE(rig.names(Input), Names{"a"});
        must(rig.scratch.fs().makeLink("/bin/cp", rig.scratch.path("tool")));
        rig.pass(10 * oneSecond);
        QCOMPARE(rig.names(Output), Names{"a"});
        QCOMPARE(rig.engine->status().state, State::Running);
    }

    void hoursHoldJobsBack() {
        qputenv("TZ", "UTC");
        tzset();
        Rig rig;
        rig.settings.hours = "Mon-Fri 09:00-07:00";
        rig.drop({{"a", "1"}});
        rig.start();
        rig.pass(59 * oneMinute);
        QCOMPARE(rig.listed(Input), Names{"a"});
        QCOMPARE(rig.engine->status().opensAt, rig.clock.start + oneHour);
        rig.pass(oneMinute);
        QCOMPARE(rig.names(Output), Names{"a"});
    }

    void forwardingWaitsForTheNextFolder() {
        Rig rig;
        rig.settings.forwardTo = "next";
        rig.settings.forwardTree = rig.scratch.path("next");
        rig.drop({{"a", "1"}});
        rig.start();
        rig.drain();
        QCOMPARE(rig.engine->status().problem, Problem::NextFolderAway);
        must(createTree(rig.scratch.fs(), rig.settings.forwardTree, "another"));
        rig.scratch.write("next/input/a", "theirs");
        rig.pass(10 * oneSecond);
        QCOMPARE(rig.scratch.files("next/input"), (Files{{"a", "theirs"}, {"a_1", "1"}}));
        QCOMPARE(rig.names(Output), Names{});
        QVERIFY(rig.agreesWithDisk());
    }

    void foldersOnAnotherFileSystem() {
        Rig rig;
        const QTemporaryDir other("/dev/shm/intray-XXXXXX");
        if (!other.isValid())
            QSKIP("there is no /dev/shm");
        for (const Folder folder : restingFolders) {
            const Path place = join(other.path().toStdString(), folderName(folder));
            must(rig.scratch.fs().makeDirectory(place));
            rig.remove(folderName(folder));
            must(rig.scratch.fs().makeLink(place, rig.path(folderName(folder))));
        }
        rig.drop({{"b", "bad"}});
        oneJob(rig,
               "test -e " + rig.scratch.path("mended") + " && cat \"$INTRAY_INPUT\" || grep -v bad \"$INTRAY_INPUT\"");
        QCOMPARE(rig.names(Failure), (Names{"b", "b_fail"}));
        rig.scratch.write("mended", "");
        must(rig.engine->act(&JobActions::retry, {1, 2}));
        rig.drain();
        QCOMPARE(
            filesBelow(rig.scratch.fs(), other.path().toStdString()),
            (Files{{"output/a.txt", "abc\n"}, {"output/b", "bad"}, {"preserve/a.txt", "abc"}, {"preserve/b", "bad"}}));
        QCOMPARE(rig.files(Stage), Files{});
    }

    void cancelledJobFailsEvenWhenPaused() {
        Rig rig;
        rig.settings.enabled = false;
        rig.drop({{"a", "1"}, {"b", "2"}});
        rig.start();
        must(rig.finish(rig.engine->request({TickRequest::Kind::Step})));
        QCOMPARE(must(rig.engine->act(&JobActions::cancel, {2})), std::vector<JobId>{2});
        rig.drain();
        QVERIFY(rig.files(Failure).at("b_fail").find("cancelled") != std::string::npos);
        QCOMPARE(rig.names(Input), Names{"a"});
    }

    void strictBackupGatesClaimAndPublishing() {
        Rig rig;
        rig.settings.backup = {"/backup", BackupMode::Strict};
        rig.drop({{"a", "1"}});
        rig.start();
        rig.drain();
        QCOMPARE(rig.engine->status().problem, Problem::BackupAwaited);
        QCOMPARE(rig.names(Input), Names{"a"});
        rig.engine->backupReached(rig.store->end().sequence);
        rig.drain();
        rig.start();
        QCOMPARE(rig.jobs().at(0).phase, Phase::Returned);
        QCOMPARE(rig.names(Output), Names{});
        rig.write("output/a", "someone took the name");
        rig.engine->backupReached(rig.store->end().sequence);
        rig.drain();
        QCOMPARE(rig.files(Output).at("a_1"), "1");
        QCOMPARE(rig.jobs().at(0).results.at(0).path, "a_1");
        QVERIFY(rig.agreesWithDisk());
    }

    void recoveryPutsStagedJobsFirstAndMendsThem() {
        Rig rig;
        rig.settings.enabled = false;
        rig.settings.batchSize = 2;
        rig.drop({{"a", "whole"}, {"b", "gone"}, {"c", "3"}});
        rig.start();
        must(rig.finish(rig.engine->request({TickRequest::Kind::Step})));
        must(rig.finish(rig.engine->request({TickRequest::Kind::Step})));
        rig.engine.reset();
        must(openWriter(rig, "stage/a")->resize(2));
        rig.remove("stage/b");
        rig.drop({{"a", "a later namesake"}});
        rig.settings.enabled = true;
        rig.start();
        rig.drain();
        QCOMPARE(rig.files(Output), (Files{{"a", "whole"}, {"a_1", "a later namesake"}, {"b", "gone"}, {"c", "3"}}));
        QCOMPARE(rig.jobs().size(), 4U);
        QCOMPARE(rig.jobs().at(0).attempts, 1U);
        QVERIFY(rig.agreesWithDisk());
    }

    void secondEngineIsKeptOut() {
        Rig rig;
        rig.start();
        Engine second({rig.scratch.fs(), rig.clock, *rig.store}, rig.settings);
        second.turn();
        QCOMPARE(second.status().problem, Problem::TreeInUse);
    }
};

QTEST_GUILESS_MAIN(JobTest)
#include "job_test.moc"
