#include "base/files.h"
#include "tests/backup/backup_bench.h"
#include "tests/control/scratch_hub.h"

#include <sys/stat.h>
#include <unistd.h>

using namespace intray;
using namespace intray::test;

namespace {

using Lines = std::vector<std::string>;

void loseTreeAndStore(BackupBench& bench) {
    bench.hub.reset();
    bench.remove("tree");
    bench.remove("home/data");
    bench.restart();
}

Files everyFile(const BackupBench& bench, std::string_view folder) {
    return bench.scratch.files(join("tree", folder));
}

} // namespace

/// A backup that is called up to date gives back every file, whole and as it was.
class CompletenessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPausedFolderIsBackedUpWithNoTick() {
        BackupBench bench;
        bench.put("output", {{"edited", "old"}});
        bench.set({{"backup.to", bench.backup}});
        QVERIFY(bench.drain().empty());
        bench.set({{"enabled", "false"}});
        const Tick tick = bench.status().engine.latest.tick;
        const Files input = bench.put("input", documents(3) + Files{{"case/x", "1"}, {"case/deep/y", "2"}});
        const Files output = bench.put("output", {{"edited", "newer"}, {"new/z", "3"}});
        bench.run();
        QVERIFY(
            eventually([&] { return restoredCopy(bench, "input") == input && bench.files("copy/output") == output; }));
        QVERIFY(eventually([&] { return caughtUp(bench); }));
        QCOMPARE(bench.status().engine.latest.tick, tick);

        loseTreeAndStore(bench);
        QCOMPARE(must(bench.restore()).count(FileFate::Requeue), input.size());
        QCOMPARE(bench.files("tree/input"), input);
        QCOMPARE(bench.files("tree/output"), output);
    }

    void ignoredFilesComeBackAndAreNoJobs() {
        BackupBench bench;
        bench.set({{"backup.to", bench.backup}});
        const Files ignored = bench.put("input", {{".env", "1"}, {"budget.tmp", "2"}, {"@eaDir/a/thumb", "3"}});
        QVERIFY(bench.drain().empty());
        QCOMPARE(bench.problems(), Lines());
        loseTreeAndStore(bench);
        QCOMPARE(must(bench.restore()).count(FileFate::Restore), ignored.size());
        QVERIFY(bench.drain().empty());
        QCOMPARE(everyFile(bench, "input"), ignored);

        bench.remove("tree/input/.env");
        VERIFY_OK(bench.backUp());
        loseTreeAndStore(bench);
        VERIFY_OK(bench.restore());
        QCOMPARE(everyFile(bench, "input").size(), ignored.size() - 1);
    }

    void whatIsTooDeepIsCountedAndNamedUntilItGoes() {
        BackupBench bench;
        bench.set({{"backup.to", bench.backup}});
        Path deep = "deep";
        for (std::size_t level = 0; level < maxFolderDepth + 2; ++level)
            deep += "/d";
        bench.put("input", {{join(deep, "leaf"), "1"}});
        QCOMPARE(must(bench.backUp()).unreadable.names, Lines{"input/deep/"});
        bench.restart();
        QCOMPARE(bench.status().backup->problem, BackupProblem::Incomplete);
        QCOMPARE(bench.status().backup->leftOut.count, 1U);
        bench.rename("tree/input/deep", "deep");
        QCOMPARE(must(bench.backUp()).unreadable.count, 0U);
        QVERIFY(caughtUp(bench));
    }

    void damageShowsUntilABackupHasMendedIt_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("content") << "content-";
        QTest::newRow("journal") << "journal-000001.log";
        QTest::newRow("spare") << "journal-000001.spare";
        QTest::newRow("both journals") << "journal-";
    }
    void damageShowsUntilABackupHasMendedIt() {
        QFETCH(QString, file);
        BackupBench bench;
        bench.set({{"backup.to", bench.backup}});
        const Files files = bench.put("preserve", {{"ZQXJK", seededBytes(3000, 1)}});
        VERIFY_OK(bench.backUp());
        bench.put("output", documents(2));
        VERIFY_OK(bench.backUp());
        bench.scratch.damage("disk/backup", file.toStdString(), file == "content-" ? files.at("ZQXJK") : "ZQXJK");
        QVERIFY(!bench.problems().empty());
        bench.restart();
        QCOMPARE(bench.status().backup->problem, BackupProblem::Damaged);

        const BackupReport report = must(bench.backUp());
        QVERIFY(report.mended && report.damage.empty());
        QVERIFY(caughtUp(bench));
        QCOMPARE(bench.problems(), Lines());
        QCOMPARE(restoredCopy(bench, "preserve"), files);
    }

    void damageThatCostsALostFileStays() {
        BackupBench bench;
        bench.set({{"backup.to", bench.backup}});
        const std::string bytes = bench.put("preserve", documents(1)).begin()->second;
        VERIFY_OK(bench.backUp());
        bench.remove("tree/preserve");
        VERIFY_OK(bench.backUp());
        bench.scratch.damage("disk/backup", "content-", bytes);
        bench.scratch.damage("home/data/intray/box", "content-", bytes);
        QVERIFY(!bench.problems().empty());
        for (int run = 0; run < 2; ++run)
            QCOMPARE(must(bench.backUp()).damage.size(), 1U);
        VERIFY_OK(bench.hub->call(DismissLoss{"box", bench.status().losses.at(0).tick}));
        QVERIFY(must(bench.backUp()).damage.empty());
        QCOMPARE(bench.problems(), Lines());
    }

    void aNewFileIsNotLeftToItsDamagedTwin() {
        BackupBench bench;
        const std::string bytes = seededBytes(3000, 1);
        const Files files = bench.put("preserve", {{"a", bytes}});
        VERIFY_OK(bench.backUp());
        bench.scratch.damage("disk/backup", "content-", bytes);
        const Files more = bench.put("preserve", {{"b", bytes}});
        VERIFY_OK(bench.backUp());
        QCOMPARE(restoredCopy(bench, "preserve"), files + more);
    }

    void aDroppedFolderThatLostAMemberFails_data() {
        QTest::addColumn<bool>("paused");
        QTest::newRow("a job") << false;
        QTest::newRow("in a paused folder") << true;
    }
    void aDroppedFolderThatLostAMemberFails() {
        QFETCH(bool, paused);
        BackupBench bench;
        bench.set({{"backup.to", bench.backup}, {"enabled", paused ? "false" : "true"}});
        Files book = bench.put("input", documents(3, 2000, "book/chapter"));
        if (paused)
            bench.drain();
        else
            VERIFY_OK(bench.backUp());
        bench.scratch.damage("disk/backup", "content-", book.at("book/chapter-1"));
        loseTreeAndStore(bench);
        const RestoreReport report = must(bench.restore());
        QCOMPARE(pathsWith(report, FateReason::Damaged), Lines{"input/book/chapter-1"});
        QCOMPARE(pathsWith(report, FateReason::InPart).size(), 2U);
        QCOMPARE(bench.status().backup->problem, BackupProblem::Damaged);
        bench.set({{"enabled", "true"}});
        bench.drain();
        QVERIFY(bench.files("tree/output").empty());
        book.erase("book/chapter-1");
        book["book_fail"] = bench.scratch.read("tree/failure/book_fail");
        QCOMPARE(bench.files("tree/failure"), book);
        QVERIFY(book["book_fail"].ends_with("book/chapter-1\n"));
    }

    void whatNeedsABackupThatIsAwayComesWithTheNextRestore() {
        BackupBench bench({{"store.usage_limit", "8 MiB"}});
        bench.set({{"backup.to", bench.backup}});
        const Files large = bench.put("preserve", {{"large", seededBytes(3 * MiB, 1)}});
        const Files ignored = bench.put("input", {{".env", "1"}});
        VERIFY_OK(bench.backUp());
        bench.remove("tree");
        bench.rename("disk/backup", "disk/away");
        QCOMPARE(pathsWith(must(bench.restore()), FateReason::OutOfReach), (Lines{"input/.env", "preserve/large"}));
        bench.rename("disk/away", "disk/backup");
        VERIFY_OK(bench.backUp());
        QCOMPARE(must(bench.restore()).restored(), 2U);
        QVERIFY(everyFile(bench, "preserve") == large && everyFile(bench, "input") == ignored);
    }

    void whatMayComeTwiceIsListed_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<Lines>("listed");
        QTest::newRow("continuous") << "continuous" << Lines{"waiting", "result"};
        QTest::newRow("strict") << "strict" << Lines{"result"};
    }
    void whatMayComeTwiceIsListed() {
        QFETCH(QString, mode);
        QFETCH(Lines, listed);
        BackupBench bench;
        bench.set({{"backup.to", bench.backup}, {"backup.mode", mode.toStdString()}});
        bench.put("input", {{"result/a", "1"}, {"result/b", "2"}});
        QVERIFY(bench.drain().empty());
        bench.put("input", {{"waiting", "3"}});
        VERIFY_OK(bench.backUp());
        loseTreeAndStore(bench);
        QCOMPARE(must(bench.restore()).maybeCollected, listed);
    }

    void foldersAndFilesComeBackAsTheyWere() {
        BackupBench bench;
        FileSystem& fs = bench.scratch.fs();
        const auto path = [&](std::string_view relative) { return bench.scratch.path(join("tree", relative)); };
        bench.set({{"backup.to", bench.backup}});
        bench.put("preserve", {{"case/sparse", "start"}});
        must(must(fs.open(path("preserve/case/sparse"), Open::Write))->write(20 * MiB, "end"));
        const std::map<Path, std::uint32_t> modes{
            {"", 0751}, {"input", 02775}, {"output", 0700}, {"preserve/case", 0750}, {"preserve/case/sparse", 0640}};
        std::map<Path, std::tuple<std::uint32_t, Owner, Attributes>> before, after;
        const auto describe = [&](auto& into) {
            for (const auto& [relative, mode] : modes) {
                const Stat stat = must(fs.stat(path(relative)));
                into[relative] = {stat.mode, stat.owner, fs.attributes(path(relative))};
            }
        };
        for (const auto& [relative, mode] : modes) {
            if (::geteuid() == 0)
                must(fs.setOwner(path(relative), {4243, 4242}));
            (void)fs.setAttribute(path(relative), "user.tag", relative);
            must(fs.setMode(path(relative), mode));
        }
        describe(before);
        VERIFY_OK(bench.backUp());
        loseTreeAndStore(bench);
        VERIFY_OK(bench.restore());
        describe(after);
        QVERIFY(after == before);
        struct stat sparse {};
        QCOMPARE(::stat(path("preserve/case/sparse").c_str(), &sparse), 0);
        QVERIFY(sparse.st_size == 20 * MiB + 3 && sparse.st_blocks < 2048);
    }

    void theStatusSaysHowFarBackContentReaches() {
        BackupBench bench({{"store.usage_limit", "8 MiB"}});
        bench.put("input", documents(2, 500 * KiB, "first"));
        QVERIFY(bench.drain().empty());
        QVERIFY(bench.status().content == ContentReach{});
        for (std::size_t round = 1; round <= 6; ++round) {
            bench.put("input", documents(4, 500 * KiB + round, std::to_string(round)));
            QVERIFY(bench.drain().empty());
        }
        const FolderStatus status = bench.status();
        QVERIFY(status.content.from > 3 && status.content.from < status.engine.latest.tick);
        QVERIFY(status.content.treeLacksCopies);
    }

    void aFolderWhoseJournalWasEmptiedWaitsForARestoreOrANewHistory() {
        BackupBench bench;
        bench.put("input", documents(2));
        QVERIFY(bench.drain().empty());
        VERIFY_OK(bench.backUp());
        const auto emptyJournal = [&] {
            bench.restart();
            bench.scratch.write("home/data/intray/box/journal-000001.log", "");
            return bench.status().engine.problem;
        };
        QCOMPARE(emptyJournal(), Problem::StoreGone);
        VERIFY_OK(bench.restore({.source = {"box", bench.backup}}));
        QCOMPARE(bench.status().engine.latest.total.done, 2U);

        QCOMPARE(emptyJournal(), Problem::StoreGone);
        VERIFY_OK(bench.hub->call(StartNewHistory{"box"}));
        QVERIFY(bench.drain().empty());
        QCOMPARE(bench.files("tree/output"), documents(2));
    }
};

QTEST_GUILESS_MAIN(CompletenessTest)
#include "completeness_test.moc"
