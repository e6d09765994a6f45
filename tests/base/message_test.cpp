#include "base/codec.h"
#include "base/errors.h"

#include <QTest>
#include <cerrno>

namespace intray::test {
namespace {

/// A message as another version, or a forger, may have stored it.
struct StoredMessage {
    struct Part {
        std::string cause, text;
        INTRAY_FIELDS(cause, text)
    };
    std::vector<Part> parts;
    INTRAY_FIELDS(parts)
};

Message decoded(std::vector<StoredMessage::Part> parts) {
    return *decode<Message>(encode(StoredMessage{std::move(parts)}));
}

} // namespace

class MessageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anErrorKeepsItsCauseAndItsArguments() {
        const Error inner = systemError(Cause::CannotOpen, "/a %2", ENOENT);
        const Error outer = errorOf(Cause::TreeAway, "/t", inner);
        QVERIFY(inner.kind == ErrorKind::NotFound && inner.isFromSystem());
        QVERIFY(outer.is(Cause::TreeAway) && !outer.is(Cause::CannotOpen) && !outer.isFromSystem());
        QCOMPARE(outer.english(), "the tree /t is away: cannot open /a %2: No such file or directory");
        QVERIFY(*decode<Message>(encode(outer.message)) == outer.message);
    }

    void aTranslationMayReorderTheArguments() {
        const auto reversed = [](const char*) { return std::string("%2 <- %1 %3"); };
        QCOMPARE(messageOf(Cause::About, "a", 2).worded(reversed), "2 <- a %3");
        QCOMPARE(messageOf(Cause::About, "", Message()).english(), ": ");
    }

    void everyWordingNamesEachArgumentOnce() {
        for (const CauseFacts& cause : causeTable)
            for (std::size_t number = 1; number <= cause.arguments; ++number)
                QVERIFY2(QString(cause.wording).count(QString("%%1").arg(number)) == 1, cause.wording);
    }

    void aStoredMessageIsWordedOnlyIfItIsWhole() {
        QCOMPARE(decoded({{"CommandExited"}, {"Verbatim", "3"}}).english(), "the command exited with status 3");
        QVERIFY(!decoded({{"CommandExited"}}).canBeWorded());
        QVERIFY(!decoded({{"JobCancelled"}, {"Verbatim", "3"}}).canBeWorded());
        QVERIFY(!decoded({{"OfALaterVersion"}}).canBeWorded());

        std::vector<StoredMessage::Part> nested(1'000'000, {"CommandExited"});
        nested.push_back({"Verbatim", "3"});
        QCOMPARE(decoded(nested).english(), "");
    }
};

} // namespace intray::test

QTEST_GUILESS_MAIN(intray::test::MessageTest)
#include "message_test.moc"
