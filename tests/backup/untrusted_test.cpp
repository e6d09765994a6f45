#include "backup/label.h"
#include "base/files.h"
#include "store/record_log.h"
#include "store/store.h"
#include "store/store_directory.h"
#include "tests/backup/backup_bench.h"

#include <fmt/format.h>
#include <random>

using namespace intray;
using namespace intray::test;

namespace {

/// Writes a backup with sound checksums and whatever history a test likes.
class Forgery {
public:
    explicit Forgery(BackupBench& bench) : bench_(bench) {
        bench.loseMachine();
        must(createStore(bench.disk, bench.backup, "forged"));
        store_ = must(Store::open(
            bench.disk, {{.directory = bench.backup}, StoreRole::Replica, bench.scratch.path("forger's index")}));
    }

    Commit commit{.tick = TickSummary{.tick = 1}};

    Entry& add(Folder folder, const Path& path, const FileState& file) {
        const auto number = std::ranges::count(commit.added, folder, [](const Entry& each) { return each.id.folder; });
        return commit.added.emplace_back(EntryId{folder, true, 1, static_cast<std::uint32_t>(number)}, path, file);
    }
    Entry& add(Folder folder, const Path& path, std::string_view bytes = "forged") {
        must(store_->contents().put(sha256(bytes), bytes));
        return add(folder, path, {.size = bytes.size(), .mode = 06644, .hash = sha256(bytes)});
    }
    void finish(std::string_view settings = {}) {
        must(store_->commit(commit));
        store_.reset();
        const std::string text = fmt::format("path = '{}'\nwait_ms = 0\n{}", bench_.scratch.path("tree"), settings);
        must(writeLabel(bench_.disk, bench_.backup, {randomName(), 1, "box", text}));
    }

private:
    BackupBench& bench_;
    std::unique_ptr<Store> store_;
};

} // namespace

class UntrustedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noNameOrLinkLeadsOutOfTheTarget() {
        BackupBench bench;
        bench.scratch.write("outside/kept", "kept");
        Forgery forgery(bench);
        forgery.add(Folder::Output, "sound");
        forgery.add(Folder::Output, "link", {.kind = FileKind::Link, .target = bench.scratch.path("outside")});
        for (const Path& path : {Path("../../outside/a"), bench.scratch.path("outside/b"), Path("link/c"), Path("..")})
            for (const Folder folder : {Folder::Output, Folder::Stage})
                if (folder == Folder::Output || path != "link/c")
                    forgery.add(folder, path);
        forgery.finish();
        QVERIFY(!bench.problems().empty());

        const RestoreReport report = must(bench.restoreAnew());
        QCOMPARE(pathsWith(report, FateReason::UnsafePath).size(), 7U);
        QCOMPARE(report.damage.size(), 1U);
        QVERIFY(bench.drain().empty());
        QCOMPARE(bench.files("tree"), (Files{{"output/sound", "forged"}}));
        QCOMPARE(must(bench.disk.stat(bench.scratch.path("tree/output/sound"))).mode, 0644U);
        QCOMPARE(bench.scratch.files("outside"), (Files{{"kept", "kept"}}));
    }

    void noJobMakesTheEngineMoveOtherFiles() {
        BackupBench bench;
        bench.scratch.write("outside/secret", "secret");
        Forgery forgery(bench);
        Entry& result = forgery.add(Folder::Output, "result");
        result.job = 1;
        forgery.commit.tick->lastJob = 1;
        forgery.commit.jobs.push_back({.id = 1, .name = "source"});
        forgery.commit.jobs.push_back({.id = 1,
                                       .name = "source",
                                       .phase = Phase::Returned,
                                       .results = {{"result", result.id, bench.scratch.path("outside/secret")}},
                                       .forwardedTo = bench.scratch.path("outside")});
        forgery.finish();
        QCOMPARE(must(bench.restoreAnew()).count(FileFate::Publish), 1U);
        QVERIFY(bench.drain().empty());
        QCOMPARE(bench.files("tree"), (Files{{"output/result", "forged"}}));
        QCOMPARE(bench.scratch.files("outside"), (Files{{"secret", "secret"}}));
    }

    void settingsWriteNowhereElseAndRunNothingUnasked() {
        BackupBench bench;
        Forgery forgery(bench);
        forgery.add(Folder::Input, "a");
        forgery.finish(fmt::format("command = ['touch', '{0}/ran']\nexpect_output = false\n"
                                   "[store]\ndirectory = '{0}/store'\n[backup]\nto = '{0}/backup'\n",
                                   bench.scratch.path("outside")));
        bench.scratch.write("outside/kept", "kept");
        bench.scratch.write("tree/someone's file", "1");
        QVERIFY(bench.restore({.source = {"box", bench.backup}}).is(ErrorKind::Invalid));
        bench.remove("tree");

        const RestoreReport report = must(bench.restore({.source = {"box", bench.backup}}));
        QVERIFY(report.paused && report.command.starts_with("touch "));
        QVERIFY(bench.drain().empty());
        QCOMPARE(bench.scratch.files("outside"), (Files{{"kept", "kept"}}));
        must(bench.hub->call(SetPaused{"box", false}));
        QVERIFY(bench.drain().empty());
        QCOMPARE(bench.scratch.files("outside"), (Files{{"kept", "kept"}, {"ran", ""}}));
    }

    void aSizeThatNoDiskHoldsIsRefused() {
        BackupBench bench;
        Forgery forgery(bench);
        forgery.add(Folder::Output, "vast").file.size = UINT64_MAX;
        forgery.add(Folder::Output, "longer").file.size = 7;
        forgery.finish();
        QCOMPARE(must(bench.restoreAnew()).count(FileFate::Unrecoverable), 2U);
        QCOMPARE(bench.files("tree"), Files());
    }

    void eachFileOfABackupIsMissedAndTheRestComesBack() {
        BackupBench bench;
        const Files files = bench.put("preserve", documents(3));
        VERIFY_OK(bench.backUp());
        for (const Path name : {"identity", "settings.toml", "journal-000001.log", "content-000001.log"}) {
            bench.rename(join("disk/backup", name), "aside");
            QVERIFY2(!bench.problems().empty(), name.c_str());
            bench.loseMachine();
            const RestoreReport report =
                must(bench.restore({.source = {"box", bench.backup}, .to = bench.scratch.path("tree")}));
            QCOMPARE(bench.files("tree/preserve"), name.starts_with("content") ? Files() : files);
            QCOMPARE(report.paused, name == "settings.toml");
            bench.rename("aside", join("disk/backup", name));
        }
    }

    void aBadSectorCostsOnlyWhatLayInIt() {
        BackupBench bench;
        const Files files = bench.put("preserve", documents(20));
        VERIFY_OK(bench.backUp());
        bench.disk.badPage = 8 * KiB;
        bench.loseMachine();
        const std::uint64_t lost = must(bench.restoreAnew()).count(FileFate::Unrecoverable);
        QVERIFY(lost >= 2 && lost <= 3);
        QCOMPARE(bench.files("tree/preserve").size(), files.size() - lost);
        QCOMPARE(bench.files("tree/preserve") + files, files);
    }

    /// Whatever is done to the bytes, no wrong file comes back, and what does not come back is owned up to.
    void damageIsNeverSilent() {
        BackupBench bench({{"store.log_compression", "zstd"}});
        for (const char* prefix : {"a", "b", "c"}) {
            bench.put("preserve", documents(3, 300, prefix) + Files{{prefix, std::string(2000, *prefix)}});
            VERIFY_OK(bench.backUp());
        }
        const Files files = bench.files("tree");
        const Files sound = bench.files("disk/backup");
        const int count = std::max(40, qEnvironmentVariableIntValue("INTRAY_TEST_SEEDS"));
        for (int seed = 0; seed < count; ++seed) {
            std::mt19937 random(static_cast<unsigned>(seed));
            const Path name = std::array{"content-000001.log", "journal-000001.log", "journal-000001.spare"}[seed % 3];
            std::string bytes = sound.at(name);
            const std::size_t at = random() % bytes.size();
            if (seed % 5 == 0)
                bytes.resize(at);
            else if (seed % 5 == 1)
                bytes.replace(at, 512, std::string(std::min<std::size_t>(512, bytes.size() - at), '\0'));
            else
                bytes[at] = static_cast<char>(bytes[at] ^ (1 << random() % 8));
            bench.scratch.write(join("disk/backup", name), bytes);
            bench.restart();
            bench.remove("copy");

            const RestoreReport report =
                must(bench.restore({.source = {"box", bench.backup}, .to = bench.scratch.path("copy")}));
            const Files restored = bench.files("copy");
            const QByteArray which = QByteArray::number(seed);
            QVERIFY2(restored + files == files, which);
            if (restored != files) {
                QVERIFY2(!report.damage.empty() ||
                             restored.size() + report.count(FileFate::Unrecoverable) == files.size(),
                         which);
                QVERIFY2(!bench.problems().empty(), which);
            }
            if (seed % 3 != 0)
                QVERIFY2(restored == files, which);
            if (seed % 5 > 1 && at >= RecordLog::firstOffset) {
                QVERIFY2(restored.size() + 1 >= files.size(), which);
                QVERIFY2(!bench.problems().empty(), which);
            }
            bench.scratch.write(join("disk/backup", name), sound.at(name));
        }
    }
};

QTEST_GUILESS_MAIN(UntrustedTest)
#include "untrusted_test.moc"
