#include "base/files.h"
#include "tests/cli/program.h"

using namespace intray;
using namespace intray::test;

namespace {

const Path settingsFile = "home/.config/intray/box.toml";
const Path usualStore = "home/.local/share/intray/box";

/// A folder with two jobs done, of which its backup knows only the first.
class AheadOfItsBackup : public Program {
public:
    AheadOfItsBackup() {
        add({"--set", "backup.to=backup", "--set", "backup.mode=manual"});
        write("tree/input/a", "1");
        drain();
        ok({"backup", "box"});
        write("tree/input/b", "2");
        drain();
    }

    void editStoreDirectory(std::string_view to) const {
        write(settingsFile, fmt::format("store.directory = '{}'\n{}", path(to), read(settingsFile)));
    }

    qsizetype jobsDone() const { return json({"jobs", "box", "--phase", "done"})["jobs"].toArray().size(); }
};

} // namespace

class StoreMoveTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyVerbFindsTheStoreAfterAnEditByHand_data() {
        QTest::addColumn<QStringList>("verb");
        QTest::addColumn<int>("status");
        QTest::newRow("restore") << QStringList{"restore", "box"} << 0;
        QTest::newRow("run") << QStringList{"run", "box", "--until-idle"} << 0;
        QTest::newRow("status") << QStringList{"status", "box"} << 0;
        QTest::newRow("new-history") << QStringList{"new-history", "box"} << 2;
    }

    void everyVerbFindsTheStoreAfterAnEditByHand() {
        QFETCH(const QStringList, verb);
        QFETCH(const int, status);
        const AheadOfItsBackup cli;
        cli.editStoreDirectory("moved");
        QCOMPARE(cli.run(verb).status, status);
        QVERIFY(cli.exists("moved/identity") && !cli.exists(usualStore));
        QCOMPARE(cli.jobsDone(), 2);
    }

    void aRunningEngineMovesItsStore() {
        const AheadOfItsBackup cli;
        const auto engine = cli.startEngine();
        cli.editStoreDirectory("moved");
        QTRY_VERIFY_WITH_TIMEOUT(cli.exists("moved/identity"), oneMinute);
        QCOMPARE(cli.jobsDone(), 2);
        engine->terminate();
        Program::finish(*engine);
    }

    void theStoreIsFoundWhenItsTreeIsGone() {
        const AheadOfItsBackup cli;
        must(removeTree(cli.fs(), cli.path("tree")));
        cli.editStoreDirectory("moved");
        cli.ok({"restore", "box"});
        QCOMPARE(cli.files("tree/preserve"), (Files{{"a", "1"}, {"b", "2"}}));
    }

    void aStoreThatCannotMoveIsNotGone() {
        const AheadOfItsBackup cli;
        cli.write("taken/file", "1");
        cli.editStoreDirectory("taken");
        const Ran ran = cli.run({"restore", "box"});
        QVERIFY2(ran.status == 1 && ran.errors.contains("still in"), ran.errors);
        cli.ok({"set", "box", "store.directory=free"});
        QCOMPARE(cli.jobsDone(), 2);
    }

    void aStoreThatMovesBackIsNotReplacedByItsOldCopy() {
        const QTemporaryDir other("/dev/shm/intray-XXXXXX");
        for (const bool byHand : {false, true}) {
            const AheadOfItsBackup cli;
            if (!other.isValid() ||
                must(cli.fs().stat(other.path().toStdString())).device == must(cli.fs().stat(cli.path())).device)
                QSKIP("needs a second file system");
            const std::string before = cli.read(settingsFile);
            cli.ok({"set", "box", "store.directory=" + other.filePath(byHand ? "one" : "two")});
            cli.write("tree/input/c", "3");
            cli.drain();
            if (byHand)
                cli.write(settingsFile, before);
            else
                cli.ok({"set", "box", "--unset", "store.directory"});
            QCOMPARE(cli.jobsDone(), 3);
        }
    }

    void aRestoreThatRacesWithSetKeepsHistory() {
        const AheadOfItsBackup cli;
        for (int round = 0; round < 20; ++round) {
            const auto set = cli.start({"set", "box", QString("store.directory=store-%1").arg(round)});
            cli.run({"restore", "box"});
            QCOMPARE(Program::finish(*set).status, 0);
            QCOMPARE(cli.jobsDone(), 2);
        }
    }
};

QTEST_GUILESS_MAIN(StoreMoveTest)
#include "store_move_test.moc"
