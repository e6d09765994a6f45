#include "base/files.h"
#include "store/file_content.h"
#include "tests/engine/rig.h"

#include <QDateTime>
#include <QTest>
#include <sys/fsuid.h>
#include <sys/mount.h>
#include <unistd.h>

using namespace intray;
using namespace intray::test;
using enum Folder;

namespace {

Files numbered(const std::string& prefix, unsigned count, std::size_t size) {
    Files files;
    for (unsigned n = 0; n < count; ++n)
        files[prefix + std::to_string(n)] = seededBytes(size, n + static_cast<unsigned>(checksum(prefix)));
    return files;
}

void process(Rig& rig, const Files& files) {
    rig.drop(files);
    if (!rig.engine)
        rig.start();
    rig.drain();
}

/// Root passes every check of permissions, so under root files are touched as another user meanwhile.
struct OrdinaryUser {
    static constexpr uid_t nobody = 65534;
    OrdinaryUser() { ::setfsuid(::getuid() == 0 ? nobody : ::getuid()); }
    ~OrdinaryUser() { ::setfsuid(::getuid()); }
};

} // namespace

/// What others do to the folders, losses, and the limits of the store.
class KeepingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void adoptedTreeIsRecordedAndItsStageProcessed() {
        Rig rig;
        rig.write("output/old", "1");
        rig.write("preserve/case/x", "2");
        rig.write("stage/stranded", "3");
        process(rig, {});
        QCOMPARE(rig.listed(Output), (Names{"old", "stranded"}));
        QCOMPARE(rig.listed(Preserve), (Names{"case", "stranded"}));
        QCOMPARE(rig.jobs().size(), 1U);
        QVERIFY(rig.agreesWithDisk());
    }

    void outsideChangesAreHistory_data() {
        QTest::addColumn<int>("how");
        QTest::newRow("events") << 0;
        QTest::newRow("polling") << 1;
        QTest::newRow("while off") << 2;
    }
    void outsideChangesAreHistory() {
        QFETCH(int, how);
        Rig rig;
        rig.hasEvents = how != 1;
        process(rig, {{"a", "1"}, {"b", "2"}, {"case/x/y", "3"}});
        rig.pass(oneHour);
        if (how == 2)
            rig.engine.reset();
        QTest::qSleep(10); // Directories keep their times only to a few milliseconds.
        rig.remove("output/a");
        rig.write("output/b", "edited");
        rig.write("output/case/x/z", "4");
        rig.rename("preserve/case", "failure/moved");
        if (how == 2)
            rig.start();
        rig.pass(10 * oneSecond);
        QVERIFY(rig.agreesWithDisk());
        QCOMPARE(rig.listed(Output), (Names{"b", "case"}));
        QVERIFY(rig.losses().empty());
    }

    void collectingIsNoLoss() {
        Rig rig;
        process(rig, {{"a", "1"}, {"b", "2"}});
        rig.remove("output/a");
        rig.remove("output/b");
        rig.drain();
        QVERIFY(rig.losses().empty());
    }

    void emptyingPreserveTakesInTheWholeRun() {
        Rig rig;
        process(rig, {{"a", "1"}, {"b", "2"}, {"c", "3"}, {"d", "4"}});
        rig.remove("preserve/a");
        rig.pass(oneHour);
        for (const char* name : {"preserve/b", "preserve/c", "preserve/d"}) {
            QVERIFY(rig.losses().empty());
            rig.remove(name);
            rig.start();
            rig.pass(oneMinute);
        }
        QCOMPARE(rig.losses().size(), 1U);
        QCOMPARE(rig.losses().at(0).count, 3U);
        must(rig.engine->act(&JobActions::closeLoss, rig.losses().at(0).tick, LossState::Dismissed));
        QVERIFY(rig.losses().empty());
    }

    void wipeIsOneLossWithoutWhatWasCollected() {
        Rig rig;
        process(rig, {{"a", "1"}, {"b", "2"}, {"c", "3"}});
        rig.remove("output/a");
        rig.pass(oneMinute);
        rig.remove("output/b");
        rig.pass(100);
        for (const Folder folder : allFolders) {
            rig.remove(folderName(folder));
            rig.pass(300);
        }
        rig.drain();
        QCOMPARE(rig.losses().size(), 1U);
        QCOMPARE(rig.losses().at(0).count, 5U);
        rig.clock.advance(31 * oneDay);
        rig.pass(2 * oneHour);
        QVERIFY(rig.losses().empty());
    }

    void vanishedFolderIsRememberedAcrossAPause() {
        Rig rig;
        process(rig, {{"a", "1"}});
        rig.engine.reset();
        rig.remove("output");
        rig.settings.enabled = false;
        rig.start();
        rig.settings.enabled = true;
        rig.start();
        rig.drain();
        QCOMPARE(rig.losses().size(), 1U);
    }

    void removalsBeforeTheTreeIsDeletedAreALoss() {
        Rig rig;
        process(rig, {{"a", "1"}, {"b", "2"}});
        rig.remove("output/a");
        rig.pass(100);
        rig.remove("");
        rig.pass(oneSecond);
        QCOMPARE(rig.engine->status().state, State::Offline);
        QCOMPARE(rig.losses().size(), 1U);
    }

    void purgeGoesByTheTimeInTheFolder() {
        Rig rig;
        rig.settings.purgeDays = 7;
        rig.write("failure/kept", "0");
        process(rig, {{"a", "1"}, {"case/x", "2"}});
        rig.clock.advance(5 * oneDay);
        rig.drop({{"b", "3"}});
        must(rig.scratch.fs().setModified(rig.path("input/b"), 1));
        rig.drain();
        rig.clock.advance(3 * oneDay);
        rig.pass(2 * oneHour);
        QCOMPARE(rig.names(Output), Names{"b"});
        QCOMPARE(rig.names(Preserve), Names{"b"});
        QCOMPARE(rig.names(Failure), Names{"kept"});
        QVERIFY(rig.agreesWithDisk() && rig.losses().empty());
    }

    void backlogManyTimesTheLimitDrains_data() {
        QTest::addColumn<int>("logKiB");
        QTest::addColumn<int>("fileKiB");
        QTest::newRow("small logs") << 256 << 300;
        QTest::newRow("the fewest logs") << 2048 << 2000;
    }
    void backlogManyTimesTheLimitDrains() {
        QFETCH(int, logKiB);
        QFETCH(int, fileKiB);
        Rig rig;
        rig.settings.store.usageLimit = 8 * MiB;
        rig.settings.store.logSize = logKiB * KiB;
        rig.settings.processor = ProcessorKind::Compress;
        const Files files = numbered("f", 32'000 / fileKiB, fileKiB * KiB);
        process(rig, files);
        QVERIFY(rig.files(Preserve) == files);
        QCOMPARE(rig.names(Output).size(), files.size());
        QVERIFY(rig.store->contents().usage().diskBytes <= 8 * MiB);
    }

    void commandThatMeetsAFullDiskHasNotFailed() {
        Rig rig;
        if (::mount("scratch", rig.path("output").c_str(), "tmpfs", 0, "size=72m") != 0)
            QSKIP("a small disk can be mounted only by root");
        const auto unmount = qScopeGuard([&] { ::umount2(rig.path("output").c_str(), MNT_DETACH); });
        rig.useShell("mkdir " + rig.scratch.path("tried") + R"( && exec cat /dev/zero >"$INTRAY_OUTPUT"
                     cp "$INTRAY_INPUT" "$INTRAY_OUTPUT")");
        process(rig, {{"a", "1"}});
        rig.pass(oneMinute);
        QVERIFY(rig.scratch.exists("tried"));
        QCOMPARE(rig.names(Output), Names{"a"});
        QCOMPARE(rig.jobs().at(0).attempts, 1U);
    }

    void tooLargeAFileIsHashedAndNeverDiscarded() {
        Rig rig;
        rig.settings.store.usageLimit = 8 * MiB;
        rig.settings.preserve = false;
        process(rig, numbered("large", 1, 2 * MiB + 1));
        QCOMPARE(must(rig.store->history().find(Preserve, "large0")).value().file.keeping, Keeping::HashedOnly);
        QCOMPARE(rig.names(Output), Names{"large0"});
    }

    void whatTheBackupLacksIsPinnedAndThrottles() {
        Rig rig;
        rig.settings.store.usageLimit = 8 * MiB;
        rig.settings.preserve = false;
        rig.settings.processor = ProcessorKind::Command;
        rig.settings.command = {"true"};
        rig.settings.expectOutput = false;
        rig.settings.backup.to = "/backup";
        process(rig, numbered("f", 40, 300 * KiB));
        QCOMPARE(rig.engine->status().problem, Problem::StoreFull);
        QVERIFY(!rig.names(Input).empty());
        for (const Job& job : rig.jobs())
            QVERIFY(must(hasContent(rig.store->contents(), must(rig.store->history().entry(job.trail.front())).file)));
        for (int round = 0; round < 10; ++round) {
            rig.engine->backupReached(rig.store->end().sequence);
            rig.drain();
        }
        QCOMPARE(rig.names(Input), Names{});
        QCOMPARE(rig.engine->status().state, State::Running);
    }

    void lossIsPinned() {
        Rig rig;
        rig.settings.store.usageLimit = 8 * MiB;
        process(rig, {{"lost", "precious"}, {"other", "dropped in time"}});
        rig.remove("preserve/other");
        rig.pass(oneHour);
        rig.remove("preserve/lost");
        process(rig, numbered("f", 60, 300 * KiB));
        QVERIFY(must(rig.store->contents().has(sha256("precious"))));
        QVERIFY(!must(rig.store->contents().has(sha256("dropped in time"))));
    }

    void contentOutlivesItsFileByHistoryDays() {
        Rig rig;
        rig.clock.start = QDateTime::currentMSecsSinceEpoch(); // Logs carry the file system's times.
        rig.settings.preserve = false;
        const Files files = numbered("f", 12, 300 * KiB);
        process(rig, files);
        for (const auto& [name, bytes] : files)
            if (name != "f0")
                rig.remove("output/" + name);
        const auto keptAfter = [&](Millis time, const char* name) {
            rig.drain();
            rig.clock.advance(time);
            rig.drain();
            return must(rig.store->contents().has(sha256(files.at(name))));
        };
        QVERIFY(keptAfter(29 * oneDay, "f1"));
        QVERIFY(!keptAfter(2 * oneDay, "f1"));
        QVERIFY(rig.agreesWithDisk());
    }

    void storeSettingsApplyLive() {
        Rig rig;
        process(rig, numbered("f", 40, 300 * KiB));
        rig.settings.store.usageLimit = 8 * MiB;
        rig.settings.store.logCompression = Compression::Zstd;
        rig.settings.store.indexCompression = Compression::None;
        rig.apply();
        process(rig, {{"text", std::string(MiB, 'x')}});
        const ContentUsage usage = rig.store->contents().usage();
        QVERIFY(usage.diskBytes <= 8 * MiB);
        QVERIFY(usage.logs.back().used < 64 * KiB);
        QCOMPARE(must(rig.store->contents().get(sha256(std::string(MiB, 'x')))).size(), MiB);
    }

    void unreadableFailsAndUnmovableWaits() {
        const OrdinaryUser user;
        Rig rig;
        FileSystem& fs = rig.scratch.fs();
        rig.drop({{"locked", "1"}, {"rigid/x", "2"}, {"good", "3"}});
        must(fs.setMode(rig.path("input/locked"), 0));
        must(fs.setMode(rig.path("input/rigid"), 0555)); // Moving a directory writes in it.
        process(rig, {});
        QCOMPARE(rig.names(Output), Names{"good"});
        QVERIFY(rig.scratch.read("tree/failure/locked_fail").find("Permission denied") != std::string::npos);
        QCOMPARE(rig.engine->status().waiting.at(0).reason, WaitReason::Unmovable);
        const Tick before = rig.tick();
        rig.pass(oneHour);
        QCOMPARE(rig.tick(), before);

        must(fs.setMode(rig.path("input/rigid"), 0755));
        must(fs.setMode(rig.path("failure/locked"), 0600));
        must(rig.engine->act(&JobActions::retry, {1, 2, 3}));
        rig.pass(2 * oneMinute);
        QCOMPARE(rig.names(Output), (Names{"good", "locked", "rigid"}));
    }

    void unwritableOutputBlocksAndLosesNothing() {
        const OrdinaryUser user;
        Rig rig;
        must(rig.scratch.fs().setMode(rig.path("output"), 0555));
        process(rig, {{"a", "1"}});
        QCOMPARE(rig.engine->status().state, State::Blocked);
        QVERIFY(rig.engine->status().detail.english().find("Permission denied") != std::string::npos);
        must(rig.scratch.fs().setMode(rig.path("output"), 0755));
        rig.pass(10 * oneSecond);
        QCOMPARE(rig.files(Output), (Files{{"a", "1"}}));
        QCOMPARE(rig.engine->status().state, State::Running);
    }
};

QTEST_GUILESS_MAIN(KeepingTest)
#include "keeping_test.moc"
