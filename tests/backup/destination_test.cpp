#include "base/errors.h"
#include "base/files.h"
#include "tests/backup/backup_bench.h"
#include "tests/control/scratch_hub.h"

#include <cerrno>
#include <unistd.h>

using namespace intray;
using namespace intray::test;

namespace {

DestinationState stateOf(BackupBench& bench, const Path& to) {
    return must(bench.hub->call(CheckDestination{"box", to})).state;
}

} // namespace

class DestinationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNextBackupCopiesOnlyWhatIsNew() {
        BackupBench bench;
        const Files first = bench.put("input", documents(20));
        QVERIFY(bench.drain().empty());
        QCOMPARE(must(bench.backUp()).files, 20U);
        QCOMPARE(must(bench.backUp()).files, 0U);
        const Files second = bench.put("output", documents(2, 2000, "new"));
        bench.remove("home/cache");
        QCOMPARE(must(bench.backUp()).bytes, 4000U);
        QCOMPARE(restoredCopy(bench, "output"), first + second);
        QCOMPARE(must(bench.scratch.fs().stat(bench.backup)).mode, 0700U);
    }

    void eachJobIsInABackupOnceWhileFilesMove() {
        BackupBench bench({{"batch_size", "3"}});
        const Files files = bench.put("input", documents(90));
        VERIFY_OK(bench.backUp());
        bench.run();
        for (bool last = false; !last;) {
            last = bench.status().engine.latest.total.done == files.size();
            VERIFY_OK(bench.backUp());
            const Files waiting = restoredCopy(bench, "input");
            const Files done = bench.files("copy/preserve");
            QCOMPARE(waiting.size() + done.size(), files.size());
            QCOMPARE(waiting + done, files);
            QCOMPARE(bench.files("copy/output"), done);
        }
    }

    void aTreeThatIsNotMountedIsNotBackedUp() {
        BackupBench bench({{"backup.history_days", "1"}});
        const Files files = bench.put("preserve", documents(5));
        bench.rename("tree", "unmounted");
        QVERIFY(!bench.backUp());
        QVERIFY(!bench.scratch.exists("disk/backup"));
        bench.rename("unmounted", "tree");
        VERIFY_OK(bench.backUp());

        const Files before = bench.files("disk/backup");
        bench.rename("tree", "unmounted");
        must(bench.scratch.fs().makeDirectory(bench.scratch.path("tree")));
        bench.clock.ahead = 9 * oneDay;
        QVERIFY(!bench.backUp());
        QCOMPARE(bench.files("disk/backup"), before);
        QCOMPARE(restoredCopy(bench, "preserve"), files);
    }

    void aRunThatStopsAnywhereLeavesASoundBackupAndNoLock() {
        BackupBench bench;
        const Files old = bench.put("output", documents(2));
        VERIFY_OK(bench.backUp());
        const Files files = old + bench.put("output", documents(3, 700 * KiB, "big"));
        for (int changes = 0;; ++changes) {
            std::atomic<int> left = changes;
            bench.disk.beforeChange = [&] {
                return --left < 0 ? systemError(Cause::CannotWrite, "disk", EIO) : Result<>();
            };
            const bool finished = static_cast<bool>(bench.backUp());
            bench.disk.beforeChange = {};
            QCOMPARE(bench.problems(), std::vector<std::string>());
            const Files restored = restoredCopy(bench, "output");
            QVERIFY(restored == files || (!finished && restored == old));
            if (finished)
                break;
        }
    }

    void aContentLogThatWasRemovedIsMadeUpFor() {
        BackupBench bench;
        const Files files = bench.put("output", documents(5, 600 * KiB));
        VERIFY_OK(bench.backUp());
        bench.remove("disk/backup/content-000001.log");
        QCOMPARE(must(bench.backUp()).files, 2U);
        QCOMPARE(restoredCopy(bench, "output"), files);
    }

    void aContentLogThatWasCutShortIsMadeUpFor() {
        BackupBench bench;
        const Files files = bench.put("output", documents(10));
        VERIFY_OK(bench.backUp());
        VERIFY_OK(must(bench.scratch.fs().open(join(bench.backup, "content-000001.log"), Open::Write))->resize(5000));
        QCOMPARE(must(bench.backUp()).files, 8U);
        QCOMPARE(restoredCopy(bench, "output"), files);
    }

    void whatADamagedCommitOfTheStoreNamedIsRecordedAgain() {
        BackupBench bench;
        const Files files = bench.put("input", documents(10));
        QVERIFY(bench.drain().empty());
        const Path journal = "home/data/intray/box/journal-000001.log";
        std::string bytes = bench.scratch.read(journal);
        bytes[bytes.size() * 2 / 3] ^= 1;
        bench.scratch.write(journal, bytes);
        VERIFY_OK(bench.backUp());
        QVERIFY(!bench.status().warnings.empty());
        QCOMPARE(restoredCopy(bench, "output"), files);
        QVERIFY(bench.drain().empty());
        QCOMPARE(bench.files("tree/output"), files);
    }

    void anEditThatKeepsSizeAndTimeIsBackedUp() {
        BackupBench bench;
        bench.put("output", {{"a", "before"}});
        VERIFY_OK(bench.backUp());
        const Path path = bench.scratch.path("tree/output/a");
        const Stat stat = must(bench.disk.stat(path));
        VERIFY_OK(must(bench.scratch.fs().open(path, Open::Write))->write(0, "after!"));
        // The kernel stamps files by a coarser clock than ours.
        const std::int64_t later = (bench.clock.now() + 1) * 1'000'000;
        QTRY_VERIFY(bench.disk.setModified(path, stat.modified) && must(bench.disk.stat(path)).changed > later);
        VERIFY_OK(bench.backUp());
        QCOMPARE(restoredCopy(bench, "output"), (Files{{"a", "after!"}}));
    }

    void otherPeoplesPlacesAreRefusedUntouched() {
        BackupBench bench;
        bench.put("output", documents(2));
        must(bench.hub->call(AddFolder{"other", bench.scratch.path("other")}));
        VERIFY_OK(bench.hub->call(BackUp{"other", bench.backup}));
        bench.scratch.write("disk/photos/cat", "cat");
        const Files before = bench.files("disk");
        QCOMPARE(must(bench.hub->call(CheckDestination{"box", bench.backup})).beside, bench.backup + "_1");
        const std::map<Path, DestinationState> places{{"disk/backup", DestinationState::Foreign},
                                                      {"disk/photos", DestinationState::Occupied},
                                                      {"disk/photos/cat", DestinationState::Unwritable},
                                                      {"tree/output/b", DestinationState::InsideTree},
                                                      {"home/data/intray/other", DestinationState::InsideTree}};
        for (const auto& [place, state] : places) {
            QCOMPARE(stateOf(bench, bench.scratch.path(place)), state);
            QVERIFY(!bench.hub->call(BackUp{"box", bench.scratch.path(place)}));
        }
        QCOMPARE(bench.files("disk"), before);
    }

    void aDivergedBackupIsRefusedUntouched() {
        BackupBench bench;
        bench.put("output", documents(1));
        VERIFY_OK(bench.backUp());
        must(copyTree(bench.scratch.fs(), bench.scratch.path("home/data"), bench.scratch.path("old"), CopyTimes::Yes));
        bench.put("output", documents(1, 10, "later"));
        VERIFY_OK(bench.backUp());
        QCOMPARE(stateOf(bench, bench.backup), DestinationState::Continues);
        bench.remove("home/data");
        bench.rename("old", "home/data");
        bench.put("input", documents(3, 10, "other"));
        QVERIFY(bench.drain().empty());

        const Files before = bench.files("disk");
        QCOMPARE(stateOf(bench, bench.backup), DestinationState::Diverged);
        QVERIFY(!bench.backUp());
        QCOMPARE(bench.files("disk"), before);
    }

    void aDestinationThatIsAwayIsNotMadeAnewAndCatchesUp() {
        BackupBench bench({{"poll_ms", "100"}});
        bench.set({{"backup.to", bench.backup}});
        bench.run();
        QVERIFY(eventually([&] { return caughtUp(bench); }));
        bench.rename("disk/backup", "unplugged");
        const Files files = bench.put("input", documents(3));
        QVERIFY(eventually([&] { return bench.status().engine.latest.total.done == 3; }));
        QVERIFY(eventually([&] { return bench.status().backup->problem == BackupProblem::Away; }));
        QVERIFY(bench.status().backup->behindSince != 0);
        QCOMPARE(must(bench.hub->awaitIdle()).size(), 1U);
        QVERIFY(!bench.scratch.exists("disk/backup"));

        bench.rename("unplugged", "disk/backup");
        QVERIFY(eventually([&] { return caughtUp(bench); }));
        QCOMPARE(restoredCopy(bench, "output"), files);
        bench.restart();
        bench.remove("disk/backup");
        QVERIFY(!bench.backUp());
        VERIFY_OK(bench.hub->call(BackUp{.folder = "box", .anew = true}));
        QCOMPARE(restoredCopy(bench, "output"), files);
    }

    void strictHoldsWorkUntilTheBackupHasIt() {
        BackupBench bench({{"poll_ms", "100"}, {"backup.mode", "strict"}});
        bench.set({{"backup.to", bench.backup}});
        QVERIFY(bench.drain().empty());
        bench.rename("disk/backup", "unplugged");
        const Files files = bench.put("input", documents(3));
        QVERIFY(!bench.drain().empty());
        QCOMPARE(bench.files("tree/input"), files);
        bench.rename("unplugged", "disk/backup");
        QVERIFY(bench.drain().empty());
        QCOMPARE(bench.files("tree/output"), files);
        QCOMPARE(restoredCopy(bench, "output"), files);
    }

    void aScheduleMakesUpAMissedRunAndManualWaits() {
        BackupBench bench({{"backup.mode", "manual"}});
        bench.set({{"backup.to", bench.backup}});
        bench.put("input", documents(1));
        QVERIFY(bench.drain().empty());
        QVERIFY(!bench.scratch.exists("disk/backup"));
        const Tick first = must(bench.backUp()).tick;

        bench.set({{"backup.mode", "scheduled"}});
        bench.run();
        bench.put("input", documents(1, 10, "later"));
        QVERIFY(eventually([&] { return bench.status().engine.latest.total.done == 2; }));
        bench.restart();
        QCOMPARE(bench.status().backup->tick, first);
        bench.clock.ahead = 2 * oneHour;
        bench.run();
        QVERIFY(eventually([&] { return caughtUp(bench); }));
    }

    void contentOutlivesItsFileByHistoryDays() {
        BackupBench bench({{"backup.history_days", "10"}});
        const Files kept = bench.put("output", documents(1, 100 * KiB, "kept"));
        const Files all = kept + bench.put("output", {{"old", seededBytes(3 * MiB, 1)}});
        const Tick before = must(bench.backUp()).tick;
        const auto backUpAfter = [&](Millis days) {
            bench.clock.ahead += days * oneDay;
            must(bench.backUp());
        };
        for (int week = 0; week < 4; ++week)
            backUpAfter(7);
        bench.remove("tree/output/old");
        backUpAfter(0);
        backUpAfter(400); // It counts as a week.
        backUpAfter(2);
        QCOMPARE(restoredCopy(bench, "output", before), all);

        backUpAfter(2);
        QVERIFY(bench.disk.used() < MiB);
        QCOMPARE(restoredCopy(bench, "output", before), kept);
        QCOMPARE(bench.problems(), std::vector<std::string>());
        QVERIFY(must(bench.hub->call(DescribeSource{{"", bench.backup}})).keptFrom > before);
    }

    void aFullDestinationDropsWhatLeftTheTree_data() {
        QTest::addColumn<bool>("quota");
        QTest::newRow("disk") << false;
        QTest::newRow("quota") << true;
    }
    void aFullDestinationDropsWhatLeftTheTree() {
        QFETCH(bool, quota);
        BackupBench bench;
        bench.disk.capacity = 8 * MiB;
        bench.disk.hidesCapacity = quota;
        const Files kept = bench.put("preserve", documents(4, 100 * KiB, "kept"));
        bool dropped = false;
        Files results;
        for (int round = 0; round < 6; ++round) {
            for (const auto& [name, bytes] : results)
                bench.remove(join("tree/output", name));
            results = bench.put("output", documents(10, 200 * KiB, std::to_string(round)));
            dropped = must(bench.backUp()).droppedOld || dropped;
            QVERIFY(!dropped || round > 1);
        }
        QVERIFY(dropped);
        QCOMPARE(restoredCopy(bench, "output"), results);
        QCOMPARE(bench.files("copy/preserve"), kept);

        bench.put("output", {{"huge", seededBytes(9 * MiB, 2)}});
        QVERIFY(bench.backUp().is(ErrorKind::NoSpace));
        QCOMPARE(restoredCopy(bench, "output"), results);
        bench.remove("tree/output/huge");
        VERIFY_OK(bench.backUp());
        QCOMPARE(bench.problems(), std::vector<std::string>());
    }

    void aDiskWithNoLinksOrPermissionsKeepsBoth() {
        BackupBench bench;
        bench.disk.plain = true;
        FileSystem& fs = bench.scratch.fs();
        const Files files = bench.put("preserve", {{"a", "1"}});
        must(fs.setMode(bench.scratch.path("tree/preserve/a"), 0604));
        must(fs.makeLink("a", bench.scratch.path("tree/preserve/link")));
        VERIFY_OK(bench.backUp());
        QCOMPARE(restoredCopy(bench, "preserve"), files);
        QCOMPARE(must(fs.stat(bench.scratch.path("copy/preserve/a"))).mode, 0604U);
        QCOMPARE(must(fs.readLink(bench.scratch.path("copy/preserve/link"))), "a");

        const RestoreReport onStick = must(bench.restore({.to = bench.scratch.path("disk/copy")}));
        QCOMPARE(pathsWith(onStick, FateReason::WriteFailed), std::vector<Path>{"preserve/link"});
        QCOMPARE(bench.files("disk/copy/preserve"), files);
    }

    void whatIsTooLargeForTheStoreComesFromTheTree() {
        BackupBench bench({{"store.usage_limit", "8 MiB"}, {"preserve_subfolder", "%Y"}});
        const Files files = bench.put("input", {{"set/big", seededBytes(3 * MiB + 5, 1)}});
        QVERIFY(bench.drain().empty());
        VERIFY_OK(bench.restore({.to = bench.scratch.path("from-store"), .at = 1}));
        QCOMPARE(bench.files("from-store/input"), files);
        QCOMPARE(must(bench.backUp()).missed, 0U);
        QCOMPARE(restoredCopy(bench, "input", 1), files);
    }

    void aFileThatCannotBeReadIsNamedEachTime() {
        if (::geteuid() == 0)
            QSKIP("root reads everything");
        BackupBench bench;
        const Files files = bench.put("preserve", {{"secret", "1"}});
        must(bench.scratch.fs().setMode(bench.scratch.path("tree/preserve/secret"), 0));
        for (int run = 0; run < 2; ++run)
            QCOMPARE(must(bench.backUp()).unreadable.names, std::vector<std::string>{"preserve/secret"});
        must(bench.scratch.fs().setMode(bench.scratch.path("tree/preserve/secret"), 0600));
        QCOMPARE(must(bench.backUp()).unreadable.count, 0U);
        QCOMPARE(restoredCopy(bench, "preserve"), files);
    }
};

QTEST_GUILESS_MAIN(DestinationTest)
#include "destination_test.moc"
