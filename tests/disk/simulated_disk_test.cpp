#include "base/files.h"
#include "base/sync_set.h"
#include "tests/disk/simulated_disk.h"
#include "tests/support/scratch.h"

#include <cerrno>

using namespace intray;
using namespace intray::test;

/// The sweep proves only as much as its disk is harsh, and as true to a real one.
class SimulatedDiskTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void init() { disk_ = std::make_unique<SimulatedDisk>(clock_); }

    void bytesAndNamesEachNeedTheirSync() {
        for (const char* path : {"/named", "/whole"})
            VERIFY_OK(createFile(*disk_, path, "bytes"));
        VERIFY_OK(disk_->sync("/whole"));
        VERIFY_OK(disk_->sync("/"));
        VERIFY_OK(createFile(*disk_, "/nameless", "bytes"));
        VERIFY_OK(disk_->sync("/nameless"));
        QCOMPARE(after(Tail::Nothing), (Files{{"named", ""}, {"whole", "bytes"}}));
    }

    void eachFileSystemLosesItsOwnTail() {
        const std::uint64_t lucky = disk_->mount("/lucky");
        disk_->mount("/synced");
        for (const char* path : {"/a", "/lucky/b", "/synced/c"})
            VERIFY_OK(createFile(*disk_, path, "x"));
        QCOMPARE(disk_->rename("/a", "/lucky/a").error().errorNumber, EXDEV);
        VERIFY_OK(disk_->syncVolume("/synced"));
        disk_->cutPower([&](std::uint64_t device) { return device == lucky ? Tail::Everything : Tail::Nothing; }, 0);
        QCOMPARE(filesBelow(*disk_, "/"), (Files{{"lucky/b", "x"}, {"synced/c", "x"}}));
    }

    void renamesSurviveWholeAndInAnyOrder() {
        std::set<Files> outcomes;
        for (unsigned seed = 0; seed < 100; ++seed) {
            init();
            for (const char* name : {"/a", "/b"})
                VERIFY_OK(replaceFile(*disk_, name, name));
            VERIFY_OK(makeDirectories(*disk_, "/d"));
            VERIFY_OK(disk_->rename("/a", "/d/a"));
            VERIFY_OK(disk_->rename("/b", "/d/b"));
            outcomes.insert(after(Tail::Some, seed));
        }
        QCOMPARE(outcomes, (std::set<Files>{{{"a", "/a"}, {"b", "/b"}},
                                            {{"d/a", "/a"}, {"b", "/b"}},
                                            {{"a", "/a"}, {"d/b", "/b"}},
                                            {{"d/a", "/a"}, {"d/b", "/b"}}}));
    }

    void anUnsyncedWriteMayBeTornOrHoled() {
        bool torn = false;
        bool holed = false;
        for (unsigned seed = 0; seed < 50; ++seed) {
            init();
            VERIFY_OK(replaceFile(*disk_, "/log", "head"));
            VERIFY_OK(must(disk_->open("/log", Open::Write))->write(4, std::string(4000, 'x')));
            const std::string left = after(Tail::Some, seed).at("log");
            QVERIFY(left.starts_with("head"));
            torn |= left.size() > 4 && left.size() < 4004;
            holed |= left.find(std::string("\0x", 2)) != left.npos;
        }
        QVERIFY(torn && holed);
    }

    void aSecondSyncDoesNotMendAFailedOne() {
        VERIFY_OK(createFile(*disk_, "/a", "abc"));
        disk_->setReferee([](const Operation&) { return Ruling{Ruling::Effect::Botched, EIO}; });
        QVERIFY(!disk_->sync("/a"));
        disk_->setReferee({});
        VERIFY_OK(disk_->syncVolume("/"));
        QCOMPARE(filesBelow(*disk_, "/"), (Files{{"a", "abc"}}));
        QCOMPARE(after(Tail::Everything), (Files{{"a", std::string(3, '\0')}}));
    }

    void aSyncSetHearsOfAFailureThatANeighbourWasToldFirst() {
        const auto flushAll = [&] {
            SyncSet unsynced;
            for (int file = 0; file < 20; ++file)
                unsynced.addFile("/" + std::to_string(file));
            unsynced.addFile("/gone");
            return unsynced.flush(*disk_);
        };
        for (int file = 0; file < 20; ++file)
            VERIFY_OK(createFile(*disk_, "/" + std::to_string(file), "abc"));
        disk_->setReferee([](const Operation&) { return Ruling{Ruling::Effect::Botched, EIO}; });
        QVERIFY(!disk_->syncVolume("/"));
        disk_->setReferee({});
        const auto first = flushAll();
        QVERIFY(!first);
        QCOMPARE(first.error().errorNumber, EIO);
        VERIFY_OK(flushAll());
    }

    void itAnswersAsARealDiskDoes() {
        const Scratch scratch;
        std::mt19937 random(1);
        const std::array<Path, 6> paths{"a", "b", "a/a", "a/b", "b/a", "a/a/b"};
        for (int step = 0; step < 2000; ++step) {
            const Path& one = paths[random() % paths.size()];
            const Path& other = paths[random() % paths.size()];
            const unsigned kind = isWithin(one, other) || isWithin(other, one) ? random() % 4 : random() % 6;
            const auto errorOn = [&](FileSystem& fs, const Path& root) {
                const Path path = join(root, one);
                const Result<> result = kind == 0   ? createFile(fs, path, std::to_string(step))
                                        : kind == 1 ? fs.makeDirectory(path)
                                        : kind == 2 ? fs.removeFile(path)
                                        : kind == 3 ? fs.removeDirectory(path)
                                                    : fs.rename(path, join(root, other), Replace{kind == 4});
                return result ? std::nullopt : std::optional(result.error().kind);
            };
            QCOMPARE(errorOn(*disk_, "/"), errorOn(scratch.fs(), scratch.path()));
            QCOMPARE(filesBelow(*disk_, "/"), scratch.files(""));
        }
    }

private:
    Files after(Tail tail, unsigned seed = 0) {
        disk_->cutPower([&](std::uint64_t) { return tail; }, seed);
        return filesBelow(*disk_, "/");
    }

    ManualClock clock_;
    std::unique_ptr<SimulatedDisk> disk_;
};

QTEST_GUILESS_MAIN(SimulatedDiskTest)
#include "simulated_disk_test.moc"
