#include "tests/converters/conversion.h"

#include <QFile>
#include <QTest>

using intray::test::Conversion;

namespace {

const QJsonObject defaults{{"size", 100}, {"format", "same"}, {"quality", 85}, {"keep_location", true}};

/// Shell words that make a picture of 400 by 200 pixels whose quarters are red, green, blue and white.
const QString quarters = "convert -size 200x100 '(' xc:red xc:lime +append ')' '(' xc:blue xc:white +append ')' "
                         "-append +repage -depth 8 ";
const QString noise = "convert -seed 1 -size 400x300 plasma: -depth 8 ";
const QString tagging = "exiftool -q -m -overwrite_original ";
const QString animation = "convert -size 400x200 -delay 7 xc:red -delay 30 xc:lime -delay 120 xc:blue -loop 3 ";

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class ImageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFormatAndTheNameAgree_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("resultName");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* source, const char* resultName, const char* format, const char* expected) {
            QTest::addRow("%s to %s as %s", source, resultName, format) << source << resultName << format << expected;
        };
        row("jpg:IMG_1.JPG", "IMG_1.JPG", "same", "IMG_1.JPG JPEG");
        row("jpg:a.jpeg", "a.jpeg", "jpeg", "a.jpeg JPEG");
        row("png:a.png", "a.png", "same", "a.png PNG");
        row("gif:a.gif", "a.gif", "same", "a.gif GIF");
        row("webp:a.webp", "a.webp", "same", "a.webp WEBP");
        row("tiff:a.tiff", "a.tiff", "same", "a.tiff TIFF");
        row("tiff64:a.tif", "a.tif", "same", "a.tif TIFF");
        row("bmp:a.bmp", "a.bmp", "same", "a.bmp BMP");
        row("heic:a.HEIC", "a.HEIC", "same", "a.jpg JPEG");
        row("png:a.jpg", "a.jpg", "same", "a.png PNG");
        row("png:scan.2025", "scan.2025", "same", "scan.2025 PNG");
        row("jpg:a.jpg", "a.png", "same", "a.png PNG");
        row("jpg:a.jpg", "a.tif", "same", "a.tif TIFF");
        row("jpg:a.jpg", "a.avif", "same", "a.avif AVIF");
        row("jpg:a.jpg", "a.png", "webp", "a.webp WEBP");
        row("gif:a.gif", "a.gif", "jpeg", "a.jpg JPEG");
    }
    void theFormatAndTheNameAgree() {
        QFETCH(QString, source);
        QFETCH(QString, resultName);
        QFETCH(QString, format);
        QFETCH(QString, expected);
        box_.shell(quarters + source);
        const QString result = convert(source.section(':', 1), {{"format", format}}, resultName);
        QCOMPARE(QFileInfo(result).fileName() + ' ' + tags(result, "-FileType"), expected);
        QCOMPARE(looks(result), "100x50 red lime blue white");
    }

    void everyOrientationIsMadeUpright() {
        const QStringList stored{"",           "-flop",       "-rotate 180", "-flip",
                                 "-transpose", "-rotate 270", "-transverse", "-rotate 90"};
        for (int i = 0; i < 8; ++i)
            for (const QString name : {"a.jpg", "a.tif"}) {
                box_.shell(quarters + stored[i] + " +repage $1;" + tagging +
                               "-n -Orientation=$2 -XMP:Orientation=$2 $1",
                           {name, QString::number(i + 1)});
                const QString result = convert(name);
                QCOMPARE(looks(result), "100x50 red lime blue white");
                QCOMPARE(tags(result, "-n -Orientation"), "1");
                QCOMPARE(looks(convert(name, {{"size", 1600}})), "400x200 red lime blue white");
            }
    }

    void xmpAloneCanGiveTheOrientation() {
        box_.shell(quarters + "-rotate 270 a.png;" + tagging + "-n -XMP:Orientation=6 a.png");
        QCOMPARE(looks(convert("a.png")), "100x50 red lime blue white");
    }

    void whatAHeifWouldLoseIsRefused() {
        box_.shell(quarters +
                   "a.png; vips heifsave a.png series.heic --page-height 100;"
                   "ffmpeg -v error -y -i a.png -cpu-used 8 -pix_fmt yuv420p10le -color_trc smpte2084 hdr.avif");
        QVERIFY(box_.convert("series.heic").error.startsWith("it is a series"));
        QVERIFY(box_.convert("hdr.avif").error.startsWith("it is an HDR picture"));
    }

    void aHeicIsNotTurnedByItsExif() {
        box_.shell(quarters + "a.heic;" + tagging + "-n -EXIF:Orientation=6 -XMP:Title=Kept a.heic");
        const QString result = convert("a.heic");
        QCOMPARE(looks(result), "100x50 red lime blue white");
        QCOMPARE(tags(result, "-n -Orientation -Title"), "1 Kept");
    }

    void coloursSurvive_data() {
        QTest::addColumn<QString>("make");
        QTest::addColumn<QString>("expected");
        const QString colours = "100x50 red lime blue white", greys = "100x50 black black black white";
        const QString mono = "-fill black +opaque white ";
        QTest::newRow("16 bits") << "-depth 16 png48:a" << colours;
        QTest::newRow("16 bits, big-endian") << "-depth 16 -define tiff:endian=msb tiff:a" << colours;
        QTest::newRow("floats") << "-depth 32 -define quantum:format=floating-point -compress zip tiff:a" << colours;
        QTest::newRow("tiled planes") << "-interlace plane -type truecolor -define tiff:tile-geometry=64x64 tiff:a"
                                      << colours;
        QTest::newRow("palette") << "png8:a" << colours;
        QTest::newRow("progressive") << "-interlace plane jpg:a" << colours;
        QTest::newRow("grey") << mono + "-colorspace gray jpg:a" << greys;
        QTest::newRow("bilevel") << mono + "-monochrome -compress group4 tiff:a" << greys;
    }
    void coloursSurvive() {
        QFETCH(QString, make);
        QFETCH(QString, expected);
        box_.shell(quarters + make);
        for (const char* format : {"same", "jpeg", "webp"})
            QCOMPARE(looks(convert("a", {{"format", format}})), expected);
    }

    void aProfileIsKeptOrApplied() {
        box_.shell("convert -size 400x200 xc:'rgb(200,90,70)' -type truecolor plain.tif;"
                   "vips icc_transform plain.tif p3.jpg p3 --input-profile srgb;"
                   "vips icc_transform plain.tif cmyk.jpg cmyk --input-profile srgb");
        for (const QString source : {"p3.jpg", "cmyk.jpg"})
            for (const QString name : {"a.jpg", "a.png", "a.webp", "a.tif", "a.gif"}) {
                const QStringList shown =
                    box_.shell("vips icc_transform \"$1\" shown.v srgb --embedded --input-profile srgb;"
                               "vips getpoint shown.v 9 9",
                               {convert(source, {}, name)})
                        .split(' ');
                QVERIFY2(std::abs(shown[0].toInt() - 200) < 8 && std::abs(shown[1].toInt() - 90) < 8,
                         qPrintable(source + name + shown.join(' ')));
            }
    }

    void whatIsClearStaysClearOrTurnsWhite() {
        box_.shell(quarters + "-transparent red png32:a.png; convert a.png png64:deep.png");
        for (const char* name : {"a.png", "deep.png"}) {
            QCOMPARE(looks(convert(name, {{"format", "jpeg"}})), "100x50 white lime blue white");
            for (const char* format : {"same", "webp"})
                QCOMPARE(
                    box_.shell("convert \"$1\" -format '%[fx:p{9,9}.a] %[fx:p{90,9}.a] %[fx:p{50,9}.r<0.02]' info:",
                               {convert(name, {{"format", format}})}),
                    "0 1 1");
        }
    }

    void theFilterAgreesWithLanczos() {
        box_.shell(noise + "-resize '1001x751!' a.jpg");
        for (const int size : {900, 400, 190, 97})
            QVERIFY(box_.shell("convert a.jpg -filter Lanczos -resize $(identify -format '%wx%h!' \"$1\") ideal.ppm;"
                               "compare -metric PSNR ideal.ppm \"$1\" null: 2>&1 || true",
                               {convert("a.jpg", {{"size", size}, {"format", "png"}})})
                        .toDouble() > 45);
    }

    void metadataIsKeptAndLocationCanGo_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("resultName");
        QTest::addColumn<int>("size");
        for (const QString name : {"a.jpg", "a.png", "a.webp", "a.tif"}) {
            QTest::addRow("%s that fits", qPrintable(name)) << name << name << 1600;
            QTest::addRow("%s to JPEG", qPrintable(name)) << name << "b.jpg" << 100;
            if (name != "a.jpg")
                QTest::addRow("JPEG to %s", qPrintable(name)) << "a.jpg" << name << 100;
        }
    }
    void metadataIsKeptAndLocationCanGo() {
        QFETCH(QString, source);
        QFETCH(QString, resultName);
        QFETCH(int, size);
        box_.shell(noise + "$1;" + tagging +
                       "-DateTimeOriginal='2021:03:04 05:06:07' -EXIF:Artist=Zoë -XMP:Title=題 -GPSLatitude=48.1 "
                       "-GPSAreaInformation=Hideout -XMP:GPSLongitude=11.5 -XMP-drone-dji:Latitude=48.1 "
                       "-XMP:LocationShownGPSLatitude=48.1 $1",
                   {source});
        const QString asked = "-n -DateTimeOriginal -EXIF:Artist -Title '-*itude' --Composite:all";
        QCOMPARE(tags(convert(source, {{"size", size}}, resultName), asked).split(' ').size(), 8);
        const QString result = convert(source, {{"size", size}, {"keep_location", false}}, resultName);
        QCOMPARE(tags(result, asked), "2021:03:04 05:06:07 Zoë 題");
        QVERIFY(!contentOf(result).contains("Hideout"));
        if (size == 1600)
            box_.shell("compare -quiet -metric AE \"$1\" \"$2\" null:", {source, result});
    }

    void locationInPngTextGoesToo() {
        box_.shell(noise + "a.jpg;" + tagging + "-GPSLatitude=48.1 -Artist=Zoe a.jpg; convert a.jpg a.png");
        QVERIFY(tags("a.png", "'-*GPS*'").contains("48"));
        const QString result = convert("a.png", {{"keep_location", false}});
        QCOMPARE(tags(result, "'-*GPS*' -EXIF:Artist"), "Zoe");
    }

    void nothingStaleIsKept() {
        box_.shell(noise + "a.jpg; convert a.jpg -resize 40 small.jpg;" + tagging +
                   "'-ThumbnailImage<=small.jpg' -ExifImageWidth=400 -XMP:ExifImageWidth=400 -XMP-GCamera:MicroVideo=1 "
                   "-IPTC:Keywords=sea -Comment=calm a.jpg; cat small.jpg >>a.jpg; echo ftypmp42 >>a.jpg");
        const QString result = convert("a.jpg");
        QCOMPARE(tags(result, "-ThumbnailImage -ExifImageWidth -MicroVideo -Keywords -Comment"), "100 sea calm");
        QVERIFY(!contentOf(convert("a.jpg", {{"size", 1600}, {"keep_location", false}})).contains("ftypmp42"));
    }

    void xmpTooLongForOneSegmentIsKept() {
        box_.shell(noise + "a.png; seq -s, 20000 >long;" + tagging + "'-XMP:Description<=long' a.png");
        QVERIFY(tags(convert("a.png", {{"format", "jpeg"}}), "-Description").contains("19999,20000"));
    }

    void animationsKeepFramesDelaysAndPlays() {
        box_.shell(animation + "a.gif");
        const QString plays = tags("a.gif", "-AnimationIterations");
        // Each step reads what the one before wrote.
        QString source = "a.gif";
        int size = 300;
        for (const char* name : {"b.gif", "c.png", "d.png", "e.webp", "f.webp", "g.gif"}) {
            QFile::copy(convert(source, {{"size", size -= 20}}, name), box_.path(name));
            source = name;
        }
        QCOMPARE(box_.shell("identify -format '%w:%T ' g.gif"), "180:7 180:30 180:120");
        QCOMPARE(looks("g.gif[2]"), "180x90 blue blue blue blue");
        QCOMPARE(tags("g.gif", "-AnimationIterations"), plays);
        QCOMPARE(tags("d.png", "-AnimationFrames -AnimationPlays"), "3 3");
        QVERIFY(box_.convert("a.gif", {}, {{"format", "jpeg"}}).error.startsWith("it is an animation"));
    }

    void theStepsOfAnAnimatedPngArePaintedOverEachOther() {
        box_.shell(quarters +
                   "1.png; convert 1.png -fill black -opaque red 2.png; convert 2.png -fill red -opaque white 3.png;"
                   "ffmpeg -v error -y -i %d.png -pix_fmt rgba -f apng steps.png");
        box_.shell("ffmpeg -v error -y -i \"$1\" -fps_mode passthrough shown%d.png", {convert("steps.png")});
        QCOMPARE(looks("shown2.png"), "100x50 black lime blue white");
        QCOMPARE(looks("shown3.png"), "100x50 black lime blue red");
    }

    void everyPageKeepsItsSizeOnPaper() {
        box_.shell("page() { convert -size $1 xc:$3 -units PixelsPerInch -density $2 -type truecolor $4; };"
                   "page 400x200 200x100 red fax.tif; page 50x80 300 blue 2.tif; page 100x400 200 lime 3.tif;"
                   "convert fax.tif 2.tif 3.tif a.tif");
        const auto answer = box_.convert("a.tif");
        QCOMPARE(box_.shell("identify -format '%wx%h@%xx%y ' \"$1\"", {answer.result}),
                 "100x50@50x25 50x80@300x300 25x100@50x50");
        QCOMPARE(looks(answer.result + "[1]"), "50x80 blue blue blue blue");
        QCOMPARE(looks(answer.result + "[2]"), "25x100 lime lime lime lime");
        QVERIFY(!answer.progress.isEmpty());
        QCOMPARE(looks(convert("fax.tif", {{"format", "png"}})), "100x100 red red red red");
        QVERIFY(box_.convert("a.tif", {}, {{"format", "png"}}).error.startsWith("it has 3 pages"));
    }

    void whatFitsIsLeftAsItIsUnlessItIsCutShort() {
        for (const QString make : {"a.jpg", "-interlace plane b.jpg", "a.png", "a.gif", "a.webp", "a.tif", "a.bmp"}) {
            const QString name = make.section(' ', -1);
            box_.shell(noise + make + "; head -c $(($(wc -c <$1) * 9 / 10)) $1 >cut-$1", {name});
            QCOMPARE(contentOf(convert(name, {{"size", 400}})), contentOf(box_.path(name)));
            for (const int size : {100, 400})
                QVERIFY2(box_.convert("cut-" + name, {}, {{"size", size}}).error.startsWith("the picture is damaged"),
                         qPrintable(name));
        }
    }

    void flawsAreJudgedByWhetherPixelsAreLost_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("isWhole");
        const QString overwrite = " | dd of=a bs=1 seek=9000 conv=notrunc";
        QTest::newRow("no end marker") << "jpg:- | head -c -2 >a" << true;
        QTest::newRow("progressive, no end marker") << "-interlace plane jpg:- | head -c -2 >a" << true;
        QTest::newRow("padding at the end")
            << R"(jpg:- | head -c -2 >a; head -c 900 /dev/zero >>a; printf '\377\331' >>a)" << true;
        QTest::newRow("padding in the header") << "jpg:b; (head -c 20 b; printf abc; tail -c +21 b) >a" << true;
        QTest::newRow("cut, with an end marker") << R"(jpg:- | head -c 9000 >a; printf '\377\331' >>a)" << false;
        QTest::newRow("a hole") << "jpg:b; (head -c 9000 b; tail -c +14000 b) >a" << false;
        QTest::newRow("a doubled piece") << "jpg:b; (head -c 14000 b; tail -c +9000 b) >a" << false;
        QTest::newRow("overwritten PNG") << "png:a; seq 99" + overwrite << false;
        QTest::newRow("overwritten TIFF") << "-compress zip tiff:a; seq 999" + overwrite << false;
        QTest::newRow("a lost page") << "'(' +clone ')' tiff:- | head -c 500000 >a" << false;
        QTest::newRow("cut HEIC") << "heic:b; head -c -900 b >a" << false;
    }
    void flawsAreJudgedByWhetherPixelsAreLost() {
        QFETCH(QString, script);
        QFETCH(bool, isWhole);
        box_.shell(noise + script);
        QCOMPARE(box_.convert("a").error.left(22), isWhole ? "" : "the picture is damaged");
    }

    void stripsAndPanoramasAreShrunk() {
        for (const QString name : {"a.jpg", "a.png"}) {
            box_.shell("vips black $1 1 30000", {name});
            QCOMPARE(tags(convert(name), "-ImageSize"), "1x100");
            box_.shell("vips black $1 30000 600", {name});
            QCOMPARE(tags(convert(name), "-ImageSize"), "100x2");
            QVERIFY(box_.convert(name, {}, {{"size", 20000}, {"format", "webp"}}).error.contains("16383"));
        }
    }

    void tooManyPixelsAreRefused() {
        box_.shell(quarters + "a.jpg");
        QByteArray bytes = contentOf(box_.path("a.jpg"));
        bytes.replace(bytes.indexOf("\xff\xc0") + 5, 4, "\xf0\xf0\xf0\xf0");
        QFile file(box_.path("huge.jpg"));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) > 0);
        QVERIFY(box_.convert("huge.jpg").error.contains("1000 megapixels"));
    }

    void drawingsAndScriptsAreNotPictures() {
        Conversion open("image", defaults, {}, Conversion::Kernel::WithoutLandlock);
        open.shell(quarters + "private.png");
        for (const char* script :
             {R"(echo "<svg xmlns='http://www.w3.org/2000/svg'><image href='$PWD/private.png'/></svg>")",
              R"(echo "push graphic-context viewbox 0 0 9 9 image over 0,0 9,9 '$PWD/private.png'")",
              "echo showpage | gs -q -sDEVICE=pdfwrite -o - -", "true"}) {
            open.shell(script + QString(" >a.png"));
            QVERIFY(open.convert("a.png").error.startsWith("it is not a JPEG"));
        }
    }

private:
    QString convert(const QString& source, const QJsonObject& options = {}, const QString& resultName = {}) {
        const auto answer = box_.convert(source, resultName, options, 2);
        if (!answer.ok)
            qFatal("%s: %s", qPrintable(source), qPrintable(answer.error));
        return answer.result;
    }

    /// Its size, and the nearest pure colour of each quarter.
    QString looks(const QString& path) const {
        const QStringList names{"black", "blue", "lime", "cyan", "red", "magenta", "yellow", "white"};
        QStringList words =
            box_.shell("convert \"$1\" -format '%wx%h' info:; convert \"$1\" -colorspace sRGB -scale '2x2!' "
                       "-depth 8 rgb:- | od -An -tu1",
                       {path})
                .simplified()
                .split(' ');
        const auto bit = [&](int at) { return words.value(at).toInt() / 128; };
        QString seen = words.front();
        for (int at = 1; at < words.size(); at += 3)
            seen += ' ' + names[bit(at) * 4 + bit(at + 1) * 2 + bit(at + 2)];
        return seen;
    }

    QString tags(const QString& path, const QString& names) const {
        return box_.shell("exiftool -m -a -s3 " + names + " \"$1\"", {path}).simplified();
    }

    Conversion box_{"image", defaults};
};

QTEST_GUILESS_MAIN(ImageTest)
#include "image_test.moc"
