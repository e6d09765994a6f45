#include "base/files.h"
#include "store/file_content.h"
#include "store/store.h"
#include "store/store_directory.h"
#include "tests/support/scratch.h"

#include <QTest>
#include <random>

using namespace intray;
using namespace intray::test;

namespace {

struct Bench {
    Scratch scratch;
    StoreSettings settings{.directory = scratch.path("store"), .sync = true, .logSize = 64 * KiB};
    std::unique_ptr<Store> store;

    Bench() {
        must(createStore(scratch.fs(), settings.directory, "0123456789abcdef"));
        reopen();
    }

    void reopen() {
        store.reset();
        store = must(Store::open(scratch.fs(), {settings}));
    }

    void rebuild() {
        store.reset();
        must(removeTree(scratch.fs(), join(settings.directory, "index")));
        reopen();
    }

    void addJob(JobId id, const Path& name, Phase phase = Phase::Waiting) const {
        Commit commit{.jobs = {{.id = id, .name = name, .phase = phase}}};
        must(store->commit(commit));
    }

    /// Changes the first byte of some text in a log.
    void spoil(const Path& log, std::string_view text) const {
        std::string bytes = scratch.read("store/" + log);
        bytes.at(bytes.find(text)) ^= 1;
        scratch.write("store/" + log, bytes);
    }
};

/// Commits random ticks to `output`, and returns what it held at each.
std::vector<std::set<Path>> randomHistory(Store& store, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<Entry> living;
    std::vector<std::set<Path>> columns(1);
    for (Tick tick = 1; tick <= 150; ++tick) {
        Commit commit;
        std::ranges::shuffle(living, random);
        for (std::size_t deaths = random() % 9 == 0 ? living.size() : random() % 4; deaths > 0 && !living.empty();
             --deaths) {
            commit.removed.push_back({living.back().id, Fate::Taken, living.back().path});
            living.pop_back();
        }
        const auto births = static_cast<std::uint32_t>(random() % 10 == 0 ? 70 : random() % 4);
        for (std::uint32_t n = 0; n < births; ++n)
            commit.added.push_back(
                living.emplace_back(Entry{{Folder::Output, true, tick, n}, std::to_string(random())}));
        commit.tick = TickSummary{tick, static_cast<Millis>(tick) * 10};
        commit.tick->folders[indexOf(Folder::Output)].count = living.size();
        must(store.commit(commit));
        std::set<Path>& column = columns.emplace_back();
        for (const Entry& entry : living)
            column.insert(entry.path);
    }
    return columns;
}

std::set<Path> inPages(const History& history, Tick tick) {
    constexpr std::uint64_t size = 17;
    std::set<Path> found;
    for (std::uint64_t offset = 0; found.size() == offset; offset += size)
        for (const Entry& entry : must(history.page(Folder::Output, tick, offset, size)))
            found.insert(entry.path);
    return found;
}

/// Returns the journal as it was after the first.
std::string addTwoJobsAndClose(Bench& bench) {
    bench.addJob(1, "first");
    bench.store.reset();
    std::string before = bench.scratch.read("store/journal-000001.log");
    bench.reopen();
    bench.addJob(2, "second");
    bench.store.reset();
    return before;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTickIsAsItWasAlsoAfterARebuild() {
        for (const unsigned seed : {1U, 2U, 3U}) {
            Bench bench;
            bench.settings.sync = false;
            bench.reopen();
            const auto columns = randomHistory(*bench.store, seed);
            for (int pass = 0; pass < 2; ++pass, bench.rebuild())
                for (Tick tick = 0; tick < columns.size(); ++tick) {
                    QCOMPARE(inPages(bench.store->history(), tick), columns[tick]);
                    QCOMPARE(must(bench.store->history().tickAt(static_cast<Millis>(tick) * 10 + 5)), tick);
                }
        }
    }

    void jobsAreFoundByNameAndPhase() {
        Bench bench;
        bench.addJob(1, "Invoice-1");
        bench.addJob(2, "old invoice");
        bench.addJob(3, "letter");
        bench.addJob(2, "old invoice", Phase::Failed);
        const auto ids = [&](JobQuery query) {
            std::vector<JobId> found;
            query.limit = 1;
            do {
                const JobPage page = must(bench.store->history().jobs().page(query));
                for (const Job& job : page.jobs)
                    found.push_back(job.id);
                query.cursor = page.next;
            } while (!query.cursor.empty());
            return found;
        };
        using Ids = std::vector<JobId>;
        QCOMPARE(ids({.newestFirst = true}), (Ids{3, 2, 1}));
        QCOMPARE(ids({.text = "INVOICE"}), (Ids{1, 2}));
        QCOMPARE(ids({.text = "inv", .prefix = true}), Ids{1});
        QCOMPARE(ids({.phase = Phase::Failed}), Ids{2});
        QCOMPARE(must(bench.store->history().jobs().unfinished()).size(), 2U);
    }

    void contentIsKeptOnce_data() {
        QTest::addColumn<int>("codec");
        QTest::newRow("none") << 0;
        QTest::newRow("snappy") << 1;
        QTest::newRow("zstd") << 2;
    }
    void contentIsKeptOnce() {
        QFETCH(int, codec);
        Bench bench;
        bench.settings.logCompression = static_cast<Compression>(codec);
        bench.reopen();
        const std::string bytes = seededBytes(chunkSize, 1) + std::string(chunkSize + 5, 'x');
        bench.scratch.write("file", bytes);
        const auto file = must(bench.scratch.fs().open(bench.scratch.path("file"), Open::Read));
        const auto keep = [&](const Hash& hash, std::string_view blob) {
            return bench.store->contents().put(hash, blob);
        };
        const FileState state{.size = bytes.size(), .mode = 0640, .hash = must(digestFile(*file, bytes.size(), keep))};
        const auto logs = bench.store->contents().usage().logs;
        must(digestFile(*file, bytes.size(), keep));
        QCOMPARE(bench.store->contents().usage().logs.size(), logs.size());
        QCOMPARE(bench.store->contents().usage().logs.back().used, logs.back().used);
        must(bench.store->append({}));
        bench.rebuild();
        must(writeContent(bench.scratch.fs(), bench.store->contents(), state, bench.scratch.path("copy")));
        QVERIFY(bench.scratch.read("copy") == bytes);
    }

    void tornTailIsDropped() {
        Bench bench;
        const std::string before = addTwoJobsAndClose(bench);
        const std::string after = bench.scratch.read("store/journal-000001.log");
        bench.scratch.write("store/journal-000001.log", before + after.substr(before.size(), 30));
        must(removeTree(bench.scratch.fs(), bench.scratch.path("store/index"))); // It never knows of a torn commit.
        bench.reopen();
        QCOMPARE(bench.store->end().sequence, 1U);
        QVERIFY(bench.store->damage().empty());
        QVERIFY(bench.store->history().jobs().find(2).is(ErrorKind::NotFound));
    }

    void damageIsReportedAndTheRestRead() {
        Bench bench;
        must(bench.store->contents().put(sha256("some bytes"), "some bytes"));
        bench.addJob(1, "first");
        bench.addJob(2, "second");
        bench.addJob(3, "third");
        bench.store.reset();
        bench.spoil("journal-000001.log", "second");
        bench.spoil("content-000001.log", "some bytes");
        bench.rebuild();
        QVERIFY(bench.store->damage().at(0).find("journal-000001.log") != std::string::npos);
        QCOMPARE(must(bench.store->history().jobs().find(3)).name, "third");
        QVERIFY(bench.store->contents().get(sha256("some bytes")).is(ErrorKind::Damaged));
        QCOMPARE(must(bench.store->scrub({})).size(), 3U); // The gap in the journal counts too.
    }

    void aJournalThatIsGoneIsNoNewStore_data() {
        QTest::addColumn<bool>("emptied");
        QTest::addColumn<bool>("indexGone");
        QTest::newRow("missing") << false << false;
        QTest::newRow("emptied") << true << false;
        QTest::newRow("emptied, with no index") << true << true;
    }
    void aJournalThatIsGoneIsNoNewStore() {
        QFETCH(bool, emptied);
        QFETCH(bool, indexGone);
        Bench bench;
        must(bench.store->contents().put(sha256("some bytes"), "some bytes"));
        bench.addJob(1, "first");
        bench.store.reset();
        FileSystem& fs = bench.scratch.fs();
        must(fs.removeFile(bench.scratch.path("store/journal-000001.log")));
        if (emptied)
            bench.scratch.write("store/journal-000001.log", "");
        if (indexGone)
            must(removeTree(fs, bench.scratch.path("store/index")));
        for (int opening = 0; opening < 2; ++opening)
            QVERIFY(Store::open(fs, {{.directory = bench.scratch.path("store")}}).is(ErrorKind::Damaged));
    }

    void aJournalThatLostItsEndIsReported() {
        Bench bench;
        const std::string before = addTwoJobsAndClose(bench);
        bench.scratch.write("store/journal-000001.log", before);
        bench.reopen();
        bench.reopen();
        QVERIFY(bench.store->damage().at(0).find("has lost its end") != std::string::npos);
    }

    void aCommitThatCouldNotBeReadAgainIsRefused() {
        Bench bench;
        Commit commit{.time = 1, .jobs = {{.id = 1, .name = "a", .phase = static_cast<Phase>(99)}}};
        QVERIFY(bench.store->commit(commit).is(ErrorKind::Invalid));
        bench.addJob(1, "first");
        bench.rebuild();
        QVERIFY(bench.store->damage().empty());
    }

    void damagedIndexIsRebuilt() {
        Bench bench;
        bench.addJob(1, "first");
        bench.store.reset();
        bench.scratch.write("store/index/CURRENT", "nonsense");
        bench.reopen();
        QCOMPARE(must(bench.store->history().jobs().find(1)).name, "first");
    }

    void isPrivateAndHasOneOwner() {
        const Bench bench;
        QCOMPARE(must(bench.scratch.fs().stat(bench.settings.directory)).mode & 077, 0U);
        QVERIFY(Store::open(bench.scratch.fs(), {bench.settings}).is(ErrorKind::Busy));
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
