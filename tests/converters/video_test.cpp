#include "tests/converters/conversion.h"

#include <QTest>

using intray::test::Conversion;

namespace {

const QJsonObject defaults{{"max_height", 0}, {"quality", 23}};

/// `$picture` and `$sound` are inputs of one second, and `$long` is both for twelve. `halve FILE` and `spoil FILE` make
/// `x` of a file's first half, and of the file with zeros in its middle.
const QString tools = R"(
    ff() { ffmpeg -v error "$@"; }
    picture='-f lavfi -i testsrc=d=1:s=96x64:r=10' sound='-f lavfi -i sine=d=1'
    long='-f lavfi -i testsrc2=d=12:s=96x64:r=25 -f lavfi -i sine=d=12 -g 25 -pix_fmt yuv420p'
    halve() { head -c $(($(stat -c %s $1) / 2)) $1 > x; }
    spoil() { dd if=/dev/zero of=$1 bs=1 seek=$(($(stat -c %s $1) / 2)) count=6000 conv=notrunc status=none; mv $1 x; }
)";

QString show(const Conversion& conversion, const QString& file, const QString& entries) {
    return conversion.shell(R"(ffprobe -v error -show_entries "$2" -of default=nw=1:nk=1 "$1")", {file, entries})
        .simplified();
}

/// The first frame's rows of red, green and blue, as a player shows them.
QByteArray pixelsOf(const Conversion& conversion, const QString& file) {
    return QByteArray::fromBase64(
        conversion.shell(R"(ffmpeg -v error -i "$1" -frames 1 -pix_fmt rgb24 -f rawvideo - | base64)", {file})
            .toUtf8());
}

} // namespace

class VideoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keeps_data() {
        QTest::addColumn<QString>("make");
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("mostHeight");
        const auto row = [](const char* name, const char* make, const char* entries, const char* expected,
                            int mostHeight = 0) { QTest::newRow(name) << make << entries << expected << mostHeight; };
        row("odd sides", "ff -f lavfi -i testsrc=d=1:s=161x121 -c:v mjpeg -f avi - > x",
            "stream=codec_name,width,height,pix_fmt,color_range", "h264 160 120 yuv420p tv", 720);
        row("portrait", "ff $picture a.mp4; ff -i a.mp4 -c copy -metadata:s:v rotate=90 -f mov x",
            "stream=width,height:stream_side_data=rotation", "32 48", 48);
        row("anamorphic", "ff $picture -aspect 16:9 -f matroska x", "stream=height,display_aspect_ratio", "32 16:9",
            32);
        row("varying rate",
            "ff -f lavfi -i testsrc=d=4:s=96x64:r=50 -vf 'select=lt(n\\,9)+not(mod(n\\,49))' "
            "-fps_mode vfr -c:v libvpx -live 1 -f webm - > x",
            "stream=nb_frames", "13");
        row("sound tracks and chapters",
            R"(printf ';FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/10\nSTART=0\nEND=5\ntitle=One\n' > chapters
               ff $picture $sound -i chapters -map 0 -map 1 -map 1 -metadata:s:a:0 language=jpn \
                   -metadata:s:a:1 language=eng -metadata creation_time=2020-01-02T03:04:05Z -metadata camera=Mine \
                   -f matroska x)",
            "stream_tags=language:chapter_tags=title:format_tags=creation_time,camera",
            "und jpn eng eng One Mine 2020-01-02T03:04:05.000000Z");
        row("subtitles with a long pause",
            R"(printf '1\n00:00:00,100 --> 00:00:00,500\nA\n\n2\n00:50:00,000 --> 00:50:01,000\nB\n' > a.srt
               ff $picture -i a.srt -metadata:s:s language=fra -f matroska x)",
            "stream=codec_name:stream_tags=language", "h264 und mov_text fra");
        row("surround", R"(for layout in '5.1(side)' quad 6.1 7.1; do
                               inputs="$inputs -f lavfi -i anullsrc=d=1:cl=$layout"; done
                           ff $picture $inputs -map 0 -map 1 -map 2 -map 3 -map 4 -c:a pcm_s16le -f mov x)",
            "stream=channel_layout", "5.1 5.1 7.1 7.1");
        row("a cover",
            "ff -f lavfi -i color=s=200x200 -frames 1 a.png; "
            "ff $picture -attach a.png -metadata:s:t mimetype=image/png -f matroska x",
            "stream=codec_name,width", "h264 96 png 200");
        row("spatial audio and data",
            "ff $picture $sound -map 0 -map 1 -map 1 -c:a:1 pcm_mulaw -timecode 01:00:00:00 a.mov; "
            "LC_ALL=C sed s/ulaw/apac/ a.mov > x",
            "stream=codec_type", "video audio data");
        row("short sound", "ff -f lavfi -i testsrc=d=9:s=96x64:r=2 $sound -f flv x", "format=duration", "9.000000");
        row("a recording that starts and stops anywhere",
            "ff $long -c:v libx264 a.ts; tail -c +20001 a.ts | head -c -20001 > x", "stream=codec_name", "h264 aac");
        row("two recordings joined", "ff $long -t 3 -an a.ts; cat a.ts a.ts > x", "stream=nb_frames", "150");
    }

    void keeps() {
        QFETCH(QString, make);
        QFETCH(QString, entries);
        QFETCH(QString, expected);
        QFETCH(int, mostHeight);
        Conversion conversion("video", defaults);
        conversion.shell(tools + make);
        const auto answer = conversion.convert("x", "x.mp4", {{"max_height", mostHeight}}, 2);
        QVERIFY2(answer.ok, qPrintable(answer.error));
        QCOMPARE(show(conversion, answer.result, entries), expected);
        QVERIFY(answer.progress.last()["progress"].toDouble() > 0.5);
        QCOMPARE(conversion.shell(R"(grep -aoE 'moov|mdat' "$1" | head -1)", {answer.result}), "moov");
    }

    void keepsColours_data() {
        QTest::addColumn<QString>("filters");
        QTest::addColumn<QString>("tags");
        const QString hdr =
            "setparams=color_primaries=bt709:color_trc=bt709,zscale=p=bt2020:m=bt2020nc:r=tv:npl=203:t=";
        const QString hd = "tv bt709 bt709 bt709";
        QTest::newRow("RGB") << "format=bgr0" << hd;
        QTest::newRow("untagged") << "format=yuv420p"
                                  << "tv smpte170m bt709 bt709";
        QTest::newRow("full range") << "zscale=m=bt709:r=pc,format=yuv420p" << hd;
        QTest::newRow("PQ") << hdr + "smpte2084,format=yuv420p10le" << hd;
        QTest::newRow("HLG") << hdr + "arib-std-b67,format=yuv420p10le" << hd;
    }

    void keepsColours() {
        QFETCH(QString, filters);
        QFETCH(QString, tags);
        Conversion conversion("video", defaults);
        conversion.shell(R"(ffmpeg -v error -f lavfi -i color=0xa05028:d=0.2:s=32x32,format=rgb24 \
                                -vf "format=gbrp,$1" -c:v ffv1 -f matroska x)",
                         {filters});
        const auto answer = conversion.convert("x", "x.mp4");
        QVERIFY2(answer.ok, qPrintable(answer.error));
        QCOMPARE(show(conversion, answer.result, "stream=color_range,color_space,color_transfer,color_primaries"),
                 tags);
        const QByteArray got = pixelsOf(conversion, answer.result).first(3), wanted = QByteArray::fromHex("a05028");
        for (int i = 0; i < 3; ++i)
            QVERIFY2(std::abs(quint8(got[i]) - quint8(wanted[i])) <= 5, got.toHex());
    }

    void deinterlaces() {
        Conversion conversion("video", defaults);
        // The two fields of each frame are far apart in brightness.
        conversion.shell(tools +
                         "ff -f lavfi -i color=d=0.4:s=64x64:r=50,format=yuv420p "
                         "-vf 'geq=lum=20+N*40:cb=128:cr=128,interlace=lowpass=0' -flags +ilme+ildct -q 2 -f vob x");
        const auto answer = conversion.convert("x", "x.mp4");
        QVERIFY2(answer.ok, qPrintable(answer.error));
        const QByteArray pixels = pixelsOf(conversion, answer.result);
        constexpr qsizetype row = qsizetype{64} * 3;
        QVERIFY(std::abs(quint8(pixels[30 * row]) - quint8(pixels[31 * row])) < 10);
    }

    void refuses_data() {
        QTest::addColumn<QString>("make");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& name, const QString& make, const char* cause) {
            QTest::newRow(qPrintable(name)) << make << cause;
        };
        row("text", "seq 1000 > x", "not a video");
        row("playlist", R"(ff $picture a.ts
            printf '#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n%s/a.ts\n#EXT-X-ENDLIST\n' "$PWD" > x)",
            "not a video");
        row("list of files", R"(ff $picture a.ts; printf 'ffconcat version 1.0\nfile a.ts\n' > x)", "not a video");
        row("music with a cover",
            "ff $sound $picture -map 0 -map 1 -frames:v 1 -c:v png -disposition:v attached_pic -f mp4 x", "no picture");
        row("unknown sound", "ff $picture $sound -c:a pcm_mulaw a.mov; LC_ALL=C sed s/ulaw/apac/ a.mov > x",
            "sound tracks");
        row("protected",
            "ff $picture -encryption_scheme cenc-aes-ctr -encryption_key $(printf %032d 1) "
            "-encryption_kid $(printf %032d 2) -f mp4 x",
            "copy-protected");
        for (const QString output : {"a.mp4", "-movflags +faststart a.mp4", "-movflags frag_keyframe a.mp4", "a.mkv",
                                     "a.avi", "a.flv", "a.wmv"})
            row("half of " + output, "ff $long " + output + "; halve a.*", "cut short");
        row("a download that stopped", "ff $long a.ts; halve a.ts; truncate -r a.ts x", "cut short");
        for (const QString output : {"a.mp4", "a.mkv", "a.avi", "a.ts"})
            row("spoiled " + output, "ff $long " + output + "; spoil a.*", "is damaged");
    }

    void refuses() {
        QFETCH(QString, make);
        QFETCH(QString, cause);
        Conversion conversion("video", defaults, {}, Conversion::Kernel::WithoutLandlock);
        conversion.shell(tools + make);
        const auto answer = conversion.convert("x", "x.mp4");
        QVERIFY2(!answer.ok && answer.error.contains(cause), qPrintable(answer.error));
        QCOMPARE(answer.result, "");
    }
};

QTEST_GUILESS_MAIN(VideoTest)
#include "video_test.moc"
