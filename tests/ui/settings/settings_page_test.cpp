#include "base/text.h"
#include "tests/ui/theme/typing.h"
#include "ui/settings/setting_row.h"
#include "ui/settings/settings_page.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace intray::test {
namespace {

struct SettingsBench : UiBench {
    SettingsBench() {
        add();
        add("next");
        file = must(hub.call(GetSettings{"box"})).file.substr(scratch.path().size() + 1);
        run();
        feed(page);
        present(page);
        QVERIFY(eventually([this] { return row("path").isEnabled(); }));
    }

    ui::SettingRow& row(const char* key) const { return *page.findChild<ui::SettingRow*>(key); }
    bool fileHolds(std::string_view text) const { return scratch.read(file).find(text) != std::string::npos; }
    bool save() const {
        return click(page, "Save") &&
               eventually([this] { return !findButton(page, "Save") && row("path").isEnabled(); });
    }
    void prepend(const std::string& lines) const { scratch.write(file, lines + scratch.read(file)); }

    Path file;
    ui::SettingsPage page{hub};
};

} // namespace

class SettingsPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsEachKeyInOneGroup() {
        SettingsBench bench;
        std::multiset<std::string_view> shown;
        for (const QString group : {"Everyday", "Backup", "Advanced", "Store tuning"}) {
            QVERIFY(click(bench.page, group));
            for (const auto* row : bench.page.findChildren<ui::SettingRow*>())
                if (row->isVisible())
                    shown.insert(row->key().name);
            bench.screenshot(bench.page, "settings-" + group.left(5).toLower());
        }
        for (const Key& key : allKeys())
            QCOMPARE(shown.count(key.name), 1U);
        QVERIFY(!findButton(bench.page, "Save"));

        QVERIFY(type(bench.page, "Search all settings", "timeout"));
        QVERIFY(bench.row("timeout_s").isVisible() && !bench.row("path").isVisible());
    }

    void aSavedPatternNamesTheNextResultAndCommentsStay() {
        SettingsBench bench;
        bench.prepend("# Ask accounts before changing this.\n");
        QVERIFY(type(bench.page, "Result name", "%F_out.%E"));
        QVERIFY(awaitText(bench.page, "scan.pdf → scan_out.pdf"));
        bench.screenshot(bench.page, "settings-changed");
        QVERIFY(bench.save());
        QVERIFY(bench.fileHolds("# Ask accounts before changing this.\n"));
        bench.drop("a.txt", "one");
        bench.settle();
        QCOMPARE(bench.scratch.files("box/output"), (Files{{"a_out.txt", "one"}}));
    }

    void savesEveryKindOfControl() {
        SettingsBench bench;
        QVERIFY(click(bench.page, "Keep processed sources"));
        QVERIFY(type(bench.page, "Command", "cp {input} {output}"));
        findNamed<QComboBox>(bench.page, "Processor")->setCurrentIndex(static_cast<int>(ProcessorKind::Command));
        auto* next = findNamed<QComboBox>(bench.page, "Forward to");
        QVERIFY(eventually([&] { return next->findText("next") >= 0; }));
        next->setCurrentText("next");
        findNamed<QPlainTextEdit>(bench.page, "Take only")->setPlainText("*.pdf\n*.a, b");
        bench.page.showKey("store.memory_limit");
        QVERIFY(type(bench.page, "Memory limit", "32 MiB"));
        QVERIFY(bench.save());
        for (const char* line : {"preserve = false", R"(["cp", "{input}", "{output}"])", R"(forward_to = "next")",
                                 R"(["*.pdf", "*.a, b"])", "32 MiB"})
            QVERIFY2(bench.fileHolds(line), bench.scratch.read(bench.file).c_str());
    }

    void optionsFollowTheChosenRecipe() {
        SettingsBench bench;
        auto* recipe = findNamed<QComboBox>(bench.page, "Recipe");
        recipe->setCurrentText("Resize an image");
        findNamed<QSpinBox>(bench.page, "Quality")->setValue(40);
        findNamed<QComboBox>(bench.page, "Format")->setCurrentText("WebP");
        bench.page.showKey("options.keep_location");
        bench.screenshot(bench.page, "settings-options");
        QVERIFY(bench.save());
        QVERIFY(bench.fileHolds("options.quality = 40") && bench.fileHolds(R"(options.format = "webp")"));
        QVERIFY(!bench.fileHolds("options.size"));

        recipe->setCurrentText("Transcode a video");
        QCOMPARE(bench.row("options.quality").editor().value(), "23");
        QVERIFY(click(bench.page, "Discard"));
        QCOMPARE(bench.row("options.quality").editor().value(), "40");

        recipe->setCurrentText("OCR a scan");
        bench.row("options.languages").editor().setValue("aze_cyrl+eng");
        QVERIFY(awaitText(bench.page, "sudo apt install tesseract-ocr-aze-cyrl"));
        bench.page.showKey("options.rotate");
        bench.screenshot(bench.page, "settings-languages");
        QVERIFY(bench.save());
        QVERIFY(bench.fileHolds(R"(options.languages = ["aze_cyrl", "eng"])") && bench.fileHolds("# options.quality"));
    }

    void aFolderIsNotOfferedItselfToForwardTo() {
        SettingsBench bench;
        const QAbstractItemModel& offered = *findNamed<QComboBox>(bench.page, "Forward to")->model();
        QVERIFY(eventually([&] { return columnOf(offered, 0) == QStringList{"None", "next"}; }));
        bench.feed(bench.page, "next");
        QVERIFY(eventually([&] { return columnOf(offered, 0) == QStringList{"None", "box"}; }));
    }

    void unsavedEditsWaitWhileAnotherFolderShows() {
        SettingsBench bench;
        QVERIFY(type(bench.page, "Result name", "%F_mine"));
        bench.feed(bench.page, "next");
        QVERIFY(eventually([&] { return bench.row("path").editor().value() == bench.scratch.path("next"); }));
        QVERIFY(!findButton(bench.page, "Save"));
        bench.feed(bench.page, "box");
        QVERIFY(bench.save());
        QVERIFY(bench.fileHolds("%F_mine"));
    }

    void aWrongValueIsRefusedAsItIsTyped() {
        SettingsBench bench;
        const std::string before = bench.scratch.read(bench.file);
        QVERIFY(type(bench.page, "Jobs at once", "many"));
        QVERIFY(awaitText(bench.page, "Not valid"));
        QVERIFY(!findButton(bench.page, "Save")->isEnabled());
        bench.screenshot(bench.page, "settings-wrong");
        QVERIFY(click(bench.page, "Discard"));
        QVERIFY(!findButton(bench.page, "Save"));

        // Only the other folders make this one wrong.
        QVERIFY(type(bench.page, "Location", bench.scratch.path("next/input/inner")));
        QVERIFY(eventually([&] { return !findButton(bench.page, "Save")->isEnabled(); }));
        QCOMPARE(bench.scratch.read(bench.file), before);
    }

    void goesBackToTheDefault() {
        SettingsBench bench;
        QVERIFY(bench.fileHolds("wait_ms = 0"));
        QVERIFY(click(bench.row("wait_ms"), "Back to the default"));
        QVERIFY(bench.save());
        QVERIFY(!bench.fileHolds("wait_ms = 0"));
    }

    void outsideEditsShowUpAndLeaveUnsavedOnes() {
        SettingsBench bench;
        QVERIFY(type(bench.page, "Result name", "%F_mine"));
        const std::string sound = "workers = 7\n" + bench.scratch.read(bench.file);
        bench.scratch.write(bench.file, sound);
        QVERIFY(eventually([&] { return findNamed<QLineEdit>(bench.page, "Jobs at once")->text() == "7"; }));
        QCOMPARE(findNamed<QLineEdit>(bench.page, "Result name")->text(), "%F_mine");

        bench.prepend("wrokers = 2\n");
        QVERIFY(awaitText(bench.page, "The settings file cannot be used"));
        QVERIFY(showsText(bench.page, "wrokers"));
        bench.scratch.write(bench.file, sound);
        QVERIFY(eventually([&] { return !showsText(bench.page, "The settings file cannot be used"); }));
    }
};

} // namespace intray::test

QTEST_MAIN(intray::test::SettingsPageTest)
#include "settings_page_test.moc"
