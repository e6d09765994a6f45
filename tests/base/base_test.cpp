#include "base/codec.h"
#include "base/files.h"
#include "base/text.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace intray;
using namespace intray::test;

namespace {

struct Older {
    std::int64_t number = 0;
    std::vector<std::string> words;
    INTRAY_FIELDS(number, words)
};

struct Newer {
    std::int64_t number = 0;
    std::vector<std::string> words;
    std::optional<bool> extra = true;
    INTRAY_FIELDS(number, words, extra)
};

} // namespace

class BaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void olderRecordsReadAndNewerAreRefused() {
        const std::string bytes = encode(Older{INT64_MIN, {"a", std::string(1, '\0')}});
        const Newer read = must(decode<Newer>(bytes));
        QCOMPARE(read.number, INT64_MIN);
        QCOMPARE(read.words.at(1), std::string(1, '\0'));
        QCOMPARE(read.extra, true);
        QVERIFY(decode<Older>(encode(read)).is(ErrorKind::Damaged));
        for (std::size_t size = 0; size < bytes.size(); ++size)
            QVERIFY(decode<Older>(bytes.substr(0, size)).is(ErrorKind::Damaged));
    }

    void twinsFitOnACharacterBoundary() {
        QCOMPARE(twinOf("d.x/a.pdf", 1), "d.x/a_1.pdf");
        QCOMPARE(twinOf(".profile", 2), ".profile_2");
        Path name;
        while (name.size() < 249)
            name += "請";
        const Path twin = twinOf(name + ".pdf", 10'000);
        QVERIFY(twin.size() <= maxNameBytes && twin.ends_with("請_10000.pdf"));
    }

    void twinsKeepADoubleExtension() {
        for (const char* ending :
             {".tar.gz", ".TAR.XZ", ".tar.bz2", ".tar.zst", ".pdf.zst", ".7z.gpg", ".tar.gz.zst", ".tar.7z", ".gz"})
            QCOMPARE(twinOf(fmt::format("d/a{}", ending), 1), fmt::format("d/a_1{}", ending));
        QCOMPARE(twinOf("report.v1.2.pdf", 1), "report.v1.2_1.pdf");
        QCOMPARE(twinOf("my.notes.txt", 1), "my.notes_1.txt");
        QCOMPARE(twinOf("app-1.2.tar.gz", 2), "app-1.2_2.tar.gz");
        QCOMPARE(twinOf("dump.v2.gz", 1), "dump.v2_1.gz");
        QCOMPARE(twinOf(".tar.gz", 1), ".tar_1.gz");
        QCOMPARE(twinOf(Path(248, 'n').append(".tar.gz"), 12), Path(245, 'n').append("_12.tar.gz"));
    }

    void plainPathsStayInTheirDirectory() {
        QVERIFY(isPlainRelative("a/..b/c."));
        for (const char* path : {"", "/a", "a/", "a//b", "..", "a/../b", "./a"})
            QVERIFY2(!isPlainRelative(path), path);
        QVERIFY(isWithin("a/b", "a") && !isWithin("ab", "a"));
    }

    void namesAreSafeToShow() { QCOMPARE(displayText("a\n\x1b[0m\xff"), QString("a␊␛[0m�")); }

    void renameOverwritesNothing() {
        const Scratch scratch;
        scratch.write("a", "1");
        scratch.write("b", "2");
        QVERIFY(scratch.fs().rename(scratch.path("a"), scratch.path("b")).is(ErrorKind::Exists));
        QCOMPARE(scratch.read("b"), "2");
    }

    void treesAreCopiedAndRemovedWithoutFollowingLinks() {
        const Scratch scratch;
        FileSystem& fs = scratch.fs();
        scratch.write("from/x/a", "1");
        scratch.write("outside/b", "2");
        must(fs.makeLink(scratch.path("outside"), scratch.path("from/link")));
        must(copyTree(fs, scratch.path("from"), scratch.path("to"), CopyTimes::Yes));
        QCOMPARE(scratch.files("to"), (Files{{"x/a", "1"}}));
        QCOMPARE(must(fs.stat(scratch.path("to/x/a"))).modified, must(fs.stat(scratch.path("from/x/a"))).modified);
        must(removeTree(fs, scratch.path("to")));
        QVERIFY(!scratch.exists("to") && scratch.exists("outside/b"));
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "base_test.moc"
