#include "base/files.h"
#include "base/text.h"
#include "tests/cli/program.h"

#include <QDir>

using namespace intray;
using namespace intray::test;

namespace {

constexpr std::string_view store = "home/.local/share/intray/box";

/// A machine with the settings, the store and the backup of one format, and no tree.
struct Inherited : Program {
    explicit Inherited(const QString& format) {
        const Path fixture = source("tests/fixtures/" + format).toStdString();
        for (const auto& [from, to] : {std::pair<Path, Path>{"box.toml", "home/.config/intray/box.toml"},
                                       {"store", Path(store)},
                                       {"backup", "backup"}}) {
            must(makeDirectories(fs(), path(parentOf(to))));
            must(copyTree(fs(), join(fixture, from), path(to), CopyTimes::No));
        }
    }

    /// What tests/fixtures/make.sh left in the tree, with what its loss took.
    void checkTree(const Path& tree) const {
        const Files done{{"caf\xe9", "latin"}, {"case/scans/1.txt", "page"}, {"large", std::string(1'500'000, 'x')}};
        Files results = done;
        results["empty"] = "";
        QCOMPARE(files(join(tree, "output")), results);
        QCOMPARE(files(join(tree, "preserve")), done);
        QCOMPARE(files(join(tree, "input")), (Files{{"waiting", std::string(3000, 'y')}}));
        QCOMPARE(read(join(tree, "failure/bad")), "broken");
        QVERIFY(read(join(tree, "failure/bad_fail")).ends_with("refused\n"));
        QCOMPARE(must(fs().readLink(path(join(tree, "output/link")))), "large");
        const Stat large = must(fs().stat(path(join(tree, "preserve/large"))));
        QCOMPARE(large.mode, 0640U);
        QCOMPARE(large.modified, 1'000'000'000'000'000'000);
    }

    /// The job that waited runs, and no other runs again.
    void checkWorkGoesOn() const {
        drain();
        QCOMPARE(read("home/tree/output/waiting"), std::string(3000, 'y'));
        QStringList phases = each(json({"jobs", "box"})["jobs"], "phase");
        phases.sort();
        QCOMPARE(phases, (QStringList{"done", "done", "done", "done", "failed"}));
    }
};

void addFormats() {
    QTest::addColumn<QString>("format");
    for (const QString& format : QDir(Program::source("tests/fixtures")).entryList({"format-*"}))
        QTest::newRow(qPrintable(format)) << format;
}

} // namespace

class FixturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFormatThatIsWrittenHasAFixture() {
        const Program cli;
        cli.add();
        const QString line = QString::fromStdString(cli.read(join(store, "identity"))).section('\n', 1, 1);
        QVERIFY(QDir(Program::source("tests/fixtures/" + QString(line).replace(' ', '-'))).exists());
    }

    void anOldStoreRestoresItsTreeAndContinuesItsBackup_data() { addFormats(); }
    void anOldStoreRestoresItsTreeAndContinuesItsBackup() {
        QFETCH(QString, format);
        const Inherited cli(format);
        QCOMPARE(cli.json({"status", "box"})["losses"].toArray().size(), 1);
        QCOMPARE(each(cli.json({"jobs", "box", "--phase", "failed"})["jobs"], "exit_status"), QStringList{"3"});
        cli.ok({"restore", "box"});
        cli.checkTree("home/tree");
        cli.checkWorkGoesOn();
        cli.ok({"backup", "box", "--to", "backup"});
        QCOMPARE(cli.json({"verify", "backup"})["tick"], cli.json({"status", "box"})["tick"]);
    }

    void anOldBackupIsSoundAndBecomesAFolder_data() { addFormats(); }
    void anOldBackupIsSoundAndBecomesAFolder() {
        QFETCH(QString, format);
        const Inherited cli(format);
        must(removeTree(cli.fs(), cli.path("home")));
        const Files before = cli.files("backup");
        QCOMPARE(cli.json({"verify", "backup"})["files"].toInt(), 11);
        cli.ok({"restore", "box", "--from", "backup", "--trust-command"});
        cli.checkTree("home/tree");
        cli.checkWorkGoesOn();
        QCOMPARE(cli.files("backup"), before);
    }

    void anOldStoreGetsThisFormatWithItsFirstCommit() {
        const Inherited cli("format-1");
        const auto format = [&] { return toText(cli.read(join(store, "identity"))).section('\n', 1, 1); };
        cli.ok({"jobs", "box"});
        QCOMPARE(format(), "format 1");
        cli.ok({"restore", "box"});
        QCOMPARE(format(), "format 2");
    }

    void aNewerFormatIsRefusedUntouched_data() {
        QTest::addColumn<QString>("newer");
        QTest::addColumn<QStringList>("call");
        const auto row = [](std::string_view newer, const QString& call) {
            QTest::addRow("%s: %s", Path(nameOf(newer)).c_str(), qPrintable(call)) << toText(newer) << call.split(' ');
        };
        for (const char* call : {"jobs box", "run box --until-idle", "restore box", "restore box --from backup",
                                 "backup box --to backup", "new-history box"})
            row(store, call);
        for (const char* call : {"verify backup", "backup box --to backup", "restore box --from backup",
                                 "restore other --from backup --to other"})
            row("backup", call);
    }
    void aNewerFormatIsRefusedUntouched() {
        QFETCH(QString, newer);
        QFETCH(QStringList, call);
        const Inherited cli("format-1");
        cli.ok({"restore", "box"});
        const Path directory = newer.toStdString();
        cli.write(join(directory, "identity"), "Intray store\nformat 999\nand whatever it has added\n");
        const Files before = cli.files(directory);
        const Files tree = cli.files("home/tree");

        const Ran ran = cli.run(call);
        QVERIFY(ran.status > 0);
        QVERIFY2(ran.errors.contains("has format 999") && ran.errors.contains("update Intray"), ran.errors);
        QCOMPARE(cli.files(directory), before);
        QCOMPARE(cli.files("home/tree"), tree);
    }
};

QTEST_GUILESS_MAIN(FixturesTest)
#include "fixtures_test.moc"
