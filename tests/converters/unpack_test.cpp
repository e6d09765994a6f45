#include "tests/converters/conversion.h"

#include <QTest>

using intray::test::Conversion;

namespace {

const QJsonObject defaults{{"max_size", 0}, {"encoding", ""}};

/// Makes `in`, with a little text and some bytes that do not compress.
const QString makeFiles = "mkdir -p in/sub; printf A > in/a.txt; printf B > in/sub/b.txt; "
                          "head -c 300000 /dev/urandom > noise; ";
/// `spoil FILE OFFSET` changes four bytes.
const QString tools = "spoil() { printf XXXX | dd of=$1 bs=1 seek=$2 conv=notrunc status=none; }; ";

/// Each file as "path=content", in order.
QString contentsOf(const Conversion& conversion, const QString& folder) {
    return conversion.shell(R"(cd "$1"; find . -type f -printf '%P=' -exec cat {} \; -printf '\n' | grep . |
                               LC_ALL=C sort | paste -sd ' ')",
                            {folder});
}

} // namespace

class UnpackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("LC_ALL", "C"); }

    void unpacks_data() {
        QTest::addColumn<QString>("make");
        QTest::addColumn<QString>("contents");
        const auto row = [](const char* name, const QString& make, const QString& contents = "a.txt=A sub/b.txt=B") {
            QTest::newRow(name) << make << contents;
        };
        row("zip", "cd in; zip -qr ../x.zip .; mv ../x.zip ../x");
        row("zip of one folder", "zip -qr - in | cat > x");
        row("zip with a long comment", "zip -qr x.zip in; seq 1000 | zip -qz x.zip; mv x.zip x");
        for (const char* format : {"7zip", "iso9660", "pax", "v7"})
            row(format, QString("bsdtar -cf x --format %1 -C in .").arg(format));
        for (const char* filter : {"gzip", "bzip2", "xz", "zstd", "lzip", "compress"})
            row(filter, QString("bsdtar -cf x --%1 in").arg(filter));
        row("two tars joined", "tar -c in/a.txt > x; tar -c in/sub >> x");
        row("only one folder is left out", "tar -cf x in/sub", "sub/b.txt=B");
        row("one file", "tar -cf x -C in a.txt", "a.txt=A");
        row("litter of macOS", R"(mkdir __MACOSX; echo x > __MACOSX/._a; printf '\0\5\26\7..' > ._in
                                  tar -cf x ._in in __MACOSX)");

        row("paths that lead out", "tar -cPf x --transform 's,in/a,../../a,;s,in/sub,/sub,' in/a.txt in/sub/b.txt");
        row("paths of Windows", R"(printf A > '..\a.txt'; printf B > 'C:\sub\b.txt'; zip -q - ..*.txt *.txt > x)");
        row("links inside",
            "ln in/a.txt in/hard; ln -s ../a.txt in/sub/up; ln -s sub in/dir; ln -s dir/up in/far; "
            "tar -cf x in",
            "a.txt=A dir.link.txt=sub far=A hard=A sub/b.txt=B sub/up=A");
        row("links that lead out", "ln -s ../../in/a.txt up; ln -s loop loop; tar -cf x up loop",
            "loop.link.txt=loop up.link.txt=../../in/a.txt");
        row("a file below a link", "ln -s .. up; tar -cf x --transform 's,^in,up,' up in/a.txt",
            "up.link.txt=.. up/a.txt=A");
        row("one name twice", "tar -cf x --transform 's,.*,a.txt,' in/a.txt in/sub/b.txt", "a (2).txt=B a.txt=A");
        row("a file and a folder of one name", "tar -cf x --transform 's,in/a.txt,sub,;s,in/,,' in/a.txt in/sub/b.txt",
            "sub (2)/b.txt=B sub=A");
        const QString tooLong(100, u'語');
        row("long names", "tar -cf x --transform 's,.*/," + tooLong + ",' in/a.txt in/sub/b.txt",
            tooLong.left(82) + " (2).txt=B " + tooLong.left(83) + ".txt=A");
        row("UTF-8 unmarked", "printf A > 請求書é.txt; zip -q - *.txt > x", "請求書é.txt=A");
        row("UTF-8 marked", "printf A > 請求書é.txt; LC_ALL=C.UTF-8 bsdtar -cf x --format zip *.txt", "請求書é.txt=A");
    }

    void unpacks() {
        QFETCH(QString, make);
        QFETCH(QString, contents);
        Conversion conversion("unpack", defaults, {}, Conversion::Kernel::WithoutLandlock);
        conversion.shell(makeFiles + make);
        const auto answer = conversion.convert("x");
        QVERIFY2(answer.ok, qPrintable(answer.error));
        QCOMPARE(contentsOf(conversion, answer.result), contents);
        QCOMPARE(conversion.shell(R"(find "$1" ! -type f ! -type d -o -type f -links +1)", {answer.result}), "");
    }

    void readsLegacyNames_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("writtenIn");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QByteArray>("locale");
        const auto row = [](const char* name, const char* writtenIn, const char* option, const char* locale = "C") {
            QTest::addRow("%s %s %s", writtenIn, option, locale) << name << writtenIn << option << QByteArray(locale);
        };
        row("新しい予定表.txt", "CP932", ""); // The second byte of 表 is a backslash.
        row("会议纪要和财务报表.txt", "GBK", "");
        row("表①.txt", "CP932", "Shift_JIS");
        row("表①.txt", "CP932", "", "ja_JP.UTF-8");
        row("Größe.txt", "CP850", "cp850");
    }

    void readsLegacyNames() {
        QFETCH(QString, name);
        QFETCH(QString, writtenIn);
        QFETCH(QString, option);
        QFETCH(QByteArray, locale);
        qputenv("LC_ALL", locale);
        Conversion conversion("unpack", defaults);
        qputenv("LC_ALL", "C");
        conversion.shell(R"sh(printf A > "$(printf %s "$1" | iconv -f UTF-8 -t "$2")"; zip -qm - *.txt > x)sh",
                         {name, writtenIn});
        const auto answer = conversion.convert("x", {}, {{"encoding", option}});
        QVERIFY2(answer.ok, qPrintable(answer.error));
        QCOMPARE(contentsOf(conversion, answer.result), name + "=A");
    }

    void givesALoneFile_data() {
        QTest::addColumn<QString>("make");
        QTest::newRow("text") << "seq 500000 > a; gzip < a > x";
        QTest::newRow("a document that is a zip") << "zip -qr - in > a; gzip < a > x";
        QTest::newRow("a disc that starts with zeros") << "bsdtar -cf a --format iso9660 in; xz < a > x";
    }

    void givesALoneFile() {
        QFETCH(QString, make);
        Conversion conversion("unpack", defaults);
        conversion.shell(makeFiles + make);
        const auto answer = conversion.convert("x", "a.txt", {}, 2);
        QVERIFY2(answer.ok, qPrintable(answer.error));
        conversion.shell(R"(cmp a "$1")", {answer.result});
        QCOMPARE(answer.progress.last()["progress"].toDouble(), 1.0);
    }

    void aFolderIsNotCalledTar() {
        Conversion conversion("unpack", defaults);
        conversion.shell(makeFiles + "tar -czf x in");
        QCOMPARE(QFileInfo(conversion.convert("x", "site-1.2.tar").result).fileName(), "site-1.2");
        QCOMPARE(QFileInfo(conversion.convert("x", "site-1.2").result).fileName(), "site-1.2");
    }

    void keepsDatesAndHarmlessPermissions() {
        Conversion conversion("unpack", defaults);
        conversion.shell(R"(truncate -s 1M holes; tar -cSf holes.tar --mtime @7000 holes; printf '#mtree
            closed type=dir mode=0 time=5000.0
            closed/secret type=file mode=0 time=6000.0
            ./device type=char device=native,1,3 mode=0666 time=3000.0
            ./tool type=file mode=06755 time=4000.0\n' > list; bsdtar -cf - @list | cat - holes.tar > x)");
        const auto answer = conversion.convert("x");
        QVERIFY2(answer.ok, qPrintable(answer.error));
        QCOMPARE(conversion.shell(R"(cd "$1"; stat -c '%n %.4A %Y' * */* | paste -sd ,)", {answer.result}),
                 "closed drwx 5000,device -rw- 3000,holes -rw- 7000,tool -rwx 4000,closed/secret -rw- 6000");
        QCOMPARE(QFileInfo(answer.result + "/holes").size(), 1 << 20);
    }

    void refuses_data() {
        QTest::addColumn<QString>("make");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QJsonObject>("options");
        const auto row = [](const char* name, const QString& make, const char* cause, const QJsonObject& options = {}) {
            QTest::newRow(name) << make << cause << options;
        };
        row("text", "seq 1000 > x", "not an archive");
        row("no bytes", ": > x", "not an archive");
        row("empty zip", R"(printf 'PK\5\6' > x; truncate -s 22 x)", "no files");
        row("empty tar", "tar -czf x -T /dev/null", "no files");
        row("locked zip", "zip -qr -P secret - in > x", "password");
        row("locked rar", R"(printf 'Rar!\32\7\1\0....\6\2\1\2\0\1\1' > x)", "password");
        row("rar volume", R"(printf 'Rar!\32\7\1\0....\3\1\0\1' > x)", "one part");
        row("first zip volume", "zip -q -s 64k x.zip noise; mv x.z01 x", "one part");
        row("last zip volume", "zip -q -s 64k x.zip noise; mv x.zip x", "one part");
        for (const char* kind : {"format=zip", "format=7zip", "format=pax", "gzip", "xz", "bzip2", "zstd"})
            row(kind, QString("bsdtar -cf x --%1 noise; truncate -s 200000 x").arg(kind), "cut short");
        row("tar cut between members", "tar -c in/a.txt in/sub | head -c 1024 > x", "cut short");
        row("zip cut after a zip", "zip -qr in.zip in; zip -q0 x.zip in.zip noise; head -c 3000 x.zip > x",
            "cut short");
        for (const char* kind : {"format=zip", "format=7zip", "gzip", "xz", "bzip2"})
            row(QByteArray("spoiled ") + kind, QString("bsdtar -cf x --%1 noise; spoil x 99999").arg(kind), "damaged");
        row("stated size", "zip -q - noise > x", "max_size", {{"max_size", 299'999}});
        row("written size", "gzip < noise > x", "max_size", {{"max_size", 299'999}});
        row("copies of links", "ln noise again; tar -cf x noise again", "max_size", {{"max_size", 500'000}});
        row("default size", "truncate -s 2G holes; tar -cSf x holes", "1073741824 bytes");
        row("members",
            "tar -c --no-recursion in | head -c 512 | gzip > x; for i in $(seq 18); do cat x x > y; mv y x; done",
            "240000 files");
        row("depth", "tar -cf x --transform s,^," + QString("d/").repeated(130) + ", in", "too deeply");
        const QString western = R"sh(printf A > "$(printf 'Gr\224\341e')"; zip -qm - Gr* > x)sh";
        row("unclear names", western, "option encoding");
        row("unknown encoding", western, "is unknown", {{"encoding", "runes"}});
    }

    void refuses() {
        QFETCH(QString, make);
        QFETCH(QString, cause);
        QFETCH(QJsonObject, options);
        Conversion conversion("unpack", defaults);
        conversion.shell(tools + makeFiles + make);
        const auto answer = conversion.convert("x", {}, options);
        QVERIFY2(!answer.ok && answer.error.contains(cause), qPrintable(answer.error));
        QCOMPARE(answer.result, "");
    }
};

QTEST_GUILESS_MAIN(UnpackTest)
#include "unpack_test.moc"
