#include "process/core_share.h"

#include <QTest>
#include <atomic>

using namespace intray;

namespace {

struct Asker {
    explicit Asker(CoreShare& share) : member(share, [this] { ++turns; }) {}

    std::atomic<int> turns = 0;
    CoreShare::Member member;
};

} // namespace

class CoreShareTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aFreeCoreGoesToWhoeverHoldsFewest() {
        CoreShare share(2, oneDay);
        Asker busy(share), first(share), second(share);
        CoreShare::Core one = busy.member.take(), two = busy.member.take();
        QVERIFY(one && two);
        QVERIFY(!busy.member.take() && !first.member.take() && !second.member.take());

        one.reset();
        QTRY_COMPARE(first.turns.load(), 1);
        QVERIFY(!busy.member.take());
        one = first.member.take();
        QVERIFY(one);

        one.reset();
        QTRY_COMPARE(second.turns.load(), 1);
        second.member.leaveLine(); // It has nothing to run after all.
        QTRY_COMPARE(busy.turns.load(), 1);
    }

    void longJobsHoldUpNoOtherFolder() {
        CoreShare share(2, 20);
        Asker slow(share), quick(share);
        const CoreShare::Core one = slow.member.take(), two = slow.member.take();
        QTRY_VERIFY(quick.turns > 0 || quick.member.take());
        for (int job = 0; job < 100; ++job)
            QVERIFY(quick.member.take());
    }

    void aFolderThatHasACoreGetsNoneBeyondTheMachines() {
        CoreShare share(1, 1);
        Asker alone(share), other(share);
        const CoreShare::Core core = alone.member.take();
        QVERIFY(!alone.member.take());
        QVERIFY(!other.member.take());
        QTRY_COMPARE(other.turns.load(), 1);
        QCOMPARE(alone.turns.load(), 0);
    }

    void jobsDivideTheCoresBetweenThem() {
        CoreShare share(8);
        Asker one(share);
        one.member.setDemand(1);
        QCOMPARE(one.member.threads(), 8U);
        {
            Asker many(share);
            many.member.setDemand(3);
            QCOMPARE(one.member.threads(), 2U);
            many.member.setDemand(30);
            QCOMPARE(one.member.threads(), 1U);
        }
        QCOMPARE(one.member.threads(), 8U);
    }
};

QTEST_GUILESS_MAIN(CoreShareTest)
#include "core_share_test.moc"
