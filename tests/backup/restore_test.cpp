#include "base/errors.h"
#include "base/files.h"
#include "control/requests/job_requests.h"
#include "store/tree.h"
#include "tests/backup/backup_bench.h"

#include <cerrno>
#include <fmt/format.h>
#include <random>

using namespace intray;
using namespace intray::test;

namespace {

using Names = std::vector<Path>;

/// One line for each thing in a tree, with all that a restore promises of it. Sources go by their first letter, since
/// one that goes back to `input` may become a twin.
std::multiset<std::string> describeTree(FileSystem& fs, const Path& tree) {
    std::multiset<std::string> lines;
    const auto describe = [&](Folder folder, const Path& top) {
        must(walk(fs, join(folderPath(tree, folder), top), [&](const Path& below, const Stat& stat) {
            const Path relative = join(top, below);
            const Path path = join(folderPath(tree, folder), relative);
            std::string line = isResting(folder)
                                   ? join(folderName(folder), relative)
                                   : relative[0] + relative.substr(std::min(relative.find('/'), relative.size()));
            if (stat.kind == FileKind::File)
                line += fmt::format(" {} {:o} {}", checksum(must(readFile(fs, path, GiB))), stat.mode, stat.modified);
            else
                line += stat.kind == FileKind::Link ? " -> " + must(fs.readLink(path)) : "/";
            lines.insert(line);
            return Result<>();
        }));
    };
    for (const Folder folder : allFolders)
        for (const Path& name : must(listNames(fs, folderPath(tree, folder))))
            if (!name.starts_with(ownPrefix))
                describe(folder, name);
    return lines;
}

void actAtRandom(BackupBench& bench, std::mt19937& random) {
    FileSystem& fs = bench.scratch.fs();
    const Names names{"a.pdf", "b", "c\xe9 \n", "d.tar.gz"};
    const Path& name = names[random() % names.size()];
    const std::size_t size = std::array<std::size_t, 5>{0, 7, 900, 70 * KiB, MiB + 1}[random() % 5];
    const std::string bytes = seededBytes(size, random() % 8);
    const Path folder(folderName(restingFolders[random() % restingFolders.size()]));
    const Path resting = join(join("tree", folder), name);
    switch (random() % 8) {
    case 0:
    case 1:
        bench.put("input", {{name, bytes}});
        break;
    case 2:
        bench.put("input", {{join("set/inner", name), bytes}, {"set/more", "more"}});
        break;
    case 3:
        (void)fs.makeLink("nowhere", bench.scratch.path(random() % 2 == 0 ? resting : "tree/input/link"));
        break;
    case 4:
        bench.put(folder, {{random() % 2 == 0 ? name : join("by hand", name), bytes}});
        break;
    case 5:
        if (const auto stat = fs.stat(bench.scratch.path(resting)); stat && stat->kind == FileKind::File)
            must(fs.setMode(bench.scratch.path(resting), 0751));
        break;
    default:
        bench.remove(random() % 3 == 0 ? join("tree/input", name) : resting);
    }
}

std::size_t jobCount(BackupBench& bench) {
    return must(bench.hub->call(FindJobs{"box", {.limit = 10'000}})).jobs.size();
}

/// Ten jobs that are done, and two that wait.
struct Worked : BackupBench {
    Files done = put("input", documents(10));
    Files waiting;

    Worked() {
        drain();
        waiting = put("input", documents(2, 2000, "late"));
        must(backUp());
    }
    bool endsWithEachJobDoneOnce() {
        return drain().empty() && files("tree/output") == done + waiting && files("tree/preserve") == done + waiting &&
               files("tree/input").empty() && files("tree/failure").empty();
    }
};

} // namespace

class RestoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyTickComesBackByteForByte_data() {
        QTest::addColumn<unsigned>("seed");
        const int count = std::max(4, qEnvironmentVariableIntValue("INTRAY_TEST_SEEDS"));
        for (int seed = 1; seed <= count; ++seed)
            QTest::addRow("seed %d", seed) << static_cast<unsigned>(seed);
    }
    void anyTickComesBackByteForByte() {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        BackupBench bench({{"batch_size", "2"}, {"store.log_compression", seed % 2 == 0 ? "zstd" : "none"}});
        FileSystem& fs = bench.scratch.fs();
        bench.run(true);
        std::map<Tick, std::multiset<std::string>> seen;
        for (int round = 0; round < 8; ++round) {
            for (auto acts = random() % 6; acts > 0; --acts)
                actAtRandom(bench, random);
            const Tick recorded = must(bench.backUp()).tick;
            seen[recorded] = describeTree(fs, bench.scratch.path("tree"));
            const Tick stepped = must(bench.hub->call(Step{"box"}));
            seen[stepped] = describeTree(fs, bench.scratch.path("tree"));
        }
        VERIFY_OK(bench.backUp());
        seen.erase(0);
        QVERIFY(seen.size() > 4);
        for (const auto& [tick, lines] : seen)
            for (const Path& source : {Path(), bench.backup}) {
                const Path copy = bench.scratch.path(fmt::format("copy-{}-{}", tick, source.empty()));
                VERIFY_OK(bench.restore({.source = {"box", source}, .to = copy, .at = tick}));
                const auto found = describeTree(fs, copy);
                QVERIFY2(found == lines,
                         fmt::format("T{}:\n{}\ncame back as\n{}", tick, fmt::join(lines, "\n"), fmt::join(found, "\n"))
                             .c_str());
                QCOMPARE(must(listNames(fs, join(copy, "stage"))), Names());
            }
    }

    void aReadOnlyFolderGetsItsFilesAndThenItsMode() {
        BackupBench bench;
        FileSystem& fs = bench.scratch.fs();
        const Files files = bench.put("preserve", {{"locked/inner/a", "1"}, {"locked/b", "2"}});
        for (const char* directory : {"tree/preserve/locked/inner", "tree/preserve/locked"}) {
            must(fs.setModified(bench.scratch.path(directory), 1'000'000'007));
            must(fs.setMode(bench.scratch.path(directory), 0555));
        }
        VERIFY_OK(bench.backUp());
        VERIFY_OK(bench.restore({.to = bench.scratch.path("copy")}));
        QCOMPARE(bench.files("copy/preserve"), files);
        const Stat inner = must(fs.stat(bench.scratch.path("copy/preserve/locked/inner")));
        QCOMPARE(std::pair(inner.mode, inner.modified), std::pair(0555U, std::int64_t{1'000'000'007}));

        const Path locked = bench.scratch.path("tree/preserve/locked");
        must(fs.setMode(locked, 0755));
        bench.remove("tree/preserve/locked/b");
        must(fs.setMode(locked, 0555));
        QCOMPARE(must(bench.restore()).restored(), 1U);
        QCOMPARE(bench.files("tree/preserve"), files);
        QCOMPARE(must(fs.stat(locked)).mode, 0555U);
    }

    void aRestoreThatWouldNotFitSaysSoFirst() {
        Worked bench;
        bench.disk.capacity = bench.disk.used() + 20 * KiB;
        const RestoreOptions options{.source = {"box"}, .to = bench.scratch.path("disk/copy")};
        QVERIFY(!must(bench.hub->call(PlanRestore{options})).fits());
        QVERIFY(bench.restore(options).is(ErrorKind::NoSpace));
        QVERIFY(!bench.scratch.exists("disk/copy"));
    }

    void aRestoreThatStopsAnywhereShowsOnlyWholeFilesAndCanBeFinished() {
        BackupBench bench;
        bench.put("input", {{"set/a", "1"}, {"set/b", "2"}, {"c", "3"}});
        bench.put("output", documents(2));
        VERIFY_OK(bench.backUp());
        const Files whole = bench.files("tree");
        const RestoreOptions options{.to = bench.scratch.path("disk/copy")};
        for (int changes = 0, finished = 0; !finished; ++changes) {
            bench.remove("disk/copy");
            std::atomic<int> left = changes;
            bench.disk.beforeChange = [&] {
                return --left < 0 ? systemError(Cause::CannotWrite, "disk", ENOSPC) : Result<>();
            };
            finished = static_cast<bool>(bench.restore(options));
            bench.disk.beforeChange = {};
            const Files part = bench.scratch.exists("disk/copy") ? bench.files("disk/copy") : Files();
            QCOMPARE(part + whole, whole);
            QCOMPARE(part.contains("input/set/a"), part.contains("input/set/b"));
            QCOMPARE(must(bench.restore(options)).restored(), whole.size() - part.size());
            QCOMPARE(bench.scratch.files("disk/copy"), whole);
        }
    }

    void aDroppedFolderComesBackWholeOrNotAtAllAfterADiskError() {
        BackupBench bench;
        bench.put("input", {{"set/a", "1"}, {"set/inner/b", "2"}, {"set/z", "3"}, {"single", "4"}});
        VERIFY_OK(bench.backUp());
        const Files whole = bench.files("tree");
        const RestoreOptions options{.to = bench.scratch.path("disk/copy")};
        std::atomic<int> left = -1;
        for (int changes = 0; left < 0; ++changes) {
            bench.remove("disk/copy");
            left = changes;
            bench.disk.beforeChange = [&] {
                return left-- == 0 ? systemError(Cause::CannotWrite, "disk", EIO) : Result<>();
            };
            (void)bench.restore(options);
            bench.disk.beforeChange = {};
            QCOMPARE(bench.scratch.exists("disk/copy/input/set"), bench.scratch.exists("disk/copy/input/set/inner/b"));
            VERIFY_OK(bench.restore(options));
            QCOMPARE(bench.scratch.files("disk/copy"), whole);
        }
    }

    void aWipeThatTheBackupRecordedIsUndone() {
        Worked bench;
        for (const Folder folder : allFolders)
            bench.remove(join("tree", folderName(folder)));
        VERIFY_OK(bench.backUp());
        QCOMPARE(bench.status().losses.size(), 1U);
        bench.loseMachine();
        QCOMPARE(pathsWith(must(bench.restoreAnew()), FateReason::Lost).size(), 22U);
        QVERIFY(bench.status().losses.empty());
        QVERIFY(bench.endsWithEachJobDoneOnce());
    }

    void aWipeThatNoEngineSawIsUndone() {
        Worked bench;
        bench.remove("tree/output");
        bench.remove("tree/input");
        const Tick before = bench.status().engine.latest.tick;
        QCOMPARE(must(bench.hub->call(PlanRestore{{{"box"}}})).restored(), 12U);
        QCOMPARE(bench.status().engine.latest.tick, before);
        QCOMPARE(must(bench.restore()).restored(), 12U);
        QVERIFY(bench.status().losses.empty());
        QVERIFY(bench.endsWithEachJobDoneOnce());
        QCOMPARE(must(bench.restore({.at = before})).restored(), 0U);
    }

    void outputIsPartOfAWipeOnlyIfItWasEmptiedWithIt_data() {
        QTest::addColumn<bool>("collectedBefore");
        QTest::newRow("together") << false;
        QTest::newRow("collected before") << true;
    }
    void outputIsPartOfAWipeOnlyIfItWasEmptiedWithIt() {
        QFETCH(bool, collectedBefore);
        Worked bench;
        for (const char* folder : {"tree/output", "tree/preserve"}) {
            for (const auto& [name, bytes] : bench.done)
                bench.remove(join(folder, name));
            if (collectedBefore)
                VERIFY_OK(bench.backUp());
        }
        VERIFY_OK(bench.restore());
        QCOMPARE(bench.files("tree/preserve"), bench.done);
        QCOMPARE(bench.files("tree/output"), collectedBefore ? Files() : bench.done);
    }

    void hiddenFilesThatAreLeftDoNotHideAWipe() {
        Worked bench;
        for (const char* folder : {"output", "preserve"})
            bench.put(folder, {{".DS_Store", "view"}});
        VERIFY_OK(bench.backUp());
        const Files whole = bench.files("tree");
        for (const char* folder : {"tree/output", "tree/preserve"})
            for (const auto& [name, bytes] : bench.done)
                bench.remove(join(folder, name));
        QCOMPARE(must(bench.hub->call(PlanRestore{{{"box"}}})).restored(), 2 * bench.done.size());
        VERIFY_OK(bench.backUp());
        QCOMPARE(bench.status().losses.size(), 1U);
        VERIFY_OK(bench.restore());
        QCOMPARE(bench.files("tree"), whole);
    }

    void aDamagedIndexCostsNoFile_data() {
        QTest::addColumn<int>("tenths");
        QTest::newRow("cut short") << 0;
        for (int tenths = 1; tenths < 10; tenths += 2)
            QTest::addRow("a flip at %d tenths", tenths) << tenths;
    }
    void aDamagedIndexCostsNoFile() {
        QFETCH(int, tenths);
        BackupBench bench;
        const Files files = bench.put("preserve", documents(300, 10));
        QVERIFY(bench.drain().empty());
        bench.remove("tree/preserve");
        QVERIFY(bench.drain().empty());
        const Path index = "home/data/intray/box/index";
        for (auto [name, bytes] : bench.scratch.files(index)) {
            if (!name.ends_with(".ldb"))
                continue;
            if (tenths == 0)
                bytes.pop_back();
            else
                bytes[bytes.size() * tenths / 10] ^= 1;
            bench.scratch.write(join(index, name), bytes);
        }
        QCOMPARE(must(bench.restore()).restored(), files.size());
        QCOMPARE(bench.files("tree/preserve"), files);
    }

    void aTreeThatLeavesAPrivateDirectoryIsItsOwnersAlone() {
        Worked bench;
        must(bench.disk.setMode(bench.scratch.path(), 0755));
        const Path copy = bench.scratch.path("public/copy");
        VERIFY_OK(bench.restore({.to = copy}));
        QCOMPARE(must(bench.disk.stat(copy)).mode, 0700U);
    }

    void aDroppedFolderMayHoldNamesLikeIntraysOwn() {
        BackupBench bench;
        const Files files = bench.put("input", {{"project/.intray-notes", "mine"}});
        QVERIFY(bench.drain().empty());
        VERIFY_OK(bench.restore({.to = bench.scratch.path("copy")}));
        QCOMPARE(bench.scratch.files("copy/preserve"), files);
    }

    void aCancelledRestoreIsFinishedByTheSameOrder() {
        Worked bench;
        bench.remove("tree/preserve/doc-1");
        std::stop_source stop;
        const auto stopWhenWriting = [&](const Progress& progress) {
            if (progress.part == static_cast<std::uint8_t>(BackupPart::Copying))
                stop.request_stop();
        };
        QVERIFY(bench.restore({}, {stop.get_token(), stopWhenWriting}).is(ErrorKind::Cancelled));
        QCOMPARE(must(bench.restore()).restored(), 1U);
        QVERIFY(bench.endsWithEachJobDoneOnce());
    }

    void collectedResultsComeBackOnlyOnRequest() {
        Worked bench;
        const Tick before = bench.status().engine.latest.tick;
        bench.remove("tree/output/doc-3");
        QCOMPARE(pathsWith(must(bench.restore()), FateReason::Collected), Names{"output/doc-3"});
        QCOMPARE(must(bench.restore({.at = before})).restored(), 0U);
        QCOMPARE(must(bench.restore({.at = before, .collected = true})).restored(), 1U);
        QVERIFY(bench.status().engine.latest.tick > before);
        QVERIFY(bench.endsWithEachJobDoneOnce());
    }

    void aLostTreeComesBackUnderARunningEngine() {
        Worked bench;
        bench.run(true);
        QCOMPARE(bench.status().engine.state, State::Paused);
        bench.rename("tree", "dead disk");
        const RestoreReport unfinished = must(bench.restore({.unfinishedOnly = true}));
        QCOMPARE(pathsWith(unfinished, FateReason::WasWaiting), (Names{"input/late-0", "input/late-1"}));
        QCOMPARE(unfinished.restored(), 2U);
        QCOMPARE(must(bench.restore()).restored(), 20U);
        QVERIFY(bench.endsWithEachJobDoneOnce());
        QCOMPARE(jobCount(bench), 12U);
    }

    void aLostStoreComesBackAndTheFolderKeepsItsBackup_data() {
        QTest::addColumn<bool>("treeToo");
        QTest::newRow("store") << false;
        QTest::newRow("store and tree") << true;
    }
    void aLostStoreComesBackAndTheFolderKeepsItsBackup() {
        QFETCH(bool, treeToo);
        Worked bench;
        bench.run(true);
        VERIFY_OK(bench.hub->call(Step{"box"}));
        VERIFY_OK(bench.backUp());
        QVERIFY(bench.drain().empty());
        bench.set({{"backup.to", bench.backup}});
        bench.remove("home/data");
        if (treeToo)
            bench.remove("tree");
        QCOMPARE(must(bench.restore()).count(FileFate::Requeue), treeToo ? 2U : 0U);
        QVERIFY(bench.endsWithEachJobDoneOnce());
        QCOMPARE(bench.status().backup->tick, bench.status().engine.latest.tick);
        QCOMPARE(bench.problems(), std::vector<std::string>());
    }

    void theBackupHelpsOutAStoreThatLacksContent() {
        Worked bench;
        bench.set({{"backup.to", bench.backup}, {"backup.mode", "manual"}});
        bench.remove("home/data/intray/box/content-000001.log");
        bench.remove("tree");
        QCOMPARE(must(bench.restore()).count(FileFate::Unrecoverable), 0U);
        QVERIFY(bench.endsWithEachJobDoneOnce());
    }

    void aNewFolderHasItsHistoryAndNoBackup() {
        Worked bench;
        bench.set({{"backup.to", bench.backup}, {"retries", "3"}});
        VERIFY_OK(bench.backUp());
        bench.loseMachine();
        const SourceSummary summary = must(bench.hub->call(DescribeSource{{"", bench.scratch.path("disk")}}));
        QCOMPARE(std::tuple(summary.name, summary.tree, summary.owner),
                 std::tuple("box", bench.scratch.path("tree"), ""));
        const RestoreReport report = must(bench.restoreAnew());
        QCOMPARE(report.maybeCollected.size(), 12U);
        QVERIFY(!bench.status().backup && !report.paused);
        QVERIFY(bench.scratch.read("home/config/intray/box.toml").find("retries = 3") != std::string::npos);
        QVERIFY(bench.endsWithEachJobDoneOnce());
        QCOMPARE(jobCount(bench), 12U);
        VERIFY_OK(bench.restore({.to = bench.scratch.path("copy"), .at = 1}));
        QCOMPARE(bench.files("copy/input") + bench.done, bench.done);
        QCOMPARE(must(bench.backUp()).files, 0U);
    }

    void aFolderThatWasAddedAgainTakesItsOldHistory() {
        Worked bench;
        bench.loseMachine();
        must(bench.hub->call(AddFolder{"box", bench.scratch.path("tree"), {{"wait_ms", "0"}}}));
        QCOMPARE(must(bench.restoreAnew()).kind, RestoreKind::InPlace);
        QVERIFY(bench.endsWithEachJobDoneOnce());
        QCOMPARE(jobCount(bench), 12U);
    }

    void aCopyGoesNowhereThatIntrayUses() {
        Worked bench;
        for (const char* place : {"tree/input", "home/data/intray/box/x", "disk/backup/x", ""})
            QVERIFY2(bench.restore({.to = bench.scratch.path(place)}).is(ErrorKind::Invalid), place);
    }
};

QTEST_GUILESS_MAIN(RestoreTest)
#include "restore_test.moc"
