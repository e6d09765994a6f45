#include "control/requests/backup_requests.h"
#include "tests/ui/wizards/wizard_bench.h"
#include "ui/wizards/backup_wizard.h"
#include "ui/wizards/new_folder_wizard.h"

#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

namespace intray::test {

class SetUpWizardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void threeClicksMakeAFolderThatWorksAndIsBackedUp() {
        WizardBench bench;
        bench.run();
        bench.open<ui::NewFolderWizard>();
        QVERIFY(bench.says("A new directory will be made"));
        bench.shoot("new-1");
        QVERIFY(bench.press({"Next"}));
        bench.shoot("new-2");
        QVERIFY(bench.press({"Next"}));
        bench.shoot("new-3");
        QVERIFY(bench.press({"Create"}) && bench.closes());
        QCOMPARE(bench.readyFolder, "Inbox");

        bench.drop("a.txt", "one", "Watched/Inbox");
        bench.settle();
        QCOMPARE(bench.scratch.files("Watched/Inbox/output"), (Files{{"a.txt", "one"}}));
        const VerifyReport backup = must(bench.hub.call(VerifyBackup{bench.scratch.path("Intray-backups/Inbox")}));
        QCOMPARE(backup.files, 2U);
        QVERIFY(backup.problems.empty());
    }

    void enterPressesTheButtonInFocusAndNotTheDefault() {
        WizardBench bench;
        bench.open<ui::NewFolderWizard>();
        QVERIFY(bench.press({"Next", "Next"}));
        QVERIFY(eventually([&] { return bench.offers("Create"); }));
        QTest::keyClick(findButton(bench.wizard(), "Back"), Qt::Key_Return);
        QVERIFY(showsText(bench.wizard(), "What should happen to each file?"));
        QVERIFY(must(bench.hub.call(ListFolders{})).empty());
    }

    void adoptsATreeWithACommandThatWasTried() {
        WizardBench bench;
        bench.run();
        bench.scratch.write("old/output/earlier", "done before");
        bench.scratch.write("sample.txt", "b\na\n");
        bench.open<ui::NewFolderWizard>();
        QVERIFY(bench.fill("Name", "sorted") && bench.fill("Location", "~/old"));
        QVERIFY(bench.says("This tree will be adopted"));
        QVERIFY(bench.press({"Next", "My own command"}));
        QVERIFY(!bench.offers("Next"));
        QVERIFY(bench.fill("Command", "sh -c 'cat {input}'") && bench.says("This command cannot be used"));
        QVERIFY(!bench.offers("Next"));
        QVERIFY(bench.fill("Command", "no-such-program {input}") && bench.says("Not installed: no-such-program"));
        bench.shoot("new-missing");

        QVERIFY(bench.fill("Command", "sort --no-such-option {input}") && bench.press({"Try it on a sample…"}));
        QVERIFY(pickInDialog(bench.wizard(), bench.scratch.path("sample.txt")) &&
                bench.says("It failed on sample.txt"));
        bench.shoot("new-trial");
        QVERIFY(bench.fill("Command", "sort {input}") && bench.press({"Try it on a sample…"}));
        QVERIFY(pickInDialog(bench.wizard(), bench.scratch.path("sample.txt")) && bench.says("It works"));
        QVERIFY(bench.press({"Next", "Not now", "Create"}) && bench.closes());

        bench.drop("list", "2\n1\n", "old");
        bench.settle();
        QCOMPARE(bench.scratch.files("old/output"), (Files{{"earlier", "done before"}, {"list", "1\n2\n"}}));
        QVERIFY(!bench.status("sorted").backup);
    }

    void aRecipesOptionsAreChosenWithIt() {
        WizardBench bench;
        bench.open<ui::NewFolderWizard>();
        QVERIFY(bench.says("A new directory will be made") && bench.press({"Next"}));
        for (const QString recipe : {"Resize an image", "Transcode a video", "Unpack an archive", "Office to PDF"}) {
            QVERIFY(bench.press({recipe}) && bench.says("Everything that it needs is installed"));
            bench.shoot("new-" + recipe.section(' ', 0, 0).toLower());
        }
        QVERIFY(bench.press({"OCR a scan"}));
        QTest::keyClick(findNamed<QComboBox>(bench.wizard(), "Languages"), Qt::Key_Space);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const auto item = [](const QMenu* in, const QString& text) {
            const QList<QAction*> actions = in->actions();
            return *std::ranges::find(actions, text, &QAction::text);
        };
        bench.screenshot(*menu, "new-languages");
        QVERIFY(item(menu, "English")->isChecked());
        item(menu, "Japanese")->trigger();
        item(item(menu, "Not installed")->menu(), "Azerbaijani (Cyrillic)")->trigger();
        menu->close();
        QVERIFY(bench.says("Not installed: Azerbaijani (Cyrillic)") && bench.says("tesseract-ocr-aze-cyrl"));
        bench.shoot("new-ocr");
        QVERIFY(bench.press({"Next", "Not now", "Create"}) && bench.closes());
        const SettingsSheet sheet = must(bench.hub.call(GetSettings{"Inbox"}));
        QCOMPARE(std::ranges::find(sheet.values, "options.languages", &SettingValue::key)->value,
                 R"(["eng", "jpn", "aze_cyrl"])");
    }

    void makesNothingInAWrongPlace() {
        WizardBench bench;
        bench.add();
        bench.open<ui::NewFolderWizard>();
        QVERIFY(bench.says("A new directory will be made"));
        QVERIFY(bench.fill("Location", "~/box/input/inner") && bench.says("This name or place cannot be used"));
        QVERIFY(!bench.offers("Next"));

        QVERIFY(bench.fill("Location", "~/second") && bench.press({"Next", "Next"}));
        QVERIFY(bench.fill("Backup directory", "~/second/output/backup") && bench.press({"Create"}));
        QVERIFY(bench.says("The folder could not be made"));
        bench.shoot("new-failed");
        QVERIFY(!bench.scratch.exists("second"));
        QVERIFY(bench.press({"Back", "Not now", "Create"}) && bench.closes());
        QVERIFY(bench.scratch.exists("second/input"));
    }

    void backsUpVerifiesAndKeepsTheChoices() {
        WizardBench bench;
        bench.add();
        bench.run();
        bench.drop("a", "one");
        bench.settle();
        bench.open<ui::BackupWizard>(bench.status());
        QVERIFY(bench.says("A new backup will be made here") && bench.says("It lies on the same disk"));
        bench.shoot("backup-1");
        QVERIFY(bench.press({"Next", "Scheduled"}));
        findNamed<QSpinBox>(bench.wizard(), "Minutes between backups")->setValue(15);
        bench.shoot("backup-2");
        QVERIFY(bench.press({"Back up"}) && bench.says("Backed up and verified"));
        bench.shoot("backup-3");
        QVERIFY(bench.press({"Done"}) && bench.closes());

        const FolderStatus status = bench.status();
        QCOMPARE(status.backup->to, bench.scratch.path("Intray-backups/box"));
        QCOMPARE(status.backup->mode, BackupMode::Scheduled);
        QCOMPARE(status.backup->tick, status.engine.latest.tick);
        const SettingsSheet sheet = must(bench.hub.call(GetSettings{"box"}));
        QCOMPARE(std::ranges::find(sheet.values, "backup.every_minutes", &SettingValue::key)->value, "15");
    }

    void leavesAnotherFoldersBackupAndOtherFilesAlone() {
        WizardBench bench;
        bench.add();
        bench.add("other");
        bench.drop("a", "one", "other");
        VERIFY_OK(bench.hub.call(BackUp{"other", bench.scratch.path("safe")}));
        const Files before = bench.scratch.files("safe");
        bench.scratch.write("documents/letter", "mine");

        bench.open<ui::BackupWizard>(bench.status());
        QVERIFY(bench.fill("Backup directory", "~/documents") && bench.says("Other files are here"));
        QVERIFY(bench.fill("Backup directory", "~/safe") && bench.says("Another folder's backup is here"));
        QVERIFY(!bench.offers("Next"));
        bench.shoot("backup-foreign");
        QVERIFY(bench.press({"Back up beside it", "Next", "Back up"}) && bench.says("Backed up and verified"));
        QCOMPARE(bench.scratch.files("safe"), before);
    }
};

} // namespace intray::test

QTEST_MAIN(intray::test::SetUpWizardsTest)
#include "set_up_wizards_test.moc"
