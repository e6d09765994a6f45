#include "tests/engine/board.h"

#include <QTest>
#include <random>

namespace intray::test {
namespace {

using enum JobState;
using Arrange = std::function<void(Board&)>;

constexpr Millis now = Board::now;
constexpr std::uint64_t freeBytes = GiB;
const Trouble diskError{Problem::DiskError};

auto sized(std::uint64_t size) {
    return [size](LiveJob& live) { live.job.size = size; };
}

auto troubled(Problem problem, std::uint32_t setbacks) {
    return [=](LiveJob& live) {
        live.trouble = {problem};
        live.setbacks = setbacks;
        live.dueAt = now + oneMinute;
    };
}

void addQueued(Board& board, int count) {
    while (count-- > 0)
        board.add(Queued);
}

void beStrict(Board& board, std::uint64_t backedUp, Millis awaitedFor) {
    board.conditions.strictBackup = "/backup";
    board.conditions.backedUp = backedUp;
    board.conditions.backupAwaitedSince = now - awaitedFor;
}

Board randomBoard(std::mt19937& random) {
    const auto oneIn = [&](unsigned n) { return random() % n == 0; };
    Board board;
    board.conditions = {.paused = oneIn(8),
                        .workers = static_cast<std::uint32_t>(1 + random() % 4),
                        .batchSize = static_cast<std::uint32_t>(oneIn(3) ? 1 + random() % 6 : 0),
                        .runsCommands = oneIn(2),
                        .opensAt = oneIn(10) ? now : 0,
                        .processor = oneIn(10) ? diskError : Trouble{}};
    if (oneIn(3))
        beStrict(board, random() % 12, oneIn(2) ? 0 : oneMinute);
    for (std::size_t left = random() % 12; left > 0; --left) {
        const JobState state = oneIn(2) ? Queued : static_cast<JobState>(1 + random() % (jobStateCount - 2));
        board.add(state, [&](LiveJob& live) {
            live.job.rank = random() % 20;
            live.job.size = random() % (oneIn(4) ? 2 * freeBytes : MiB);
            if (state == Queued && oneIn(3))
                live.job.name = std::to_string(1 + random() % live.job.id);
        });
    }
    return board;
}

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void claims_data() {
        QTest::addColumn<Arrange>("arrange");
        QTest::addColumn<Ids>("claimed");
        const auto row = [](const char* name, const Ids& claimed, const Arrange& arrange) {
            QTest::newRow(name) << arrange << claimed;
        };
        row("by rank", {2, 1}, [](Board& b) {
            b.add(Queued);
            b.add(Queued, [](LiveJob& live) { live.job.rank = -1; });
        });
        row("only what is queued", {4}, [](Board& b) {
            for (const JobState state : {Delayed, Changing, Vanished, Queued})
                b.add(state);
        });
        row("one command for each worker at first", {1, 2}, [](Board& b) {
            b.conditions = {.workers = 2, .runsCommands = true};
            addQueued(b, 5);
        });
        row("more of quick commands", {1, 2, 3}, [](Board& b) {
            b.conditions = {.runsCommands = true, .meanAttemptMs = 60};
            addQueued(b, 5);
        });
        row("batch_size counts all in stage", {3}, [](Board& b) {
            b.conditions.batchSize = 3;
            b.add(Running);
            b.add(Attempted);
            addQueued(b, 2);
        });
        row("a job with a setback gives up its place", {2}, [](Board& b) {
            b.conditions.runsCommands = true;
            b.add(Staged, troubled(Problem::DiskError, 1));
            b.add(Queued);
        });
        row("but not for a missing program", {}, [](Board& b) {
            b.add(Staged, troubled(Problem::MissingProgram, 0));
            b.add(Queued);
        });
        row("nothing outside hours", {}, [](Board& b) {
            b.conditions.opensAt = now;
            b.add(Queued);
        });
        row("nothing passes what this tick noted", {1}, [](Board& b) {
            b.add(Queued);
            b.add(Queued, [](LiveJob& live) { live.moveTo({{.id = {Folder::Input, true, Board::tick}}}); });
            b.add(Queued);
        });
        row("nothing that a strict backup lacks", {1}, [](Board& b) {
            beStrict(b, 1, 0);
            addQueued(b, 2);
        });
        row("one of a name", {2, 5}, [](Board& b) {
            b.add(Published);
            b.add(Queued);
            for (const char* name : {"1", "2", "5"})
                b.add(Queued, [&](LiveJob& live) { live.job.name = name; });
        });
        row("small files pass one that does not fit", {2}, [](Board& b) {
            b.add(Queued, sized(freeBytes));
            b.add(Queued);
        });
        row("large files only as workers need them", {1, 2}, [](Board& b) {
            b.conditions.workers = 2;
            for (int n = 0; n < 3; ++n)
                b.add(Queued, sized(200 * MiB));
        });
    }

    void claims() {
        QFETCH(Arrange, arrange);
        Board board;
        arrange(board);
        QTEST(board.scheduler().toClaim(Board::tick, freeBytes).jobs, "claimed");
    }

    void turnsAndIdleness_data() {
        QTest::addColumn<Arrange>("arrange");
        QTest::addColumn<Backlog>("backlog");
        QTest::addColumn<Millis>("next");
        QTest::addColumn<bool>("idle");
        const auto row = [](
                             const char* name, Millis next, bool idle, const Backlog& backlog,
                             const Arrange& arrange = [](Board&) {}) {
            QTest::newRow(name) << arrange << backlog << next << idle;
        };
        row("nothing to do", never, true, {});
        row("a poll is no work", now + 5, true, {.othersDueAt = now + 5});
        row("after a commit", 0, false, {.progressed = true});
        row("while resting", now + 7, false, {.progressed = true, .restsUntil = now + 7});
        row("files are coming", never, false, {.filesComing = true});
        row("changes, with a worker free", 0, false, {.hasChanges = true});
        row("changes, with busy workers", now + 30, false,
            {.wantsWork = false, .hasChanges = true, .lastTickAt = now - 10});
        row("changes while paused", never, true, {.hasChanges = true}, [](Board& b) { b.conditions.paused = true; });
        row("an attempt while paused", now + 250, false, {}, [](Board& b) {
            b.conditions.paused = true;
            b.add(Running);
        });
        row("renames to sync", 0, false, {}, [](Board& b) { b.add(Published); });
        row("a source has left", 0, false, {}, [](Board& b) { b.add(Vanished); });
        row("a delay", now + oneSecond, false, {}, [](Board& b) { b.add(Delayed); });
        row("a file that cannot be moved", now + oneMinute, true, {},
            [](Board& b) { b.add(Delayed, troubled(Problem::DiskError, 1)); });
        row("a first setback", now + oneMinute, false, {},
            [](Board& b) { b.add(Staged, troubled(Problem::DiskError, 1)); });
        row("a second setback", now + oneMinute, true, {},
            [](Board& b) { b.add(Staged, troubled(Problem::DiskError, 2)); });
        row("no room", never, true, {}, [](Board& b) {
            b.conditions.space = {Problem::DiskFull};
            b.add(Queued);
        });
        row("the next folder is away", never, true, {}, [](Board& b) {
            b.conditions.destination = {Problem::NextFolderAway};
            b.add(Attempted);
        });
        row("a strict backup is on its way", now + 1500, false, {}, [](Board& b) {
            beStrict(b, 0, 500);
            b.add(Returned);
        });
        row("a strict backup does not move", never, true, {}, [](Board& b) {
            beStrict(b, 0, oneMinute);
            b.add(Returned);
        });
    }

    void turnsAndIdleness() {
        QFETCH(Arrange, arrange);
        QFETCH(Backlog, backlog);
        Board board;
        arrange(board);
        QTEST(board.scheduler().nextTurn(backlog), "next");
        QTEST(board.scheduler().isIdle(backlog), "idle");
    }

    void aCancelledJobPassesEveryObstacle() {
        Board board;
        board.conditions = {.opensAt = now, .processor = diskError};
        for (const JobState state : {Queued, Delayed, Changing, Vanished, Staged})
            board.jobs.cancel(board.add(state));
        board.add(Staged);
        QCOMPARE(board.scheduler().cancelledToClaim(Board::tick), (Ids{1, 2, 3}));
        QCOMPARE(board.scheduler().toStart(true), Ids{5});
    }

    void jobsArePublishedInTheOrderOfTheirReturn() {
        Board board;
        beStrict(board, 2, oneMinute);
        for (const std::uint64_t sequence : {2, 3, 1})
            board.add(Returned, [&](LiveJob& live) { live.sequence = sequence; });
        QCOMPARE(board.scheduler().toPublish(), Ids{1});
        board.move(board.jobs.at(1), Published);
        QCOMPARE(board.scheduler().trouble().problem, Problem::BackupAwaited);
    }

    void anyClaimsAreSafeAndLeaveNothingToClaim() {
        std::mt19937 random(1);
        std::size_t claimed = 0;
        for (int round = 0; round < 2000; ++round) {
            Board board = randomBoard(random);
            const Conditions& conditions = board.conditions;
            const Ids claims = board.scheduler().toClaim(Board::tick, freeBytes).jobs;
            QVERIFY(claims.size() <= board.scheduler().freePlaces());
            QVERIFY(std::ranges::is_sorted(claims, {}, [&](JobId id) { return board.jobs.at(id).job.rank; }));
            for (const JobId id : claims) {
                LiveJob& live = board.jobs.at(id);
                QVERIFY(live.state() == Queued && conditions.mayStart() && conditions.isBackedUp(live.sequence));
                QVERIFY(live.job.size < freeBytes && !board.jobs.stageNames().contains(live.job.name));
                board.move(live, Staged);
                board.move(live, Started);
            }
            QCOMPARE(board.scheduler().toClaim(Board::tick, freeBytes).jobs, Ids{});
            claimed += claims.size();
        }
        QVERIFY(claimed > 1000);
    }

    void anIdleEngineHasNothingLeftThatItCouldDo() {
        std::mt19937 random(2);
        int idle = 0;
        for (int round = 0; round < 5000; ++round) {
            Board board = randomBoard(random);
            // As a turn does.
            for (const JobId id : board.scheduler().toPublish())
                board.move(board.jobs.at(id), Published);
            for (const JobId id : board.scheduler().toStart(true))
                board.move(board.jobs.at(id), Started);
            if (board.conditions.paused || !board.scheduler().isIdle({}))
                continue;
            ++idle;
            QVERIFY(board.scheduler().nextTurn({}) > now);
            QVERIFY(board.scheduler().trouble() || board.scheduler().toClaim(Board::tick, freeBytes).jobs.empty());
        }
        QVERIFY(idle > 200);
    }
};

} // namespace intray::test

QTEST_GUILESS_MAIN(intray::test::SchedulerTest)
#include "scheduler_test.moc"
