#include "tests/engine/board.h"

#include <QTest>
#include <csignal>
#include <random>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace intray::test {
namespace {

using enum JobState;

bool aborts(const std::function<void()>& work) {
    const pid_t child = ::fork();
    if (child == 0) {
        const rlimit noCore{};
        ::setrlimit(RLIMIT_CORE, &noCore);
        std::signal(SIGABRT, SIG_DFL);
        ::close(STDERR_FILENO);
        work();
        ::_exit(0);
    }
    int status = 0;
    return ::waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

} // namespace

class JobTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePhaseFollowsFromTheState() {
        const std::map<JobState, Phase> phases{
            {Queued, Phase::Waiting},     {Delayed, Phase::Waiting},  {Changing, Phase::Waiting},
            {Vanished, Phase::Waiting},   {Staged, Phase::Staged},    {Started, Phase::Staged},
            {Running, Phase::Running},    {Attempted, Phase::Staged}, {Returned, Phase::Returned},
            {Published, Phase::Returned}, {Ended, Phase::Done}};
        Board board;
        for (const auto& [state, phase] : phases)
            QCOMPARE(board.add(state).job.phase, phase);
        LiveJob& vanished = board.add(Vanished);
        board.move(vanished, Ended);
        QCOMPARE(vanished.job.phase, Phase::Withdrawn);
    }

    void aWrongStepEndsTheProcess() {
        Board board;
        LiveJob& queued = board.add(Queued);
        LiveJob& started = board.add(Started);
        LiveJob& namesake = board.add(Queued, [&](LiveJob& live) { live.job.name = started.job.name; });
        QVERIFY(!aborts([&] { board.move(queued, Staged); }));
        QVERIFY(aborts([&] { board.move(queued, Returned); }));
        QVERIFY(aborts([&] { board.jobs.transition(queued, Staged); }));     // Its source is still in `input`.
        QVERIFY(aborts([&] { board.jobs.transition(started, Attempted); })); // It has no result.
        QVERIFY(aborts([&] { board.move(namesake, Staged); }));
    }

    void aNameAndAnEndedJobStayUntilTheCommit() {
        Board board;
        board.add(Ended);
        QVERIFY(board.jobs.find(1) != nullptr && board.jobs.stageNames().contains("1"));
        board.jobs.afterCommit();
        QVERIFY(board.jobs.find(1) == nullptr && board.jobs.stageNames().empty());
    }

    void noTwoAttemptsHaveOneId() {
        Board board;
        LiveJob& live = board.add(Staged);
        std::vector<AttemptId> ids;
        for (const JobState next : {Started, Staged, Started, Attempted, Queued, Staged, Started}) {
            board.move(live, next);
            board.jobs.afterCommit();
            if (next == Started) {
                QCOMPARE(std::ranges::count(ids, live.attemptId()), 0);
                QCOMPARE(live.attemptId().claim, live.job.trail.back().born);
                ids.push_back(live.attemptId());
            }
        }
    }

    void theListsAgreeWithTheJobsAfterAnySteps() {
        std::mt19937 random(1);
        Board board;
        for (int step = 0; step < 5000; ++step) {
            if (board.jobs.size() < 12)
                board.add(Queued, [&](LiveJob& live) { live.job.rank = random() % 50; });
            LiveJob* const live = board.jobs.find(board.lastJob - random() % 40);
            const auto next = static_cast<JobState>(random() % jobStateCount);
            if (live == nullptr || !JobTable::allows(live->state(), next))
                continue;
            if (random() % 8 == 0 && live->state() < Returned)
                board.jobs.cancel(*live);
            board.move(*live, next);
            board.jobs.afterCommit();

            std::size_t listed = 0;
            std::set<Path, std::less<>> names;
            for (std::size_t n = 0; n < jobStateCount; ++n)
                for (const LiveJob& each : board.jobs.in(static_cast<JobState>(n))) {
                    QVERIFY(each.state() == static_cast<JobState>(n) && &each == board.jobs.find(each.job.id));
                    ++listed;
                    if (each.state() >= Staged)
                        names.insert(each.job.name);
                }
            QCOMPARE(listed, board.jobs.size());
            QCOMPARE(board.jobs.stageNames(), names);
            QCOMPARE(board.jobs.attemptBytes(), board.jobs.attemptCount());
            QVERIFY(
                std::ranges::is_sorted(board.jobs.in(Queued), {}, [](const LiveJob& each) { return each.job.rank; }));
            QVERIFY(std::ranges::all_of(board.jobs.awaitedCancels(), &LiveJob::isCancelled));
        }
        QVERIFY(board.lastJob > 20);
    }
};

} // namespace intray::test

QTEST_GUILESS_MAIN(intray::test::JobTableTest)
#include "job_table_test.moc"
