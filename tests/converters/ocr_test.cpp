#include "tests/converters/conversion.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using intray::test::Conversion;

namespace {

const QString sentence = "Garden invoice for seven apple trees Please pay within thirty days";

/// Shell functions. `draw` makes a page of 400 by 200 points that shows the sentence.
const QString tools = R"(
ps() { out=$1 code=$2; shift 2; gs -q -dDEVICEWIDTHPOINTS=400 -dDEVICEHEIGHTPOINTS=200 -sDEVICE=pdfwrite \
    -dAutoRotatePages=/None "$@" -o "$out" -c "$code"; }
draw() { out=$1; shift; ps "$out" '/Helvetica 18 selectfont 40 150 moveto (Garden invoice for seven apple trees) show
    40 120 moveto (Please pay within thirty days) show showpage' "$@"; }
edit() { qpdf --qdf --stream-data=preserve --normalize-content=n "$1" - | LC_ALL=C sed "$2" | fix-qdf > "$3"; }
shorten() { head -c $(($(wc -c < "$1") * 7 / 10)) "$1" > in; }
garble() { cp "$1" in; head -c 300 /dev/zero | tr '\0' '\377' |
    dd of=in bs=1 seek=$(($(wc -c < in) / 2)) conv=notrunc status=none; }
sign() { pdfsig -nssdir sql:nss -add-signature -nick me "$1" in; }
)";

} // namespace

class OcrTest : public QObject {
    Q_OBJECT

    Conversion ocr_{"ocr", {{"languages", QJsonArray{"eng"}}, {"rotate", true}}};

    QString shell(const QString& script, const QStringList& arguments = {}) {
        return ocr_.shell(tools + script, arguments);
    }
    /// The script makes the file "in". The result, if any, becomes "out".
    Conversion::Answer convert(const QString& script, const QJsonObject& options = {}, int threads = 1) {
        shell("rm -f in out\n" + script);
        const auto answer = ocr_.convert("in", "in.pdf", options, threads);
        if (answer.ok)
            shell("cp \"$1\" out", {answer.result});
        return answer;
    }
    QString text() { return shell("pdftotext out -").simplified(); }
    QString info(const QString& key) { return shell("pdfinfo out | sed -n \"s/^$1: *//p\"", {key}); }
    bool isUnchanged() { return shell("cmp -s in out && echo same || true") == "same"; }
    QString looksOf(const QString& file) { return shell("pdftoppm -r 50 \"$1\" | md5sum", {file}); }
    QPointF placeOf(const QString& word, const QString& file) {
        const auto box = QRegularExpression("xMin=\"(.*)\" yMin=\"(.*)\" xMax=\"(.*)\" yMax=\"(.*)\">" + word)
                             .match(shell("pdftotext -cropbox -bbox \"$1\" -", {file}));
        return QPointF(box.captured(1).toDouble() + box.captured(3).toDouble(),
                       box.captured(2).toDouble() + box.captured(4).toDouble()) /
               2;
    }

private Q_SLOTS:
    void initTestCase() {
        shell(R"(draw text.pdf; draw scan.pdf -sDEVICE=pdfimage8 -r200; draw scan.png -sDEVICE=pnggray -r200
            draw scan.jpg -sDEVICE=jpeggray -r200; draw fax.tif -sDEVICE=tiffg4 -r200 -dAdjustWidth=0 -dMaxStripSize=0
            draw jpeg.pdf -sDEVICE=pdfimage24 -sCompression=JPEG -r200
            ps stamp.pdf '/Helvetica 10 selectfont 20 20 moveto (Received) show showpage'
            ps blank.pdf showpage -sDEVICE=pdfimage8 -r100
            mkdir nss; certutil -N -d sql:nss --empty-password
            certutil -S -d sql:nss -n me -s CN=Test -x -t CT,C,C -z scan.png 2>&1)");
    }

    void readsAPictureAtItsOwnSize_data() {
        QTest::addColumn<QString>("script");
        const QString clear = "convert scan.png -negate -background black -alpha shape ";
        QTest::newRow("JPEG") << "cp scan.jpg in";
        QTest::newRow("CMYK JPEG") << "convert scan.png -colorspace CMYK jpg:in";
        QTest::newRow("padded JPEG") << "(head -c 20 scan.jpg; printf '\\0\\0\\0'; tail -c +21 scan.jpg) > in";
        QTest::newRow("JPEG turned by EXIF")
            << R"(convert scan.png -rotate 270 side.jpg; (head -c 20 side.jpg; printf '\377\341\0\42Exif\0\0MM\0*\0\0\0\10'
                  printf '\0\1\1\22\0\3\0\0\0\1\0\6\0\0\0\0\0\0'; tail -c +21 side.jpg) > in)";
        QTest::newRow("PNG") << "cp scan.png in";
        QTest::newRow("16-bit PNG") << "convert scan.png png48:in";
        QTest::newRow("palette PNG") << "convert scan.png +level-colors navy,ivory png8:in";
        QTest::newRow("interlaced PNG") << "convert scan.png -interlace PNG png:in";
        QTest::newRow("clear PNG") << clear + "png32:in";
        QTest::newRow("clear grey PNG") << clear + "-define png:color-type=4 png:in";
        QTest::newRow("clear palette PNG") << clear + "png8:in";
        QTest::newRow("fax") << "draw in -sDEVICE=tiffg3 -r204x98 -dAdjustWidth=0";
        QTest::newRow("16-bit TIFF") << "convert scan.png -depth 16 -compress zip tif:in";
        QTest::newRow("CMYK TIFF") << "convert scan.png -colorspace CMYK tif:in";
        QTest::newRow("tiled JPEG TIFF") << "convert scan.png -compress jpeg -define tiff:tile-geometry=128x128 tif:in";
        QTest::newRow("clear TIFF") << clear + "-type TrueColorAlpha -depth 8 tif:in";
        QTest::newRow("clear grey TIFF") << clear + "-type GrayscaleAlpha -depth 8 tif:in";
        QTest::newRow("mirrored TIFF") << "convert scan.png -transverse +repage -orient right-bottom -depth 8 tif:in";
        QTest::newRow("BMP") << "convert scan.png -type TrueColor bmp3:in";
        QTest::newRow("GIF, taken as 300 dpi") << clear + "-resize 150% gif:in";
        QTest::newRow("WebP, taken as 300 dpi") << "convert scan.png -resize 150% webp:in";
        QTest::newRow("photo that claims 72 dpi")
            << "convert scan.png -resize 150% -units PixelsPerInch -density 72 jpg:in";
    }
    void readsAPictureAtItsOwnSize() {
        QFETCH(QString, script);
        QCOMPARE(convert(script).error, "");
        QCOMPARE(text(), sentence);
        const QStringList size = info("Page size").split(' ');
        QVERIFY2(qAbs(size[0].toDouble() - 400) < 5 && qAbs(size[2].toDouble() - 200) < 5, qPrintable(size.join(' ')));
        QCOMPARE(info("Page rot"), "0");
        QVERIFY(shell("pdftoppm -r 10 -gray out | convert - -format '%[fx:mean]' info:").toDouble() > 0.85);
    }

    void keepsTheBytesOfJpegAndGroup4() {
        QVERIFY(convert("cp scan.jpg in").ok);
        shell("pdfimages -all out kept; cmp kept-000.jpg scan.jpg");
        QVERIFY(convert("cp fax.tif in").ok);
        shell("pdfimages -all out kept; tail -c $(wc -c < kept-000.ccitt) fax.tif | cmp - kept-000.ccitt");
    }

    void laysWordsWhereTheyAreSeen_data() {
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("scan");
        for (const char* scan : {"scan.pdf", "jpeg.pdf"}) {
            QTest::addRow("plain %s", scan) << "" << scan;
            QTest::addRow("UserUnit %s", scan) << "/UserUnit 3" << scan;
            QTest::addRow("offset %s", scan) << "/MediaBox [-50 -70 420 230]" << scan;
        }
        for (const int degrees : {0, 90, 180, -90})
            QTest::addRow("cropped at %d", degrees)
                << QString("/CropBox [20 90 380 190] /Rotate %1").arg(degrees) << "scan.pdf";
    }
    void laysWordsWhereTheyAreSeen() {
        QFETCH(QString, entries);
        QFETCH(QString, scan);
        const QString change = QString("'s|^  /Type /Page$|& %1|'").arg(entries);
        QCOMPARE(convert(QString("edit text.pdf %1 real; edit %2 %1 in").arg(change, scan), {{"rotate", false}}).error,
                 "");
        QCOMPARE(looksOf("out"), looksOf("in"));
        for (const char* word : {"Garden", "days"})
            QVERIFY2((placeOf(word, "out") - placeOf(word, "real")).manhattanLength() < 5, word);
    }

    void turnsPagesUpright_data() {
        QTest::addColumn<int>("degrees");
        for (const int degrees : {90, 180, 270})
            QTest::addRow("%d", degrees) << degrees;
    }
    void turnsPagesUpright() {
        QFETCH(int, degrees);
        QVERIFY(convert(QString("convert scan.png -rotate %1 png:in").arg(degrees)).ok);
        QCOMPARE(info("Page rot").toInt(), 360 - degrees);
        QCOMPARE(text(), sentence);
        QVERIFY((placeOf("days", "out") - placeOf("days", "text.pdf")).manhattanLength() < 5);
        QVERIFY(convert(QString("qpdf jpeg.pdf --rotate=%1 in").arg(degrees)).ok);
        QCOMPARE(info("Page rot"), "0");
    }

    void readsWhatAShadowLiesOn() {
        QVERIFY(convert(R"(convert scan.png \( +clone -sparse-color barycentric '0,0 gray35 900,0 white' \) \
                           -compose multiply -composite jpg:in)")
                    .ok);
        QCOMPARE(text(), sentence);
    }

    void keepsWhatThePdfHad() {
        QVERIFY(
            convert(
                R"(gs -q -sDEVICE=pdfwrite -o marked.pdf jpeg.pdf text.pdf -c '[/Title (Chapter) /Page 2 /OUT pdfmark
            [/Title (Ledger) /DOCINFO pdfmark [/SrcPg 1 /Rect [0 0 9 9] /Subtype /Link /Page 2 /ANN pdfmark'
            qpdf marked.pdf --add-attachment scan.png -- in)")
                .ok);
        QCOMPARE(text(), sentence + ' ' + sentence);
        QCOMPARE(info("Title"), "Ledger");
        shell(R"(qpdf --check out; qpdf --show-attachment=scan.png out | cmp - scan.png
            qpdf --json out > json; grep -q Chapter json; grep -q /Link json
            pdfimages -all in before; pdfimages -all out after; cmp before-000.* after-000.*)");
    }

    void readsAStampedScanWithoutDoublingTheStamp() {
        QVERIFY(convert("qpdf --warning-exit-0 --no-warn scan.pdf --overlay stamp.pdf -- in").ok);
        QCOMPARE(shell("pdftotext -raw out -").simplified(), sentence + " Received");
    }

    void readsThroughAWatermark() {
        QVERIFY(convert(R"(ps hidden.pdf '/Helvetica 90 selectfont 60 100 moveto (COPY) show showpage'
            qpdf --warning-exit-0 --no-warn scan.pdf --underlay hidden.pdf -- in)")
                    .ok);
        QVERIFY(shell("pdftotext -raw out -").simplified().contains(sentence));
    }

    void readsLettersThatAreOutlines() {
        QVERIFY(convert("draw in -dNoOutputFonts").ok);
        QCOMPARE(text(), sentence);
    }

    void leavesAloneWhatNeedsNoReading_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("real text") << "cp text.pdf in";
        QTest::newRow("signed text") << "sign text.pdf";
        QTest::newRow("blank") << "cp blank.pdf in";
        QTest::newRow("text under the scan") << "qpdf --warning-exit-0 --no-warn scan.pdf --underlay text.pdf -- in";
        QTest::newRow("bytes after the end") << "(cat text.pdf; head -c 5000 /dev/zero) > in";
    }
    void leavesAloneWhatNeedsNoReading() {
        QFETCH(QString, script);
        QCOMPARE(convert(script).error, "");
        QVERIFY(isUnchanged());
    }

    void leavesItsOwnResultAlone() {
        QVERIFY(convert("cp scan.png in").ok);
        shell("cp out once");
        QVERIFY(convert("cp once in").ok);
        QVERIFY(isUnchanged());
    }

    void readsAFaxWithABadLine() {
        QCOMPARE(convert(R"(draw in -sDEVICE=tiffg3 -r204x196 -dMaxStripSize=0
            printf '\125\125' | dd of=in bs=1 seek=1500 conv=notrunc status=none)")
                     .error,
                 "");
        QVERIFY(text().contains("thirty days"));
    }

    void readsAPdfWithWrongOffsets() {
        QCOMPARE(convert("(head -n 1 scan.pdf; echo '% shifted'; tail -n +2 scan.pdf) > in").error, "");
        QCOMPARE(text(), sentence);
    }

    void keepsEncryptionThatNeedsNoPassword() {
        QVERIFY(convert("qpdf jpeg.pdf --encrypt '' owner 256 --print=none -- in").ok);
        QCOMPARE(text(), sentence);
        QVERIFY(info("Encrypted").startsWith("yes (print:no"));
        shell("qpdf --password=owner --check out");
    }

    void refuses_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("signed scan") << "sign scan.pdf"
                                     << "signature";
        QTest::newRow("locked") << "qpdf scan.pdf --encrypt user owner 256 -- in"
                                << "password";
        QTest::newRow("empty") << "touch in"
                               << "not a PDF";
        QTest::newRow("text") << "seq 100 > in"
                              << "not a PDF";
        for (const char* file : {"scan.pdf", "scan.jpg", "scan.png", "fax.tif"})
            QTest::addRow("cut %s", file) << QString("shorten ") + file << "cut short";
        for (const char* file : {"scan.pdf", "jpeg.pdf", "scan.jpg", "scan.png", "fax.tif"})
            QTest::addRow("garbled %s", file) << QString("garble ") + file << "damaged";
        QTest::newRow("cut linearized PDF") << "qpdf --linearize --empty --pages text.pdf scan.pdf -- l; shorten l"
                                            << "cut short";
        QTest::newRow("TIFF without its last page") << "convert fax.tif fax.tif fax.tif tif:t; shorten t"
                                                    << "cut short";
        QTest::newRow("PDF with a stretch gone") << R"(qpdf --qdf text.pdf - | sed '/^%% Contents/,/^endobj/d' > in)"
                                                 << "damaged";
        QTest::newRow("marks that make no word") << "convert -size 60x60 xc:white -draw 'circle 30,30 30,40' -write "
                                                    "mpr:dot +delete -size 900x900 tile:mpr:dot png:in"
                                                 << "no word";
        QTest::newRow("a script of another language")
            << "line='Просим оплатить счёт до конца месяца, уважаемые коллеги'; convert -density 300 pango:\"<span "
               "font='DejaVu Serif 12'>$line\n$line\n$line</span>\" -bordercolor white -border 60 png:in"
            << "check the recipe's languages";
        QTest::newRow("missing picture") << "edit scan.pdf 's|/XObject <<|/Other <<|' in"
                                         << "page 1 is damaged";
        QTest::newRow("animated GIF") << "convert scan.png -resize 10% '(' +clone -flip ')' gif:in"
                                      << "animation";
        QTest::newRow("too many pixels") << "(printf 'P4 20000 20000\\n'; seq 99) > in"
                                         << "300 megapixels";
        QTest::newRow("no pages") << "qpdf --empty in"
                                  << "damaged";
    }
    void refuses() {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        const auto answer = convert(script);
        QVERIFY2(!answer.ok && answer.error.contains(cause), qPrintable(answer.error));
    }

    void namesAMissingLanguageAndGoesOn() {
        QVERIFY(convert("cp scan.png in", {{"languages", QJsonArray{"eng", "xx_yy"}}})
                    .error.endsWith("tesseract-ocr-xx-yy"));
        QVERIFY(convert("cp scan.png in").ok);
    }

    void putsNoSpacesInJapanese() {
        const QString draw = "convert -size 1500x1300 xc:white -font \"$(fc-match -f '%{file}' sans:lang=ja)\" "
                             "-pointsize 56 -interline-spacing -24 %1 -depth 8 png:in";
        const QStringList lines{"請求書を送付いたします", "お支払いは今月末までにお願いします", "東京都千代田区の本社"};
        QString across, down;
        for (int i = 0; i < lines.size(); ++i) {
            across += QString(" -annotate +100+%1 %2").arg(150 + 120 * i).arg(lines[i]);
            down += QString(" -annotate +%1+100 '%2'")
                        .arg(700 - 100 * i)
                        .arg(lines[i].split("", Qt::SkipEmptyParts).join('\n'));
        }
        QVERIFY(convert(draw.arg(across + " -rotate 1"), {{"languages", QJsonArray{"jpn", "eng"}}}).ok);
        QCOMPARE(text(), lines.join(' '));
        QVERIFY(convert(draw.arg(down), {{"languages", QJsonArray{"jpn", "jpn_vert"}}}).ok);
        QCOMPARE(text(), lines.join(' '));
        QCOMPARE(info("Page rot"), "0");
    }

    void keepsTheOrderOfHebrew() {
        const QString words = "שלום לכם ותודה רבה על המכתב";
        QVERIFY(convert(QString("convert -density 300 pango:'<span font=\"DejaVu Sans 14\">%1\n%1</span>' "
                                "-bordercolor white -border 60 png:in")
                            .arg(words),
                        {{"languages", QJsonArray{"heb"}}})
                    .ok);
        QCOMPARE(text().remove(QRegularExpression("\\p{Cf}")), words + ' ' + words);
    }

    void readsEachPageOfALongDocumentInItsPlace() {
        const auto answer = convert(R"(ps in '/Helvetica 18 selectfont 101 1 112 { 40 150 moveto (Parcel number ) show
            3 string cvs show showpage } for showpage' -sDEVICE=tiffg4 -r200)",
                                    {}, 3);
        QCOMPARE(answer.error, "");
        QCOMPARE(info("Pages"), "13");
        const QStringList pages = shell("pdftotext out -").split('\f');
        for (int i = 0; i < 12; ++i)
            QCOMPARE(pages.value(i).trimmed(), QString("Parcel number %1").arg(101 + i));
        QCOMPARE(answer.progress.size(), 13);
        QCOMPARE(answer.progress.last()["page"].toInt(), 13);
        QCOMPARE(answer.progress.last()["pages"].toInt(), 13);
    }

    void drawsNoOtherFileWithoutLandlock() {
        Conversion open("ocr", {{"languages", QJsonArray{"eng"}}}, {}, Conversion::Kernel::WithoutLandlock);
        // Tesseract's own program takes a text file for a list of pictures, and a PDF's stream may name a file.
        open.shell("echo \"$1\" > list", {ocr_.path("scan.png")});
        QVERIFY(!open.convert("list").ok);
        open.shell(tools + R"(edit "$1" "s|/Subtype /Image|& /F ($2) /FFilter /DCTDecode|" linked)",
                   {ocr_.path("blank.pdf"), ocr_.path("scan.jpg")});
        const auto answer = open.convert("linked");
        QVERIFY(!answer.ok || open.shell("pdftotext \"$1\" -", {answer.result}).isEmpty());
    }
};

QTEST_GUILESS_MAIN(OcrTest)
#include "ocr_test.moc"
