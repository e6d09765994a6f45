#include "tests/process/workbench.h"

#include <QProcess>
#include <sys/stat.h>
#include <zstd.h>

using namespace intray;
using namespace intray::test;

namespace {

std::string unpacked(const std::string& packed) {
    std::string plain(16 * MiB, '\0');
    const std::size_t size = ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size());
    return ZSTD_isError(size) ? ZSTD_getErrorName(size) : plain.substr(0, size);
}

constexpr std::array builtIns{ProcessorKind::Copy, ProcessorKind::Compress};

} // namespace

class BuiltInTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void filesOfEverySizeComeThrough() {
        for (const ProcessorKind kind : builtIns) {
            Workbench bench({.processor = kind});
            for (const std::size_t size : {0UL, 1UL, 256 * KiB, MiB, 3 * MiB + 1}) {
                const std::string bytes = seededBytes(size, 1);
                bench.write("stage/a", bytes);
                const Outcome outcome = runToEnd(*bench.processor, bench.attempt("a"));
                const std::string result = bench.results(outcome).at("result");
                QVERIFY((kind == ProcessorKind::Copy ? result : unpacked(result)) == bytes);
                QCOMPARE(outcome.copiedSource, kind == ProcessorKind::Copy);
            }
        }
    }

    void aFolderIsCopiedWhole() {
        Workbench bench({});
        bench.write("stage/case/scans/a", "1");
        QCOMPARE(bench.results(runToEnd(*bench.processor, bench.attempt("case"))), (Files{{"result/scans/a", "1"}}));
    }

    void aFolderBecomesAnArchiveThatTarReads() {
        Workbench bench({.processor = ProcessorKind::Compress});
        bench.write("stage/case/caf\xe9", seededBytes(513, 1));
        bench.write("stage/case/empty", "");
        bench.write(fmt::format("stage/case/{0}/{0}", Path(255, 'n')), "deep");
        must(bench.fs().makeLink(Path(200, 't'), bench.path("stage/case/link")));
        const Outcome outcome = runToEnd(*bench.processor, bench.attempt("case", "case.zst"));
        bench.write("out/case.tar", unpacked(bench.results(outcome).at("case.tar.zst")));
        QCOMPARE(QProcess::execute("tar", {"-C", bench.path("out").c_str(), "-xf", bench.path("out/case.tar").c_str()}),
                 0);
        QCOMPARE(bench.files("out/case"), bench.files("stage/case"));
        QCOMPARE(must(bench.fs().readLink(bench.path("out/case/link"))), Path(200, 't'));
    }

    void aPrivateSourceGivesAPrivateResult() {
        for (const ProcessorKind kind : builtIns) {
            Workbench bench({.processor = kind});
            bench.write("stage/case/a", "secret");
            must(bench.fs().setMode(bench.path("stage/case/a"), 0600));
            for (const char* source : {"case/a", "case"}) {
                const Path result = runToEnd(*bench.processor, bench.attempt(source)).products.at(0).path;
                const auto inside = bench.fs().stat(join(result, "a"));
                QCOMPARE(must(inside ? inside : bench.fs().stat(result)).mode, 0600U);
            }
        }
    }

    void aFailureOrAStopLeavesNothing() {
        for (const ProcessorKind kind : builtIns) {
            Workbench bench({.processor = kind});
            bench.write("stage/case/a", "1");
            QCOMPARE(::mkfifo(bench.path("stage/case/pipe").c_str(), 0600), 0);
            QCOMPARE(runToEnd(*bench.processor, bench.attempt("case")).verdict, Outcome::Verdict::Failed);
            QCOMPARE(runToEnd(*bench.processor, bench.attempt("gone")).error.errorNumber, ENOENT);
            std::stop_source stop;
            stop.request_stop();
            Attempt stopped = bench.attempt("case/a");
            stopped.stop = stop.get_token();
            QCOMPARE(runToEnd(*bench.processor, stopped).verdict, Outcome::Verdict::Interrupted);
            QVERIFY(bench.leftovers().empty());
        }
    }
};

QTEST_GUILESS_MAIN(BuiltInTest)
#include "built_in_test.moc"
