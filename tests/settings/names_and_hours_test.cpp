#include "settings/command_line.h"
#include "settings/hours.h"
#include "settings/name_filter.h"
#include "settings/name_pattern.h"
#include "settings/settings.h"
#include "tests/support/scratch.h"

#include <QDateTime>
#include <ctime>

using namespace intray;
using namespace intray::test;

namespace {

using Arguments = std::vector<std::string>;

void useZone(const char* zone) {
    qputenv("TZ", zone);
    ::tzset();
}

Millis utc(const QString& time) {
    return QDateTime::fromString(time + 'Z', Qt::ISODateWithMs).toMSecsSinceEpoch();
}

Path expand(std::string_view pattern, std::string_view name) {
    return expandPattern(pattern, {name, utc("2027-03-04T05:06:07.089"), 42});
}

} // namespace

class NamesAndHoursTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void init() { useZone("UTC0"); }

    void patternsExpandEveryCode() {
        QCOMPARE(expand("%F_%Y%M%D-%H%m%s.%l_%J%%.%E", "a.tar.gz"), "a.tar_20270304-050607.089_42%.gz");
        QCOMPARE(expand("%Y/%M/%D/", "a"), "2027/03/04");
        QCOMPARE(expand("", "a"), "");
        QVERIFY(expand("%R", "a") != expand("%R", "a"));
        useZone("JST-9");
        QCOMPARE(expand("%H", "a"), "14");
    }

    void theDefaultPatternKeepsAnyName() {
        for (const Path& name : Arguments{"a", "a.pdf", ".a", "a.", "...", "%F.%E", "caf\xe9.pdf", "two\nlines",
                                          Path(251, 'n').append(".pdf"), Path(255, 'n')})
            QCOMPARE(expand("%F.%E", name), name);
    }

    void aLongNameKeepsWhatThePatternAdds() {
        const Path name = QString(83, u'請').toStdString().append(".pdf");
        QCOMPARE(expand("%F_out.%E.zst", name), QString(81, u'請').toStdString().append("_out.pdf.zst"));
        QCOMPARE(expand("%F.%E.zst", Path(248, 'n').append(".tar.gz")), Path(244, 'n').append(".tar.gz.zst"));
    }

    void noNameLeadsOutOfAFolder() {
        for (const char* name : {"...a", "..a", "a"})
            for (const char* pattern : {"%F/%F", "%E/x", ".%F/x", "..%E"})
                QVERIFY2(isPlainRelative(expand(pattern, name)), pattern);
        for (const char* pattern : {"", ".", "..", "../%F", "a/%F", "%Q", "50%"})
            QVERIFY2(checkNamePattern(pattern).is(ErrorKind::Invalid), pattern);
        for (const char* pattern : {"/", "/a", "a/../..", "a//b", "./a"})
            QVERIFY2(checkSubfolderPattern(pattern).is(ErrorKind::Invalid), pattern);
    }

    void junkIsExcludedByDefault() {
        const NameFilter filter = must(NameFilter::make({}, Settings().exclude));
        for (const char* name : {"._a.pdf", ".stfolder", "THUMBS.DB", "~$a.docx", "a\nb.PART", "caf\xe9.tmp"})
            QVERIFY2(filter.excludes(name), name);
        for (const char* name : {"a.pdf", "Thumbs.dbx", "Thumbs.db\n", "a.part.pdf", "~a", "caf\xe9"})
            QVERIFY2(!filter.excludes(name) && filter.includes(name), name);
    }

    void unfinishedTransfersAreKnownAndExcluded() {
        const NameFilter filter = must(NameFilter::make({}, Settings().exclude));
        for (const char* name :
             {"a.pdf.part", "a.pdf.filepart", "a.pdf.9f3c01ab.partial", "a.mkv.!qB", "a.mkv.!UT", "a.iso.aria2",
              "a.zip.opdownload", "a.zip.download", "~syncthing~a.pdf.tmp", ".syncthing.a.pdf.tmp", ".a.pdf.x7GhQ2",
              ".in.a.pdf.", ".pureftpd-upload.4eefcd05.15", "a.mp4.part-Frag12"})
            QVERIFY2(isUnfinishedTransfer(name) && filter.excludes(name), name);
    }

    void otherLitterIsExcludedButIsNoTransfer() {
        const NameFilter filter = must(NameFilter::make({}, Settings().exclude));
        for (const char* name :
             {"lost+found", "@eaDir", "#recycle", "#snapshot", "$RECYCLE.BIN", "$Recycle.Bin", "@Recycle",
              "System Volume Information", ".~lock.a.odt#", "~$a.docx", "a.txt~", "a.tmp", ".env.backup", ".a.README"})
            QVERIFY2(!isUnfinishedTransfer(name) && filter.excludes(name), name);
    }

    void documentsAreNotTakenForLitter() {
        const NameFilter filter = must(NameFilter::make({}, Settings().exclude));
        for (const char* name : {"partial", "download", "a.partial.pdf", "a.part1.rar", "lost and found", "#1.pdf",
                                 "@home", "Recycle", "Cargo.lock", "jquery.js.download", "snapshot", "thanks~"})
            QVERIFY2(!isUnfinishedTransfer(name) && !filter.excludes(name), name);
    }

    void filtersTakeWildcardsAndExpressions() {
        const NameFilter filter = must(NameFilter::make({"scan-[0-9]?.pdf", "été*", R"(re:^INV\d+)"}, {}));
        for (const char* name : {"Scan-1a.PDF", "ÉTÉ.txt", "e\u0301te\u0301.txt", "INV12.xml"})
            QVERIFY2(filter.includes(name), name);
        for (const char* name : {"scan-aa.pdf", "inv12.xml", "xINV1"})
            QVERIFY2(!filter.includes(name), name);
        for (const char* pattern : {"re:(", "[a", "", "scans/*.pdf"})
            QVERIFY2(NameFilter::make({pattern}, {}).is(ErrorKind::Invalid), pattern);
    }

    void hoursOpen_data() {
        QTest::addColumn<QString>("zone");
        QTest::addColumn<QString>("hours");
        QTest::addColumn<QString>("now");
        QTest::addColumn<QString>("opening");
        const auto row = [](const char* name, const char* zone, const char* hours, const char* now, const char* at) {
            QTest::newRow(name) << zone << hours << QString("2027-%1").arg(now) << QString("2027-%1").arg(at);
        };
        const char* nights = "Mon-Fri 18:00-07:00";
        const char* berlin = "CET-1CEST,M3.5.0,M10.5.0/3";
        row("always", "UTC0", " Always", "01-01T08:00:01", "01-01T08:00:01");
        row("Friday morning", "UTC0", nights, "01-01T07:00:00", "01-01T18:00:00");
        row("Friday's night ends on Saturday", "UTC0", nights, "01-02T06:59:59", "01-02T06:59:59");
        row("Sunday has no night", "UTC0", nights, "01-02T07:00:00", "01-04T18:00:00");
        row("Sunday's night ends on Monday", "UTC0", "sunday 22-2", "01-04T01:00:00", "01-04T01:00:00");
        row("days over the weekend", "UTC0", "Sat-Mon", "01-05T00:00:00", "01-09T00:00:00");
        row("two rules", "UTC0", "Mon–Fri 9:00 – 17:00; Sat, Sun", "01-01T17:00:00", "01-02T00:00:00");
        row("two spans", "UTC0", "08:00-12:00,13:07-24:00", "01-01T12:00:00", "01-01T13:07:00");
        row("clocks go forward", berlin, "07:00-08:00", "03-27T12:00:00", "03-28T05:00:00");
        row("its start is skipped", berlin, "02:30-04:00", "03-27T12:00:00", "03-28T01:00:00");
        row("clocks go back", berlin, "02:10-02:20", "10-31T00:30:00", "10-31T01:10:00");
    }
    void hoursOpen() {
        QFETCH(QString, zone);
        QFETCH(QString, hours);
        QFETCH(QString, now);
        QFETCH(QString, opening);
        useZone(qPrintable(zone));
        QCOMPARE(must(Hours::parse(hours.toStdString())).nextOpening(utc(now)), utc(opening));
    }

    void unclearHoursAreRefused() {
        for (const char* text : {"Mom", "25:00-26:00", "9:60-10:00", "9-9", "24:00-0:00", "18:00", "9-17 Mon-Fri",
                                 "9am-5pm", "Mon-", ";", "T 9-10", "9-170"})
            QVERIFY2(Hours::parse(text).is(ErrorKind::Invalid), text);
    }

    void commandLinesSplitAndJoin() {
        QCOMPARE(must(splitCommandLine(" a  'b c' \"d \\\" \\n\" e\\ f '' {input}")),
                 (Arguments{"a", "b c", "d \" \\n", "e f", "", "{input}"}));
        const Arguments awkward{"sh", "it's", "", "a|b", "\\", "two\nlines", "caf\xe9", "\"$X\""};
        QCOMPARE(must(splitCommandLine(joinCommandLine(awkward))), awkward);
        for (const char* line : {"a 'b", "a \"b", "sort {input} > {output}", "a | b", "a; b"})
            QVERIFY2(splitCommandLine(line).is(ErrorKind::Invalid), line);
    }

    void aNameNeverBecomesCode() {
        for (const char* line : {"sh -c 'cp {input} {output}'", "sh -c {input}", "/bin/bash -o pipefail -ec {input}",
                                 "env A=b nice sh -c -- {input}", "python3 -c 'open({input})'", "perl -e {input}",
                                 "tool '$({input})'", "sh -c 'cat<{input}'"}) {
            const auto checked = checkCommand(must(splitCommandLine(line)));
            QVERIFY2(!checked && checked.error().english().find("INTRAY_INPUT") != std::string::npos, line);
        }
        QVERIFY(!checkCommand({"{input}"}));
        for (const char* line :
             {"cp {input} {output}", "gzip -c {input}", "sh -c 'cp \"$1\" \"$2\"' sh {input} {output}",
              "sh -c 'cat \"$0\"' {input}", "python3 tool.py -c {input}", "sh -e tool.sh {input}",
              "gs -sOutputFile={outdir}/page-%d.png {input}", "perl -pe s/a/b/ {input}"})
            QVERIFY2(checkCommand(must(splitCommandLine(line))), line);
    }
};

QTEST_GUILESS_MAIN(NamesAndHoursTest)
#include "names_and_hours_test.moc"
