#include "control/requests/backup_requests.h"
#include "tests/ui/wizards/wizard_bench.h"
#include "ui/theme/printout.h"
#include "ui/wizards/fate_model.h"
#include "ui/wizards/fate_table.h"
#include "ui/wizards/restore_wizard.h"

#include <QDateTimeEdit>

namespace intray::test {
namespace {

using ui::FateModel;

/// Steps a folder to T7 of the reference table, with a backup in "safe". Each run of its command adds a line to `log`.
void playReferenceTable(ScratchHub& bench, const Path& backup, const Path& log) {
    const char* script = R"(name=${INTRAY_INPUT##*/}; echo "$name" >>"$0"
        [ "$name" != file3 ] && cp "$INTRAY_INPUT" "$INTRAY_OUTPUT")";
    bench.add("box", {{"workers", "1"}, {"batch_size", "1"}, {"output_pattern", "%F_out"}, {"backup.to", backup}},
              {"sh", "-c", script, log});
    for (const char* name : {"file1", "file2", "file3", "file4"})
        bench.drop(name, name);
    bench.run(true);
    for (Tick tick = 1; tick <= 7; ++tick) {
        if (tick == 6)
            bench.drop("file5", "file5");
        QCOMPARE(must(bench.hub.call(Step{"box"})), tick);
    }
    QVERIFY(eventually([&] { return bench.status().backup->tick == 7; }));
}

const Files results{{"file1_out", "file1"}, {"file2_out", "file2"}, {"file4_out", "file4"}};

/// Stands before a hub, and holds a restore back until it is cancelled.
class Stalling final : public Service {
public:
    explicit Stalling(Hub& hub) : hub_(hub) {}
    std::atomic<bool> stalls = true;

private:
    template <class Request>
    Result<std::string> pass(const std::string& request, const Task& task) {
        INTRAY_LET(const auto reply, hub_.call(must(decode<Request>(request)), task));
        return encode(reply);
    }
    Result<std::string> exchange(std::string_view verb, std::string_view, const std::string& request,
                                 const Task& task) override {
        if (verb == RunRestore::verb && stalls) {
            task.report({.total = 1, .part = static_cast<std::uint8_t>(BackupPart::Copying)});
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait(lock, task.stop, [] { return false; });
        }
        if (verb == RunRestore::verb)
            return pass<RunRestore>(request, task);
        if (verb == PlanRestore::verb)
            return pass<PlanRestore>(request, task);
        if (verb == DescribeSource::verb)
            return pass<DescribeSource>(request, task);
        if (verb == FindMoment::verb)
            return pass<FindMoment>(request, task);
        return verb == GetStatus::verb ? pass<GetStatus>(request, task) : pass<ListFolders>(request, task);
    }

    Hub& hub_;
};

} // namespace

class RestoreWizardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nextNextRestoreUndoesALoss() {
        WizardBench bench;
        playReferenceTable(bench, bench.scratch.path("safe"), bench.scratch.path("runs"));
        VERIFY_OK(bench.hub.call(SetPaused{"box", false}));
        bench.settle();
        const Files before = bench.scratch.files("box/preserve");
        bench.remove("box/preserve");
        QVERIFY(eventually([&] { return !bench.status().losses.empty(); }));

        bench.open<ui::RestoreWizard>("box");
        QVERIFY(bench.says("4 files were lost"));
        bench.shoot("restore-1");
        QVERIFY(bench.press({"Next"}));
        bench.shoot("restore-2");
        QVERIFY(bench.press({"Next"}) && bench.says("4 files will come back"));
        bench.shoot("restore-3");
        QVERIFY(!bench.scratch.exists("box/preserve/file1"));
        QVERIFY(bench.press({"Restore"}) && bench.says("4 files are back"));
        bench.shoot("restore-4");
        QVERIFY(bench.press({"Done"}) && bench.closes());
        QCOMPARE(bench.scratch.files("box/preserve"), before);
    }

    void opensAtATickAndRestoresItAsACopy() {
        WizardBench bench;
        playReferenceTable(bench, bench.scratch.path("safe"), bench.scratch.path("runs"));
        bench.open<ui::RestoreWizard>("box", 4);
        QVERIFY(bench.says("T4 · "));
        QVERIFY(bench.press({"One tick earlier"}) && bench.says("T3 · "));
        QVERIFY(bench.press({"As a copy"}));
        bench.shoot("restore-copy");
        QVERIFY(bench.press({"Next"}) && bench.says("5 files will come back"));

        const QAbstractItemModel& files = bench.files();
        QVERIFY(eventually([&] { return files.rowCount() == 5; }));
        QVERIFY(bench.press({"Queued again"}));
        const QStringList queued{"input/file3", "input/file4", "stage/file2"};
        QVERIFY(eventually([&] { return columnOf(files, FateModel::File) == queued; }));
        QCOMPARE(columnOf(files, FateModel::Reason).last(), "Its job was unfinished, so it goes back to Input");

        QVERIFY(bench.press({"Restore"}) && bench.says("5 files are back"));
        QCOMPARE(bench.scratch.files("box-restored/output"), (Files{{"file1_out", "file1"}}));
        QCOMPARE(bench.scratch.files("box-restored/input").size(), 3U);
        QCOMPARE(bench.scratch.files("box/output"), results);
    }

    void aDateFindsItsTick() {
        WizardBench bench;
        playReferenceTable(bench, bench.scratch.path("safe"), bench.scratch.path("runs"));
        bench.open<ui::RestoreWizard>("box", 4);
        QVERIFY(bench.says("T4 · "));
        auto* date = findNamed<QDateTimeEdit>(bench.wizard(), "Date and time");
        date->setDateTime(date->dateTime().addDays(1));
        QVERIFY(bench.says("T7 · "));
        date->setDateTime(date->dateTime().addDays(-2));
        QVERIFY(bench.says("T1 · "));
    }

    void aMachineWithNothingButTheBackup_data() {
        QTest::addColumn<bool>("trustsAtOnce");
        QTest::addColumn<bool>("wasPaused");
        QTest::newRow("trusted in the plan") << true << false;
        QTest::newRow("trusted, but paused when it was lost") << true << true;
        QTest::newRow("accepted in the report") << false << false;
    }
    void aMachineWithNothingButTheBackup() {
        QFETCH(bool, trustsAtOnce);
        QFETCH(bool, wasPaused);
        WizardBench bench;
        {
            ScratchHub lost;
            playReferenceTable(lost, bench.scratch.path("Intray-backups/box"), bench.scratch.path("runs"));
            VERIFY_OK(lost.hub.call(EditSettings{"box", {{"enabled", wasPaused ? "false" : "true"}}}));
            VERIFY_OK(lost.hub.call(BackUp{"box"}));
        }
        bench.scratch.write("runs", "");
        bench.run();
        bench.open<ui::RestoreWizard>("");
        QVERIFY(bench.fill("Backup directory", "~/nowhere") && bench.says("Nothing can be restored from here"));
        QVERIFY(bench.fill("Backup directory", "~/Intray-backups/box") && bench.says("come back as a new folder"));
        bench.shoot("restore-new-1");
        QVERIFY(bench.press({"Next"}) && bench.fill("Location", "~/again"));
        bench.shoot("restore-new-2");
        QVERIFY(bench.press({"Next"}) && bench.says("The backup brings a command"));
        QVERIFY(
            findNamed<ui::Printout>(bench.wizard(), "The command from the backup")->toPlainText().contains("file3"));
        bench.shoot("restore-new-3");
        const QAbstractItemModel& files = bench.files();
        const QStringList seenBefore{"output/file1_out", "output/file2_out", "output/file4_out"};
        QVERIFY(bench.press({"Back again"}) &&
                eventually([&] { return columnOf(files, FateModel::File) == seenBefore; }));
        if (trustsAtOnce) {
            QVERIFY(
                bench.press({"I trust this command: let the folder run it", "Restore", wasPaused ? "Resume" : "Done"}));
        } else {
            QVERIFY(bench.press({"Restore"}) && bench.says("It stays paused until you accept its command"));
            bench.shoot("restore-new-4");
            bench.settle();
            QCOMPARE(bench.status().engine.state, State::Paused);
            QCOMPARE(bench.scratch.read("runs"), "");
            QVERIFY(bench.press({"Accept and start"}));
        }
        QVERIFY(bench.closes());
        QCOMPARE(bench.readyFolder, "box");
        bench.settle();
        Files all = results;
        all["file5_out"] = "file5";
        QCOMPARE(bench.scratch.files("again/output"), all);
        QCOMPARE(bench.scratch.read("runs"), "file5\n");
    }

    void aCancelledRestoreCanBeTriedAgain() {
        WizardBench bench;
        playReferenceTable(bench, bench.scratch.path("safe"), bench.scratch.path("runs"));
        Stalling service(bench.hub);
        auto* wizard = new ui::RestoreWizard(service, "box");
        present(*wizard, wizard->size());
        for (const char* button : {"Next", "As a copy", "Next", "Restore"})
            QVERIFY(click(*wizard, button));
        QVERIFY(awaitText(*wizard, "Copying…"));
        bench.screenshot(*wizard, "restore-progress");
        QVERIFY(click(*wizard, "Cancel") && awaitText(*wizard, "Cancelled"));
        service.stalls = false;
        QVERIFY(click(*wizard, "Try again") && awaitText(*wizard, "are back"));
        QCOMPARE(bench.scratch.files("box-restored/output"), results);
        delete wizard;
        ui::Call::drain();
    }

    void reconcileResubmitsOriginalsWithNoTrace() {
        WizardBench bench;
        bench.scratch.write("tree/output/file1_out", "done");
        VERIFY_OK(makeDirectories(bench.scratch.fs(), bench.scratch.path("tree/input"), 0755));
        for (const char* name : {"file1", "file2", "file3", "file4"})
            bench.scratch.write(join("originals", name), name);
        bench.open<ui::RestoreWizard>("");
        QVERIFY(bench.press({"I have no Intray backup", "Next"}));
        QVERIFY(bench.fill("The tree, with its five folders", "~/tree"));
        QVERIFY(bench.fill("The directory of original files", "~/originals"));
        QVERIFY(bench.fill("How results are named", "%F_out") && bench.says("scan.pdf → scan_out"));
        bench.shoot("reconcile-1");
        QVERIFY(bench.press({"Next"}) && bench.says("3 originals will be copied into Input"));
        const QAbstractItemModel& files = bench.files();
        QVERIFY(eventually([&] { return columnOf(files, FateModel::File) == QStringList{"file2", "file3", "file4"}; }));
        bench.shoot("reconcile-2");
        QCOMPARE(bench.scratch.files("tree/input"), Files{});
        QVERIFY(bench.press({"Resubmit"}) && bench.says("3 originals were resubmitted"));
        bench.shoot("reconcile-3");
        QCOMPARE(bench.scratch.files("tree/input"),
                 (Files{{"file2", "file2"}, {"file3", "file3"}, {"file4", "file4"}}));
    }

    void aPlanOfAHundredThousandFilesCanBeSearched() {
        UiBench bench;
        std::vector<PlannedFile> plan;
        for (int file = 0; file < 100'000; ++file)
            plan.push_back({.folder = Folder::Output,
                            .path = fmt::format("scan-{}.pdf", file),
                            .fate = static_cast<FileFate>(static_cast<std::size_t>(file) % fileFateCount)});
        ui::FateTable table(bench.hub);
        table.setList(ui::FateList::of(std::move(plan)));
        present(table, {672, 320});
        QAbstractItemModel* files = table.findChild<QTableView*>()->model();
        QVERIFY(eventually([&] { return files->rowCount() == 100'000; }));
        bench.screenshot(table, "restore-many");
        const QAbstractItemModelTester tester(files);
        QVERIFY(type(table, "Find a file", "SCAN-99999"));
        QVERIFY(eventually([&] { return files->rowCount() == 1; }));
        QCOMPARE(columnOf(*files, FateModel::File), QStringList{"output/scan-99999.pdf"});
    }
};

} // namespace intray::test

QTEST_MAIN(intray::test::RestoreWizardTest)
#include "restore_wizard_test.moc"
