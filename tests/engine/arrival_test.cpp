#include "base/files.h"
#include "tests/engine/rig.h"

#include <QTest>
#include <sys/stat.h>

using namespace intray;
using namespace intray::test;
using enum Folder;

class ArrivalTest : public QObject {
    Q_OBJECT

    static WaitReason reason(const Rig& rig) { return rig.engine->status().waiting.at(0).reason; }

private Q_SLOTS:
    void waitsTheQuietTime() {
        Rig rig;
        rig.start();
        rig.drop({{"a", "1"}});
        rig.pass(4999);
        QCOMPARE(rig.tick(), 0U);
        QCOMPARE(reason(rig), WaitReason::Settling);
        rig.pass(1);
        QCOMPARE(rig.files(Output), (Files{{"a", "1"}}));
        QVERIFY(rig.agreesWithDisk());
    }

    void downloadIsOneJob_data() {
        QTest::addColumn<QByteArray>("twin");
        for (const char* twin : {"a.pdf.part", "a.pdf.crdownload", "a.Xy12Zq.pdf.part"})
            QTest::newRow(twin) << QByteArray(twin);
    }
    void downloadIsOneJob() {
        QFETCH(QByteArray, twin);
        Rig rig;
        rig.start();
        rig.drop({{"a.pdf", ""}, {twin.toStdString(), "whole"}});
        rig.pass(3 * oneMinute);
        QCOMPARE(reason(rig), WaitReason::Download);
        rig.rename("input/" + twin.toStdString(), "input/a.pdf");
        rig.turn();
        QCOMPARE(rig.files(Output), (Files{{"a.pdf", "whole"}}));
        QCOMPARE(rig.jobs().size(), 1U);
    }

    void emptyFileWaitsTwelveTimesAsLong() {
        Rig rig;
        rig.start();
        rig.drop({{"a", ""}});
        rig.pass(59 * oneSecond);
        QCOMPARE(reason(rig), WaitReason::Empty);
        rig.pass(oneSecond);
        QCOMPARE(rig.names(Output), Names{"a"});
    }

    void scannerReopensForEachPage_data() {
        QTest::addColumn<bool>("events");
        QTest::newRow("events") << true;
        QTest::newRow("polling") << false;
    }
    void scannerReopensForEachPage() {
        QFETCH(bool, events);
        Rig rig;
        rig.hasEvents = events;
        rig.start();
        for (const char* page : {"1", "2", "3", "4", "5"}) {
            rig.append("input/scan", page);
            rig.pass(4 * oneSecond);
        }
        rig.pass(15 * oneSecond);
        QCOMPARE(rig.files(Output), (Files{{"scan", "12345"}}));
    }

    void openWriterWaitsAndOthersPass() {
        Rig rig;
        auto writer = openWriter(rig, "input/slow");
        must(writer->resize(4)); // As a copy that sets the final size first.
        rig.start();
        rig.drop({{"quick", "q"}});
        rig.pass(oneMinute);
        QCOMPARE(rig.names(Output), Names{"quick"});
        QCOMPARE(reason(rig), WaitReason::OpenWriter);
        must(writer->write(0, "full"));
        writer.reset();
        rig.drain();
        QCOMPARE(rig.files(Output).at("slow"), "full");
    }

    void renamedFileNeedNotWaitUnlessOpen() {
        Rig rig;
        rig.start();
        rig.drop({{"a.tmp", "1"}, {"b.tmp", "2"}});
        const auto writer = openWriter(rig, "input/b.tmp");
        rig.rename("input/a.tmp", "input/a");
        rig.rename("input/b.tmp", "input/b");
        rig.turn();
        QCOMPARE(rig.names(Output), Names{"a"});
        QCOMPARE(rig.jobs().size(), 1U);
    }

    void datesDoNotMatter() {
        Rig rig;
        rig.drop({{"old", "1"}, {"future", "2"}});
        must(rig.scratch.fs().setModified(rig.path("input/old"), 1));
        must(rig.scratch.fs().setModified(rig.path("input/future"), 4'000'000'000'000'000'000));
        rig.start();
        QCOMPARE(rig.names(Output), Names{});
        rig.pass(5 * oneSecond);
        QCOMPARE(rig.names(Output), (Names{"future", "old"}));
    }

    void folderIsReadyWhenAllOfItIs() {
        Rig rig;
        rig.start();
        Files files;
        for (const char* name : {"case/a", "case/x/b", "case/x/y/c", "case/x/y/d"}) {
            files[name] = name;
            rig.drop({{name, name}});
            rig.pass(4 * oneSecond);
        }
        QCOMPARE(rig.tick(), 0U);
        rig.drain();
        QCOMPARE(rig.files(Output), files);
        QCOMPARE(rig.listed(Preserve), Names{"case"});
        QVERIFY(rig.agreesWithDisk());
    }

    void mirrorSeesAllOfAFolderThatIsMovedIn() {
        Rig rig;
        rig.settings.subfolders = Subfolders::Mirror;
        rig.start();
        rig.write("elsewhere/a", "1");
        rig.write("elsewhere/x/b", "2");
        rig.write("elsewhere/.git/c", "3");
        rig.rename("elsewhere", "input/case");
        rig.turn();
        rig.drop({{"case/x/later", "4"}});
        rig.drain();
        const Files files{{"case/a", "1"}, {"case/x/b", "2"}, {"case/x/later", "4"}};
        QCOMPARE(rig.files(Output), files);
        QCOMPARE(rig.files(Preserve), files);
        QCOMPARE(rig.names(Stage), Names{});
        QCOMPARE(rig.jobs().size(), 3U);
    }

    void junkIsLeftAloneAndShown() {
        Rig rig;
        const Files junk{
            {"._a.pdf", "x"}, {".DS_Store", "x"}, {"THUMBS.DB", "x"}, {"~$a.docx", "x"}, {".stfolder/f", "x"}};
        rig.drop(junk);
        rig.start();
        rig.drain();
        QCOMPARE(rig.files(Input), junk);
        QCOMPARE(rig.engine->status().ignoredCount, junk.size());
        QCOMPARE(reason(rig), WaitReason::Ignored);
    }

    void filtersApplyLive() {
        Rig rig;
        rig.settings.include = {"*.pdf"};
        rig.drop({{"a.PDF", "1"}, {"b.txt", "2"}});
        rig.start();
        rig.drain();
        QCOMPARE(rig.names(Output), Names{"a.PDF"});
        rig.settings.include = {"re:^b"};
        rig.apply();
        rig.drain();
        QCOMPARE(rig.names(Output), (Names{"a.PDF", "b.txt"}));
    }

    void overflowFindsEveryFile() {
        Rig rig;
        rig.start();
        rig.drop({{"a", "1"}});
        rig.write("output/b", "2");
        (void)rig.events.drain();
        rig.engine->notice(std::array{Hint{Hint::Kind::Overflow}});
        rig.drain();
        QCOMPARE(rig.listed(Output), (Names{"a", "b"}));
    }

    void inputIsMadeAgain() {
        Rig rig;
        rig.start();
        rig.remove("input");
        rig.drain();
        QVERIFY(rig.scratch.exists("tree/input"));
        rig.remove("input");
        rig.drop({{"a", "1"}});
        rig.drain();
        rig.drop({{"b", "2"}});
        rig.drain();
        QCOMPARE(rig.names(Output), (Names{"a", "b"}));
        QVERIFY(rig.losses().empty());
    }

    void aFolderIsNotMadeAgainWhileTheRestIsBeingRemoved() {
        Rig rig;
        for (int n = 0; n < 10; ++n)
            rig.write(join("output", std::to_string(n)), "result");
        rig.start();
        rig.drain();
        rig.remove("preserve");
        for (int n = 0; n < 10; ++n) {
            rig.remove(join("output", std::to_string(n)));
            rig.turn();
            rig.pass(100);
            QVERIFY(!rig.scratch.exists("tree/preserve"));
        }
        rig.drain();
        QVERIFY(rig.scratch.exists("tree/preserve"));
    }

    void anOutputWithOnlyHiddenFilesLeftIsPartOfAWipe() {
        Rig rig;
        for (const char* path : {"output/a", "output/.keep", "preserve/a", "preserve/.keep"})
            rig.write(path, "1");
        rig.start();
        rig.drain();
        for (const char* path : {"output/a", "preserve/a"}) {
            const Tick before = rig.tick();
            rig.remove(path);
            rig.turn();
            rig.pass(200);
            QCOMPARE(rig.tick(), before + 1);
        }
        QCOMPARE(rig.losses().size(), 1U);
        QCOMPARE(rig.losses().front().count, 2U);
    }

    void treeGoesAwayAndReturns() {
        Rig rig;
        rig.drop({{"a", "1"}});
        rig.start();
        rig.drain();
        const Tick before = rig.tick();
        FileSystem& fs = rig.scratch.fs();
        must(fs.rename(rig.settings.path, rig.scratch.path("away")));
        must(fs.makeDirectory(rig.settings.path));
        rig.pass(oneMinute);
        QCOMPARE(rig.engine->status().state, State::Offline);
        QCOMPARE(must(listNames(fs, rig.settings.path)), Names{});
        must(fs.rename(rig.scratch.path("away"), rig.settings.path, Replace::Yes));
        rig.pass(10 * oneSecond);
        QCOMPARE(rig.engine->status().state, State::Running);
        QCOMPARE(rig.tick(), before);
    }

    void idleEngineCommitsNothing() {
        Rig rig;
        rig.drop({{"a", "1"}});
        rig.start();
        rig.drain();
        const JournalEnd before = rig.store->end();
        rig.pass(3 * oneHour);
        rig.engine->stop();
        rig.start();
        rig.drain();
        QCOMPARE(rig.store->end(), before);
    }

    void goesInArrivalOrder() {
        Rig rig;
        rig.settings.enabled = false;
        rig.useShell("cat \"$INTRAY_INPUT\" | tee -a " + rig.scratch.path("order"));
        rig.start();
        for (const char* name : {"m", "z", "a", "q"}) {
            rig.drop({{name, name}});
            rig.turn();
        }
        rig.pass(oneMinute);
        must(rig.finish(rig.engine->request({TickRequest::Kind::Record})));
        QCOMPARE(must(rig.engine->act(&JobActions::moveToFront, {4})), std::vector<JobId>{4});
        rig.settings.enabled = true;
        rig.start();
        rig.drain();
        QCOMPARE(rig.scratch.read("order"), "qmza");
    }

    void recordingDoesNotShortenTheQuietTime() {
        Rig rig;
        rig.start();
        rig.drop({{"scan", "1"}});
        const auto recording = rig.engine->request({TickRequest::Kind::Record});
        rig.pass(oneSecond);
        QCOMPARE(must(recording->outcome.value()), 1U);
        rig.start();
        rig.pass(oneSecond);
        rig.append("input/scan", "2");
        rig.drain();
        QCOMPARE(rig.files(Output), (Files{{"scan", "12"}}));
        QCOMPARE(rig.jobs().size(), 1U);
    }

    void fileTakenBackIsWithdrawn() {
        Rig rig;
        rig.settings.enabled = false;
        rig.drop({{"a", "1"}});
        rig.start();
        must(rig.finish(rig.engine->request({TickRequest::Kind::Step})));
        rig.remove("input/a");
        must(rig.finish(rig.engine->request({TickRequest::Kind::Step})));
        QCOMPARE(must(rig.store->history().jobs().find(1)).phase, Phase::Withdrawn);
        QVERIFY(rig.agreesWithDisk());
    }

    void linksAndPipesFail() {
        Rig rig;
        rig.scratch.write("private", "secret");
        rig.drop({{"case/a", "1"}});
        must(rig.scratch.fs().makeLink(rig.scratch.path("private"), rig.path("input/link")));
        must(rig.scratch.fs().makeLink(rig.scratch.path("private"), rig.path("input/case/link")));
        QCOMPARE(::mkfifo(rig.path("input/pipe").c_str(), 0600), 0);
        rig.start();
        rig.drain();
        QCOMPARE(rig.names(Failure), (Names{"case", "case_fail", "link", "link_fail", "pipe", "pipe_fail"}));
        QVERIFY(rig.files(Failure).at("link_fail").find("never followed") != std::string::npos);
        QCOMPARE(rig.names(Output), Names{});
    }

    void tooDeepAFolderFails() {
        Rig rig;
        Path deep = "top";
        for (std::size_t n = 0; n <= maxFolderDepth; ++n)
            deep += "/d";
        rig.drop({{deep + "/file", "1"}});
        rig.start();
        rig.drain();
        QVERIFY(rig.scratch.read("tree/failure/top_fail").find("nested more than 128") != std::string::npos);
    }

    void sourceThatGrowsInPreserveIsQueuedAgain_data() { scannerReopensForEachPage_data(); }
    void sourceThatGrowsInPreserveIsQueuedAgain() {
        QFETCH(bool, events);
        Rig rig;
        rig.hasEvents = events;
        rig.drop({{"a", "1"}});
        rig.start();
        rig.pass(oneMinute);
        rig.append("preserve/a", "2");
        rig.pass(oneMinute);
        QCOMPARE(rig.files(Output), (Files{{"a", "1"}, {"a_1", "12"}}));
        QCOMPARE(rig.files(Preserve), (Files{{"a", "12"}}));
        QVERIFY(rig.jobs().at(0).sourceGrew);
        rig.pass(11 * oneMinute);
        rig.append("preserve/a", "3");
        rig.pass(oneHour);
        QCOMPARE(rig.jobs().size(), 2U);
        QVERIFY(rig.agreesWithDisk());
    }
};

QTEST_GUILESS_MAIN(ArrivalTest)
#include "arrival_test.moc"
