#include "base/files.h"
#include "tests/cli/program.h"

using namespace intray;
using namespace intray::test;

namespace {

/// "a" is done, "b" waits, and "backup" holds both.
struct BackedUp : Program {
    BackedUp() {
        add();
        write("tree/input/a", "the first file");
        drain();
        write("tree/input/b", "the second file");
        ok({"backup", "box", "--to", "backup"});
    }
    void remove(std::string_view relative) const { must(removeTree(fs(), path(relative))); }
};

} // namespace

class BackupVerbsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDryRunGivesThePlanThatARestoreCarriesOut() {
        const BackedUp cli;
        const QStringList restore{"restore", "box", "--from", "backup", "--to", "copy"};
        QVERIFY(cli.ok(restore + QStringList("--dry-run")).out.contains("input/b  (it was waiting)"));
        const QJsonObject plan = cli.json(restore + QStringList("--dry-run"));
        QVERIFY(!cli.exists("copy"));
        QCOMPARE(plan["restored"].toInt(), 3);
        QCOMPARE(plan["requeued"].toArray(), QJsonArray{"b"});
        QCOMPARE(cli.json(restore)["files"], plan["files"]);
        QCOMPARE(cli.read("copy/output/a"), "the first file");
    }

    void aMomentIsATickOrATime() {
        const BackedUp cli;
        const QJsonObject first = cli.json({"restore", "box", "--to", "copy", "--dry-run", "--at", "T1"});
        QCOMPARE(first["requeued"].toArray(), QJsonArray{"a"});
        const QJsonObject newest = cli.json({"restore", "box", "--dry-run"});
        for (const QString& time : {newest["time"].toString(), QString("2999-01-01 09:30")})
            QCOMPARE(cli.json({"restore", "box", "--dry-run", "--at", time})["tick"], newest["tick"]);
        for (const char* wrong : {"T99", "T0", "1999-01-01", "2027-13-45", "noon"})
            QCOMPARE(cli.run({"restore", "box", "--at", wrong}).status, 2);
    }

    void damageFailsVerifyAndRestoreByName() {
        const BackedUp cli;
        QCOMPARE(cli.json({"verify", "backup"})["files"].toInt(), 3);
        std::string log = cli.read("backup/content-000001.log");
        log[log.find("second")] = 'S';
        cli.write("backup/content-000001.log", log);
        const Ran verified = cli.run({"verify", "backup"});
        QVERIFY(verified.status == 1 && verified.errors.contains("input/b cannot be restored"));
        const Ran restored = cli.run({"restore", "box", "--from", "backup", "--to", "copy", "--json"});
        QCOMPARE(restored.status, 1);
        QCOMPARE(restored.json()["unrecoverable"].toArray(), QJsonArray{"input/b"});
        QCOMPARE(cli.files("copy").size(), 2U);
    }

    void aBackupThatIsGoneIsMadeAnewOnlyOnRequest() {
        const BackedUp cli;
        cli.remove("backup");
        const Ran refused = cli.run({"backup", "box", "--to", "backup"});
        QVERIFY(refused.status == 1 && refused.errors.contains("--anew") && !cli.exists("backup"));
        QCOMPARE(cli.json({"backup", "box", "--to", "backup", "--anew"})["files"].toInt(), 2);
        QCOMPARE(cli.run({"backup", "box"}).status, 2);
    }

    void reconcileKnowsTwinsWithADoubleExtension() {
        const Program cli;
        for (const char* name : {"sent/a.doc", "sent/a.txt", "tree/output/a.tar.gz", "tree/output/a_1.tar.gz"})
            cli.write(name, name);
        QCOMPARE(cli.json({"reconcile", "tree", "--originals", "sent", "--pattern", "%F.tar.gz"})["traced"], 2);
    }

    void reconcileResubmitsOnce() {
        const Program cli;
        cli.write("tree/output/a_out", "result");
        cli.write("sent/a", "1");
        cli.write("sent/b", "2");
        const QStringList reconcile{"reconcile", "tree", "--originals", "sent", "--pattern", "%F_out"};
        QCOMPARE(cli.json(reconcile)["resubmit"].toArray(), QJsonArray{"b"});
        QVERIFY(!cli.exists("tree/input"));
        for (const int copied : {1, 0})
            QCOMPARE(cli.json(reconcile + QStringList("--apply"))["copied"].toInt(), copied);
        QCOMPARE(cli.files("tree/input"), (Files{{"b", "2"}}));
    }
};

QTEST_GUILESS_MAIN(BackupVerbsTest)
#include "backup_verbs_test.moc"
