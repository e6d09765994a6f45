#include "base/files.h"
#include "engine/tick/witnessed_clock.h"
#include "tests/engine/rig.h"

using namespace intray;
using namespace intray::test;
using enum Folder;

namespace {

constexpr Millis farOff = 400 * oneDay;

void process(Rig& rig, const Files& files) {
    rig.drop(files);
    if (!rig.engine)
        rig.start();
    rig.drain();
}

} // namespace

/// People who change their minds, clocks that are wrong, and bytes that are not as they were left.
class MisbehaviourTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cancellingAJobWhoseFileLeftAndCameBackLeavesASoundJournal() {
        Rig rig;
        rig.settings.enabled = false;
        rig.start();
        rig.drop({{"a", "1"}});
        must(rig.finish(rig.engine->request({TickRequest::Kind::Record})));
        rig.rename("input/a", "a");
        rig.pass(oneSecond);
        rig.rename("a", "input/a");
        rig.pass(oneSecond);
        must(rig.engine->act(&JobActions::cancel, {rig.jobs().at(0).id}));
        rig.settings.enabled = true;
        rig.apply();
        rig.drain();
        QCOMPARE(rig.names(Failure).size() / 2 + rig.names(Preserve).size(), 1U);
        QCOMPARE(must(rig.store->scrub({})), std::vector<std::string>());
        QVERIFY(rig.agreesWithDisk());
    }

    void aPurgeEndsWithItsSetting() {
        Rig rig;
        rig.settings.purgeDays = 1;
        process(rig, {{"a", "1"}});
        rig.settings.enabled = false;
        rig.apply();
        rig.clock.advance(2 * oneDay);
        rig.pass(2 * oneHour);
        rig.settings.purgeDays = 0;
        rig.settings.enabled = true;
        rig.apply();
        rig.pass(2 * oneHour);
        QCOMPARE(rig.names(Output), Names{"a"});
    }

    void aWrongClockDeletesNothing_data() {
        QTest::addColumn<Millis>("atFirst");
        QTest::addColumn<Millis>("later");
        QTest::addColumn<bool>("restarts");
        QTest::newRow("ahead") << Millis{0} << farOff << false;
        QTest::newRow("ahead at a start") << Millis{0} << farOff << true;
        QTest::newRow("behind, then right") << -farOff << Millis{0} << false;
        QTest::newRow("behind, then right at a start") << -farOff << Millis{0} << true;
    }
    void aWrongClockDeletesNothing() {
        QFETCH(Millis, atFirst);
        QFETCH(Millis, later);
        QFETCH(bool, restarts);
        Rig rig;
        const Millis right = rig.clock.start;
        rig.settings.purgeDays = 10;
        rig.clock.start = right + atFirst;
        process(rig, {{"a", "1"}});
        rig.remove("preserve");
        rig.drain();
        rig.clock.start = right + later;
        if (restarts)
            rig.start();
        rig.pass(2 * oneHour);
        QCOMPARE(rig.names(Output), Names{"a"});
        QCOMPARE(rig.losses().size(), 1U);
    }

    void aTickInTheFutureDoesNotFreezeTime() {
        Rig rig;
        process(rig, {{"a", "1"}});
        rig.clock.start += farOff;
        process(rig, {{"b", "2"}});
        rig.clock.start -= farOff;
        rig.pass(oneMinute);
        process(rig, {{"c", "3"}});
        const Tick third = rig.tick();
        const Millis then = rig.clock.now();
        rig.pass(oneHour);
        process(rig, {{"d", "4"}});
        QVERIFY(must(rig.store->history().latest()).time <= rig.clock.now());
        QCOMPARE(must(rig.store->history().tickAt(then)), third);
    }

    void aGapCountsForAWeekAtMost() {
        ManualClock clock;
        const Millis date = clock.now();
        const JournalEnd last{.sequence = 1, .time = date, .times = {.witnessed = 1000}};
        for (const auto& [gap, counted] : {std::pair(oneHour, oneHour), {farOff, 7 * oneDay}, {-farOff, 0}}) {
            clock.start = date + gap;
            QCOMPARE(WitnessedClock(clock, last).now(), 1000 + counted);
        }
    }

    void historyHoldsTheBytesThatWereProcessed() {
        Rig rig;
        rig.settings.enabled = false;
        rig.start();
        rig.drop({{"a", "old"}});
        must(rig.finish(rig.engine->request({TickRequest::Kind::Record})));
        rig.engine.reset();
        QTest::qSleep(10); // The kernel keeps its times only to a few milliseconds.
        const Stat before = must(rig.scratch.fs().stat(rig.path("input/a")));
        must(openWriter(rig, "input/a")->write(0, "new"));
        must(rig.scratch.fs().setModified(rig.path("input/a"), before.modified));
        rig.settings.enabled = true;
        process(rig, {});
        QCOMPARE(rig.files(Output), (Files{{"a", "new"}}));
        QVERIFY(rig.agreesWithDisk());
    }

    void aFileIsNotLeftToItsDamagedTwin() {
        Rig rig;
        rig.settings.preserve = false;
        rig.useShell(R"(wc -c < "$INTRAY_INPUT")");
        const std::string bytes = seededBytes(4000, 1);
        process(rig, {{"a", bytes}});
        rig.engine.reset();
        rig.store.reset();
        rig.scratch.damage("store", "content-", bytes);
        process(rig, {{"b", bytes}});
        QVERIFY(rig.names(Preserve).empty());
        QVERIFY(must(rig.store->contents().get(sha256(bytes))) == bytes);
        QCOMPARE(must(rig.store->scrub({})), std::vector<std::string>());
    }

    void damageThatWasMetIsMendedFromTheTree() {
        Rig rig;
        const std::string bytes = seededBytes(4000, 1);
        process(rig, {{"a", bytes}});
        rig.engine.reset();
        rig.store.reset();
        rig.scratch.damage("store", "content-", bytes);
        rig.start();
        QVERIFY(rig.store->contents().get(sha256(bytes)).is(ErrorKind::Damaged));
        QCOMPARE(rig.store->contents().damage().size(), 1U);
        rig.pass(oneMinute);
        QVERIFY(rig.store->contents().damage().empty());
        QVERIFY(rig.agreesWithDisk());
    }

    void aCommandCannotSpoilASourceThatTheStoreLacks() {
        Rig rig;
        rig.settings.store.usageLimit = 8 * MiB;
        rig.useShell(R"(echo spoilt > "$INTRAY_INPUT"; echo result)");
        const Files large{{"a", seededBytes(3 * MiB, 1)}};
        process(rig, large);
        QVERIFY(rig.files(Output).empty());
        QVERIFY(rig.files(Failure).at("a") == large.at("a"));
    }

    void overwriteSparesANamesakeThatTheStoreLacks() {
        Rig rig;
        rig.settings.store.usageLimit = 8 * MiB;
        rig.settings.overwrite = true;
        const std::string large = seededBytes(3 * MiB, 1);
        rig.write("output/a", large);
        process(rig, {{"a", "new"}});
        QVERIFY(rig.files(Output) == (Files{{"a", large}, {"a_1", "new"}}));
    }

    void whatAnotherProgramStillDownloadsWaits() {
        Rig rig;
        rig.drop({{"book/one", "1"}, {"book/two.part", "2"}, {"film", "half"}, {"film.aria2", "state"}});
        rig.start();
        rig.pass(oneMinute);
        QVERIFY(rig.names(Output).empty());
        rig.rename("input/book/two.part", "input/book/two");
        rig.remove("input/film.aria2");
        rig.drain();
        QCOMPARE(rig.names(Output), (Names{"book", "film"}));
    }

    void aSteadyConsumersResultsAreNoPartOfALoss() {
        Rig rig;
        rig.settings.waitMs = 0;
        for (int n = 0; n < 20; ++n) {
            process(rig, {{std::to_string(n), "1"}});
            rig.remove("output/" + std::to_string(n));
            rig.pass(200);
        }
        rig.remove("output");
        rig.pass(10 * oneSecond);
        QVERIFY(rig.losses().empty() || rig.losses().at(0).count <= 1);
    }
};

QTEST_GUILESS_MAIN(MisbehaviourTest)
#include "misbehaviour_test.moc"
