#include "base/codec.h"
#include "lsm/browse.h"
#include "lsm/crc32c.h"
#include "lsm/lookup.h"
#include "tests/lsm/real_database.h"

#include <zlib.h>
#include <zstd.h>

using namespace intray;
using namespace intray::test;

namespace {

template <class T>
std::string fixed(T number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::string blockOf(const std::string& key, const std::string& value) {
    const std::string tagged = key + fixed<std::uint64_t>(1 << 8 | 1);
    return '\0' + encode(tagged.size()) + encode(value.size()) + tagged + value + fixed(0U) + fixed(1U);
}

/// A table with one data block, which is stored as given.
std::string tableOf(const std::string& key, const std::string& stored, char type) {
    std::string file;
    const auto add = [&](const std::string& typed) {
        const std::string handle = encode(file.size()) + encode(typed.size() - 1);
        file += typed + fixed(lsm::masked(lsm::crc32c(typed)));
        return handle;
    };
    const std::string data = add(stored + type);
    std::string footer = add(fixed(0U) + fixed(1U) + '\0');
    footer += add(blockOf(key, data) + '\0');
    footer.resize(40);
    return file + footer + fixed(lsm::Table::magic);
}

std::string zlibOf(const std::string& plain) {
    std::string packed(compressBound(plain.size()), '\0');
    uLongf size = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(plain.data()),
             plain.size());
    return packed.substr(0, size);
}

std::string zstdOf(const std::string& plain) {
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    return packed.substr(0, ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 1));
}

Scanned scannedWithBlock(const std::string& stored, char type) {
    RealDatabase real;
    real.put("k", "v");
    real.flush();
    real.close();
    real.scratch.write(real.file(".ldb"), tableOf("k", stored, type));
    return scanned(real.read());
}

/// A thousand keys in a table, and a thousand more in the log.
struct Closed : RealDatabase {
    Closed() {
        fill(0, 1000);
        flush();
        fill(1000, 2000);
        close();
    }
};

bool holds(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void blocksOfEveryCodecAreRead() {
        const std::string value(100'000, 'v');
        const std::string plain = blockOf("k", value);
        const std::string zlib = zlibOf(plain);
        for (const auto& [stored, type] :
             {std::pair(plain, 0), {zstdOf(plain), 2}, {zlib, 2}, {zlib.substr(2, zlib.size() - 6), 4}}) {
            const Scanned read = scannedWithBlock(stored, static_cast<char>(type));
            QCOMPARE(read.problems, "");
            QVERIFY((read.pairs == Pairs{{"k", value}}));
        }
    }

    void aBlockThatClaimsGigabytesIsRefused() {
        const std::string zstdHeader = "\x28\xb5\x2f\xfd\xe0" + fixed(std::uint64_t{40} << 30);
        QVERIFY(holds(scannedWithBlock(encode(3 * GiB) + "x", 1).problems, "data block 0 at offset 0 claims more"));
        QVERIFY(holds(scannedWithBlock(zstdHeader, 2).problems, "claims more"));
        QVERIFY(holds(scannedWithBlock(encode(200 * MiB) + "x", 1).problems, "not sound snappy"));
        QVERIFY(holds(scannedWithBlock("x", 9).problems, "unknown compression 9"));
        QVERIFY(holds(scannedWithBlock(fixed(0xffffffffU), 0).problems, "is malformed"));
    }

    void aDamagedBlockIsNamedAndTheRestRead() {
        const Closed real;
        const std::uint64_t number = (*real.read().levels())[2].at(0).number;
        const auto sound = must(real.read().openTable(number));
        const std::vector<lsm::Record> lost = lsm::readBlock(*sound, 7).records;
        real.overwrite(real.file(".ldb"), sound->blocks()[7].extent.offset + 9, "damage");

        const Scanned read = scanned(real.read());
        QCOMPARE(read.census.problems.lines().size(), 1U);
        QVERIFY2(read.problems.starts_with(sound->name() + ": data block 7 "), read.problems.c_str());
        QCOMPARE(read.pairs.size(), 2000 - lost.size());
        lsm::Database database = real.read();
        QCOMPARE(must(lsm::checkTable(*must(database.openTable(number)))).damaged, std::set<std::size_t>{7});
        QCOMPARE(must(lsm::lookUp(database, lost[0].key)).probes.back().outcome, lsm::Probe::Outcome::Damaged);
    }

    void aTableWithoutItsEndIsReadByItsChecksums() {
        const Closed real;
        const Path table = real.file(".ldb");
        real.scratch.write(table, real.scratch.read(table).substr(0, real.scratch.read(table).size() - 100));
        const Scanned read = scanned(real.read());
        QVERIFY(holds(read.problems, "cut short"));
        QCOMPARE(read.pairs.size(), 2000U);
    }

    void aMissingTableIsNamed() {
        const Closed real;
        const Path table = real.file(".ldb");
        must(real.scratch.fs().removeFile(real.scratch.path(table)));
        const Scanned read = scanned(real.read());
        QVERIFY(holds(read.problems, nameOf(table)));
        QCOMPARE(read.pairs.size(), 1000U);
    }

    void aTornLogIsNoDamageButAHoleIs() {
        const Closed real;
        const Path log = real.file(".log");
        real.scratch.write(log, real.scratch.read(log).substr(0, real.scratch.read(log).size() - 3));
        QCOMPARE(scanned(real.read()).problems, "");
        QCOMPARE(scanned(real.read()).pairs.size(), 1999U);
        real.overwrite(log, 20'000, "damage");
        const Scanned read = scanned(real.read());
        QVERIFY(holds(read.problems, Path(nameOf(log)) + ": block 0"));
        QVERIFY(read.pairs.size() == 1998 || read.pairs.size() == 1997);
    }

    void lostBookkeepingIsSaidAndAllIsRead_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("no CURRENT") << QByteArray("CURRENT") << QByteArray();
        QTest::newRow("CURRENT leads outside") << QByteArray("CURRENT") << QByteArray("../MANIFEST-000002\n");
        QTest::newRow("CURRENT is stale") << QByteArray("CURRENT") << QByteArray("MANIFEST-000077\n");
        QTest::newRow("no MANIFEST") << QByteArray("MANIFEST") << QByteArray();
        QTest::newRow("MANIFEST is noise") << QByteArray("MANIFEST") << QByteArray::fromStdString(seededBytes(300, 1));
    }
    void lostBookkeepingIsSaidAndAllIsRead() {
        QFETCH(QByteArray, file);
        QFETCH(QByteArray, bytes);
        const Closed real;
        if (bytes.isNull())
            must(real.scratch.fs().removeFile(real.scratch.path(real.file(file.toStdString()))));
        else
            real.scratch.write(real.file(file.toStdString()), bytes.toStdString());
        const Scanned read = scanned(real.read());
        QVERIFY2(holds(read.problems, file.toStdString()), read.problems.c_str());
        QCOMPARE(read.pairs.size(), 2000U);
    }

    void whatIsNotLevelDbIsNamed() {
        const auto refusal = [](const Scratch& scratch) {
            const Result<> read = lsm::Database(scratch.fs(), scratch.path("db")).refresh();
            return read.is(ErrorKind::Invalid) ? read.error().english() : "";
        };
        const Scratch any;
        any.write("db/notes.log", "hello");
        QVERIFY(holds(refusal(any), "not a LevelDB database"));
        const std::string typedEdit = "\1" + encode(203U) + '\0';
        any.write("db/MANIFEST-000001",
                  fixed(lsm::masked(lsm::crc32c(typedEdit))) + fixed<std::uint16_t>(3) + typedEdit);
        QVERIFY(holds(refusal(any), "RocksDB or Pebble"));
        const Closed real;
        real.scratch.write("db/OPTIONS-000007", "[Version]\n  rocksdb_version=7.8.3\n");
        QVERIFY(holds(refusal(real.scratch), "RocksDB"));
        real.scratch.write("db/OPTIONS-000007", "[Version]\n  pebble_version=0.1\n");
        QVERIFY(holds(refusal(real.scratch), "Pebble"));
    }

    void noDamageInventsAPairOrPassesInSilence() {
        const Closed real;
        const Pairs sound = scanned(real.read()).pairs;
        std::mt19937 random(5);
        for (int round = 0; round < 90; ++round) {
            const Path file = real.file(std::array{".ldb", ".log", "MANIFEST"}[round % 3]);
            const std::string before = real.scratch.read(file);
            const std::size_t at = random() % before.size();
            real.overwrite(file, at, std::string(1, static_cast<char>(before[at] ^ (1 << random() % 8))));
            const Scanned read = scanned(real.read());
            QVERIFY(std::ranges::includes(sound, read.pairs));
            QVERIFY2(read.pairs == sound || !read.problems.empty(),
                     qPrintable(QString("%1 at %2").arg(file.c_str()).arg(at)));
            real.scratch.write(file, before);
        }
    }

    void aWrongLengthNearTheEndOfALogIsNoTornTail() {
        RealDatabase real;
        real.fill(0, 10);
        real.close();
        real.overwrite(real.file(".log"), 5, "\x40");
        QVERIFY(holds(scanned(real.read()).problems, "the record at offset 0"));
        QCOMPARE(scanned(real.read()).pairs.size(), 9U);
    }
};

QTEST_GUILESS_MAIN(DamageTest)
#include "damage_test.moc"
