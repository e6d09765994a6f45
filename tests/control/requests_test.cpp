#include "base/files.h"
#include "control/routes/job_csv.h"
#include "tests/control/scratch_hub.h"

using namespace intray;
using namespace intray::test;

class RequestsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aDropCopiesAndOverwritesNothing() {
        ScratchHub box;
        box.add();
        const Files originals{{"a.pdf", "new"}, {"case/scans/b", "2"}, {"caf\xe9", "3"}};
        for (const auto& [name, bytes] : originals)
            box.scratch.write(join("desk", name), bytes);
        box.drop("a.pdf", "old");
        DropFiles drop{"box"};
        for (const char* source : {"desk/a.pdf", "desk/missing", "desk/case", "desk/caf\xe9", "box"})
            drop.sources.push_back(box.scratch.path(source));
        const DropReport report = must(box.hub.call(drop));
        QCOMPARE(report.copied, 3U);
        QCOMPARE(report.problems.size(), 2U);
        QCOMPARE(box.scratch.files("box/input"),
                 (Files{{"a.pdf", "old"}, {"a_1.pdf", "new"}, {"case/scans/b", "2"}, {"caf\xe9", "3"}}));
        QCOMPARE(box.scratch.files("desk"), originals);
    }

    void aDropIsHiddenUntilWholeAndLeavesNothingIfCancelled() {
        ScratchHub box;
        box.add();
        box.scratch.write("large", seededBytes(8 * MiB, 1));
        std::stop_source stop;
        std::vector<Path> midway;
        const Task task{stop.get_token(), [&](const Progress& progress) {
                            if (progress.done > 0 && stop.request_stop())
                                midway = must(listNames(box.scratch.fs(), box.scratch.path("box/input")));
                        }};
        QVERIFY(box.hub.call(DropFiles{"box", {box.scratch.path("large")}}, task).is(ErrorKind::Cancelled));
        QVERIFY(midway.size() == 1 && midway[0].starts_with(".intray-"));
        QVERIFY(box.scratch.files("box/input").empty());
    }

    void aDropWritesNothingOnAMountPoint() {
        ScratchHub box;
        box.add();
        must(box.scratch.fs().rename(box.scratch.path("box"), box.scratch.path("away")));
        box.scratch.write("a", "1");
        QVERIFY(box.hub.call(DropFiles{"box", {box.scratch.path("a")}}).is(ErrorKind::NotFound));
        QVERIFY(!box.scratch.exists("box"));
    }

    void noCellOfAnExportIsAFormula() {
        for (const std::string name : {"=cmd()", "+1", "-1", "@a", " =1", "\t1", "\r1", "＝1"})
            QVERIFY2(jobCsvRow({.id = 1, .name = name}).starts_with("1,\"'" + name + "\","), name.c_str());
        QVERIFY(jobCsvRow({.id = 1, .name = "a\",=1"}).starts_with("1,\"a\"\",=1\","));
    }

    void anExportHoldsEveryJobFound() {
        ScratchHub box;
        box.add();
        for (const char* name : {"a.pdf", "b.pdf", "c.txt"})
            box.drop(name, "1");
        box.run();
        box.settle();
        QCOMPARE(must(box.hub.call(ExportJobs{"box", {.text = "PDF", .limit = 1}, box.scratch.path("jobs.csv")})), 2U);
        const std::string text = box.scratch.read("jobs.csv");
        QVERIFY(text.starts_with(jobCsvHeader() + "1,\"a.pdf\",done,1,1,"));
        QCOMPARE(std::ranges::count(text, '\n'), 3);
    }

    void aKeptVersionIsSavedToAFreePath() {
        ScratchHub box;
        box.add("box", {{"preserve", "false"}});
        box.scratch.write("box/input/case/scans/a", "1");
        box.scratch.write("box/input/case/b", "2");
        box.run();
        box.settle();
        const Version source = must(box.hub.call(GetJob{"box", 1})).trail.at(0);
        QVERIFY(source.kept);
        const SaveVersion save{"box", source.entry.id, box.scratch.path("saved")};
        VERIFY_OK(box.hub.call(save));
        QCOMPARE(box.scratch.files("saved"), (Files{{"scans/a", "1"}, {"b", "2"}}));
        QVERIFY(box.hub.call(save).is(ErrorKind::Exists));
    }

    void aJobInHandShowsItsPhaseAndCanBeCancelled() {
        ScratchHub box;
        box.add("box", {}, {"sh", "-c", "echo page 1 >&2; sleep 600"});
        box.drop("a", "1");
        box.run();
        QVERIFY(eventually([&] {
            const auto jobs = must(box.hub.call(FindJobs{"box", {.phase = Phase::Running}})).jobs;
            return jobs.size() == 1 && jobs[0].printed == "page 1";
        }));
        QVERIFY(must(box.hub.call(FindJobs{"box", {.phase = Phase::Staged}})).jobs.empty());
        QCOMPARE(must(box.hub.call(ActOnJobs{"box", JobAction::Cancel, {1}})), std::vector<JobId>{1});
        QVERIFY(eventually([&] { return box.scratch.exists("box/failure/a"); }));
    }

    void periodsCoverHistoryOnce() {
        ScratchHub box;
        box.add();
        box.run(true);
        for (int n = 0; n < 7; ++n) {
            box.drop(std::to_string(n), "1");
            VERIFY_OK(box.hub.call(Step{"box"}));
        }
        const TickSummary latest = box.status().engine.latest;
        const auto columns = must(box.hub.call(GetColumns{"box", 0, 99, 2}));
        QCOMPARE(columns.size(), 7U);
        QCOMPARE(columns.back().cells[indexOf(Folder::Output)].size(), 2U);
        QCOMPARE(must(box.hub.call(GetEntries{"box", Folder::Output, 7, 2})).size(), 3U);
        for (const GetOverview& request : {GetOverview{"box", 3}, GetOverview{"box", 50},
                                           GetOverview{"box", 4, columns.front().summary.time, latest.time + 1}}) {
            Activity sum;
            for (const Period& period : must(box.hub.call(request)).periods)
                sum = sum + period.activity;
            QCOMPARE(sum, latest.total);
        }
    }

    void aTrialRunsOnACopy() {
        ScratchHub box;
        box.scratch.write("sample.txt", "abc");
        const auto trial = [&](const std::string& script) {
            return must(box.hub.call(
                TryProcessor{{{"output_pattern", "%F.out"}}, {"sh", "-c", script}, box.scratch.path("sample.txt")}));
        };
        const TrialReport good = trial(R"(mv "$INTRAY_INPUT" "$INTRAY_OUTPUT")");
        QVERIFY(good.succeeded && good.results == std::vector<Path>{"sample.out"} && good.resultBytes == 3);
        const TrialReport bad = trial("echo no such font >&2; exit 3");
        QVERIFY(!bad.succeeded && bad.printed.starts_with("no such font"));
        QCOMPARE(box.scratch.files(""), (Files{{"sample.txt", "abc"}}));
    }
};

QTEST_GUILESS_MAIN(RequestsTest)
#include "requests_test.moc"
