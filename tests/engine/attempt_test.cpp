#include "base/codec.h"
#include "base/errors.h"
#include "base/files.h"
#include "engine/engine_thread.h"
#include "tests/engine/rig.h"

#include "process/machine.h"
#include <QProcess>
#include <QTest>

namespace intray::test {
namespace {

/// Works as another machine would: it takes attempts, and answers when the test says so.
class Elsewhere final : public Processor {
public:
    Result<> check() const override { return {}; }
    bool isExternal() const override { return true; }
    void start(Attempt attempt, Executor&, OnOutcome ended) override {
        taken.emplace(nameOf(attempt.input), std::pair(attempt, std::move(ended)));
    }

    void answer(const Path& name, Outcome outcome) { taken.extract(name).mapped().second(std::move(outcome)); }

    std::map<Path, std::pair<Attempt, OnOutcome>> taken;
};

} // namespace

class AttemptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void attemptsEndByMessageInAnyOrder() {
        Rig rig;
        const auto elsewhere = std::make_shared<Elsewhere>();
        rig.processor = elsewhere;
        rig.settings.workers = 2;
        rig.drop({{"a", "1"}, {"b", "2"}});
        rig.start();
        rig.pass(oneMinute);
        QCOMPARE(elsewhere->taken.size(), 2);
        QCOMPARE(rig.engine->status().working.size(), 2);

        const Path scratch = elsewhere->taken.at("b").first.scratch;
        must(createFile(rig.scratch.fs(), scratch, "made"));
        const JobTrace trace{{"Scans"}, {{"ocr", 40}}, "attic"};
        elsewhere->answer("b", {.products = {{"b.pdf", scratch}}, .trace = trace});
        rig.turn();
        const Files early = rig.files(Folder::Output);
        elsewhere->answer("a", {.verdict = Outcome::Verdict::Failed, .error = errorOf(Cause::CommandTimedOut, 5)});
        rig.drain();
        QCOMPARE(early, (Files{{"b.pdf", "made"}}));

        rig.start();
        const std::vector<Job> jobs = rig.jobs();
        QVERIFY(jobs.at(0).outcome == JobOutcome::Failed && jobs.at(0).cause.is(Cause::CommandTimedOut));
        QCOMPARE(jobs.at(0).error, "the command timed out after 5 s (timeout_s)");
        QVERIFY(jobs.at(1).outcome == JobOutcome::Done && jobs.at(1).trace == trace);
    }

    void runningCommandsNeedNoThreadEach() {
        const std::size_t workers = 40 + std::thread::hardware_concurrency();
        Rig rig;
        rig.settings.workers = static_cast<std::uint32_t>(workers);
        rig.settings.waitMs = 0;
        rig.useShell(fmt::format(R"(echo begun >&2; flock -s '{}' cat "$INTRAY_INPUT")", rig.scratch.path("gate")));
        QProcess keeper;
        keeper.start("flock", {QString::fromStdString(rig.scratch.path("gate")), "sh", "-c", "echo; cat"});
        QVERIFY(keeper.waitForReadyRead());
        for (std::size_t n = 0; n < workers; ++n)
            rig.drop({{std::to_string(n), "text"}});
        const auto threads = [&] { return must(listNames(rig.scratch.fs(), "/proc/self/task")).size(); };
        const std::size_t threadsBefore = threads();

        const SystemClock clock;
        const auto store = must(Store::open(rig.scratch.fs(), {rig.settings.store}));
        Machine machine;
        EngineThread engine(rig.scratch.fs(), clock, *store, machine, rig.settings, false);
        const auto begun = [&] { return std::ranges::count(engine.status().working, "begun", &Working::lastPrinted); };
        QTRY_COMPARE_WITH_TIMEOUT(begun(), workers, oneMinute);
        QVERIFY(threads() - threadsBefore < workers - 25);

        keeper.closeWriteChannel();
        QVERIFY(keeper.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(engine.status().idle, oneMinute);
        QCOMPARE(rig.files(Folder::Output).size(), workers);
    }

    void aReturnedJobOfAnOlderFormatHasItsOutcome() {
        const auto outcomeOf = [](const Job& stored) { return must(decode<Job>(encode(stored))).outcome; };
        QVERIFY(outcomeOf({.phase = Phase::Returned}) == JobOutcome::Done);
        QVERIFY(outcomeOf({.phase = Phase::Returned, .note = Delivery{}}) == JobOutcome::Failed);
        QVERIFY(outcomeOf({.phase = Phase::Failed}) == JobOutcome::Failed);
        QVERIFY(outcomeOf({.phase = Phase::Waiting, .error = "it failed once"}) == JobOutcome::None);
        QCOMPARE(Job{.error = "as 0.1.0 put it"}.failure().english(), "as 0.1.0 put it");
    }
};

} // namespace intray::test

QTEST_GUILESS_MAIN(intray::test::AttemptTest)
#include "attempt_test.moc"
