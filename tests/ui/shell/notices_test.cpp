#include "ui/shell/alerts.h"
#include "ui/shell/notices.h"
#include "ui/shell/status_words.h"
#include "ui/shell/tray.h"
#include "ui/text/language.h"

#include <QSignalSpy>
#include <QTest>

using namespace intray;
using namespace intray::ui;

namespace {

constexpr Millis now = 10 * oneDay;

FolderStatus healthy() {
    return {.name = "box",
            .path = "/box",
            .engine = {.state = State::Running, .latest = {.tick = 5}},
            .backup = BackupStatus{.to = "/safe", .tick = 5, .completedAt = now}};
}

} // namespace

class NoticesTest : public QObject {
    Q_OBJECT

    Language language_{"en"};

private Q_SLOTS:
    void aHealthyFolderHasNothingToSay() {
        QVERIFY(Notices::of(healthy(), now).empty());
        QVERIFY(Notices::of({.name = "still opening"}, now).empty());
        QVERIFY(Tray::badgeOf({healthy()}).icon.isEmpty());
        QCOMPARE(StatusWords::backup(healthy(), now).face.tone, Tone::Good);
    }

    void everyProblemHasItsWordsItsCauseAndAFix() {
        std::vector<FolderStatus> troubled;
        for (int problem = 0; problem <= static_cast<int>(Problem::Last); ++problem)
            troubled.emplace_back(healthy()).engine = {.problem = static_cast<Problem>(problem),
                                                       .detail = Message::verbatim("the cause")};
        for (const auto problem :
             {BackupProblem::Away, BackupProblem::Full, BackupProblem::Foreign, BackupProblem::Failed})
            troubled.emplace_back(healthy()).backup =
                BackupStatus{.problem = problem, .detail = Message::verbatim("the cause")};
        troubled.emplace_back(healthy()).warnings = {Message::verbatim("the cause")};
        std::set<QString> titles;
        for (const FolderStatus& status : troubled) {
            const auto notices = Notices::of(status, now);
            QCOMPARE(notices.size(), 1U);
            QCOMPARE(notices.front().detail, "The cause");
            QVERIFY(!notices.front().fixes.empty());
            titles.insert(notices.front().title);
        }
        QCOMPARE(titles.size(), troubled.size());
    }

    void aMissingOrLaggingBackupIsAStandingWarning() {
        FolderStatus status = healthy();
        status.backup->behindSince = now - oneHour;
        QVERIFY(Notices::of(status, now).empty());
        QVERIFY(StatusWords::backup(status, now).face.title.contains("behind"));
        QCOMPARE(Notices::of(status, now + oneDay).at(0).fixes.at(0).kind, Fix::Kind::BackUp);
        status.backup.reset();
        QCOMPARE(Notices::of(status, now).at(0).fixes.at(0).kind, Fix::Kind::ChooseBackup);
    }

    void aBackupThatLacksFilesOrIsDamagedIsNotCalledUpToDate() {
        FolderStatus status = healthy();
        status.backup->problem = BackupProblem::Incomplete;
        status.backup->leftOut = {5, {"input/a", "input/<b>", "input/c", "input/d", "input/e"}};
        QVERIFY(StatusWords::backup(status, now).face.title.startsWith("Backup lacks 5"));
        QCOMPARE(Notices::of(status, now).at(0).detail, "input/a\ninput/<b>\ninput/c\nAnd 2 more.");
        status.backup->problem = BackupProblem::Damaged;
        status.backup->damage = {"the cause"};
        QCOMPARE(StatusWords::backup(status, now).face.tone, Tone::Bad);
        QCOMPARE(Notices::of(status, now).at(0).fixes.at(0).kind, Fix::Kind::BackUp);
    }

    void filesWithNoSecondCopyAreAWarningThatStays() {
        FolderStatus status = healthy();
        status.content = {120, now, true};
        QVERIFY(Notices::of(status, now).empty());
        status.backup.reset();
        QVERIFY(Notices::of(status, now).at(0).detail.contains("T120"));
        QVERIFY(!Notices::of(status, now).at(0).closable);
    }

    void theTrayShowsTheGravestState() {
        FolderStatus paused = healthy();
        paused.engine.state = State::Paused;
        FolderStatus wiped = healthy();
        wiped.losses = {{.tick = 4, .count = 3}};
        QCOMPARE(Tray::badgeOf({healthy(), paused}).icon, "pause");
        QCOMPARE(Tray::badgeOf({paused, wiped}).tone, Tone::Bad);
    }

    void aThousandFailuresAreOneMessage() {
        Alerts alerts;
        QSignalSpy raised(&alerts, &Alerts::raised);
        FolderStatus status = healthy();
        status.engine.latest.total.failed = 7; // From before the start.
        for (int i = 0; i <= 1000; ++i, ++status.engine.latest.total.failed)
            alerts.note(status, now);
        alerts.flush();
        alerts.flush();
        QCOMPARE(raised.size(), 1);
        QVERIFY2(raised.first().at(1).toString().startsWith("box: 1,000 file"),
                 qPrintable(raised.first().at(1).toString()));
    }

    void whatTheUserHasSeenIsNotToldAgain() {
        Alerts alerts;
        QSignalSpy raised(&alerts, &Alerts::raised);
        FolderStatus status = healthy();
        status.losses = {{.tick = 4, .count = 3}};
        alerts.note(status, now);
        alerts.clear();
        alerts.note(status, now);
        alerts.flush();
        QVERIFY(raised.isEmpty());
        status.backup->behindSince = now - 2 * oneDay;
        alerts.note(status, now);
        alerts.flush();
        QCOMPARE(raised.at(0).at(1).toString(), "box: The backup is more than a day behind");
    }
};

QTEST_MAIN(NoticesTest)
#include "notices_test.moc"
