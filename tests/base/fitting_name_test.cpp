#include "base/fitting_name.h"

#include <QTest>

using namespace intray;

class FittingNameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachStepGivesUpALittleMore() {
        QCOMPARE(fittedName("Re: what?.pdf", 0), "Re: what?.pdf");
        QCOMPARE(fittedName("Re: what?.pdf", 1), "Re_ what_.pdf");
        QCOMPARE(fittedName("ends.", 1), "ends_");
        QCOMPARE(fittedName("caf\xe9.txt", 1), "caf_.txt");
        QCOMPARE(fittedName("請求書.pdf", 2), "請求書.pdf");
    }

    void aLongNameKeepsItsExtensionAndLeavesRoomForANote() {
        constexpr std::size_t longestEncryptedName = 143;
        const Path fitted = fittedName(Path(200, 'x') + ".tar.gz", 2);
        QVERIFY(fitted.ends_with("x.tar.gz"));
        QVERIFY((twinOf(fitted, 99999) + "_fail").size() <= longestEncryptedName);
    }
};

QTEST_GUILESS_MAIN(FittingNameTest)
#include "fitting_name_test.moc"
