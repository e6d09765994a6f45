#include "tests/ui/live/live_support.h"
#include "ui/desktop/desktop.h"
#include "ui/live/cell_list.h"
#include "ui/live/live_page.h"
#include "ui/live/overview_strip.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QMimeData>
#include <QScrollBar>
#include <QSignalSpy>

using namespace intray;
using namespace intray::ui;
using namespace intray::test;

namespace {

/// Passes requests on, and counts the columns that are asked for.
class ColumnCounter final : public Service {
public:
    explicit ColumnCounter(Service& next) : next_(next) {}
    std::atomic<Tick> columns = 0;

protected:
    Result<std::string> exchange(std::string_view, std::string_view, const std::string& bytes,
                                 const Task& task) override {
        INTRAY_LET(const auto request, decode<GetColumns>(bytes));
        columns += request.last - request.first + 1;
        INTRAY_LET(const auto reply, next_.call(request, task));
        return encode(reply);
    }

private:
    Service& next_;
};

struct Scene {
    UiBench bench;
    LivePage page{bench.hub};

    explicit Scene(const std::vector<SettingEdit>& settings = {}, const std::vector<std::string>& command = {}) {
        bench.add("box", settings, command);
        bench.run();
        for (QAbstractItemModel* model : page.findChildren<QAbstractItemModel*>())
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest, model);
        present(page);
        bench.feed(page);
    }

    /// Of a paused folder: one tick for each.
    void step(int ticks, bool withNewFiles = false) {
        Tick last = 0;
        for (int i = 0; i < ticks; ++i) {
            if (withNewFiles)
                bench.drop(randomName(), "x");
            last = must(bench.hub.call(Step{"box"}));
        }
        QVERIFY(eventually([&] { return grid().model()->columnCount() == static_cast<int>(last); }));
    }
    TimelineView& grid() const { return gridOf(page); }
    QModelIndex cell(Folder folder, Tick tick) const {
        return grid().model()->index(static_cast<int>(folder), static_cast<int>(tick) - 1);
    }
    bool lists(Folder folder, const QStringList& names) const {
        return eventually([&] { return namesIn(page, folder) == names; });
    }
    FileRow row(Folder folder, const QString& name) const {
        const FileModel& files = paneOf(page, folder).list().files();
        const QModelIndex index = files.match(files.index(0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
        return index.isValid() ? files.at(index) : FileRow();
    }
};

const std::vector<SettingEdit> oneByOne{{"enabled", "false"}, {"workers", "1"}, {"batch_size", "1"}};
const std::vector<std::string> needsKey{
    "sh", "-c", "read -r key < \"$INTRAY_INPUT\"; test -e \"$key\" || { echo no key >&2; exit 3; }; echo open"};

} // namespace

class LivePageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pasteAndBrowseCopyFilesIn() {
        Scene scene;
        scene.bench.scratch.write("desk/pasted", "1");
        scene.bench.scratch.write("desk/browsed", "2");
        QSignalSpy failures(&scene.page, &Page::failed);
        QApplication::clipboard()->setText("words");
        scene.page.paste();
        QCOMPARE(failures.size(), 1);

        auto* copied = new QMimeData;
        copied->setUrls({urlOf(scene.bench.scratch.path("desk/pasted"))});
        QApplication::clipboard()->setMimeData(copied);
        scene.page.paste();
        QVERIFY(click(scene.page, "Browse…"));
        QVERIFY(pickInDialog(scene.page, scene.bench.scratch.path("desk/browsed")));
        QVERIFY(scene.lists(Folder::Output, {"browsed", "pasted"}));
        QCOMPARE(scene.bench.scratch.files("desk").size(), 2U);
    }

    void aWholeFolderCanBePicked() {
        Scene scene;
        scene.bench.scratch.write("desk/album/a", "1");
        scene.page.browseForFolder();
        QVERIFY(pickInDialog(scene.page, scene.bench.scratch.path("desk/album")));
        QVERIFY(eventually([&] { return scene.bench.scratch.exists("box/output/album/a"); }));
        QCOMPARE(scene.bench.scratch.read("desk/album/a"), "1");
    }

    void aDropThatCannotBeReadNamesTheCauseAndTheRestGoesOn() {
        Scene scene;
        scene.bench.scratch.write("desk/good", "1");
        QSignalSpy failures(&scene.page, &Page::failed);
        dropOn(paneOf(scene.page, Folder::Input),
               {scene.bench.scratch.path("desk/gone"), scene.bench.scratch.path("desk/good")});
        QVERIFY(eventually([&] { return failures.size() == 1; }));
        QVERIFY(failures.first().at(1).toString().contains("desk/gone"));
        QVERIFY(scene.lists(Folder::Output, {"good"}));
    }

    void theInputPaneSaysWhyAFileWaits() {
        Scene scene({{"wait_ms", "3600000"}}, {});
        scene.bench.scratch.write("box/input/slow", "half");
        scene.bench.scratch.write("box/input/Thumbs.db", "x");
        QVERIFY(eventually([&] { return scene.row(Folder::Input, "slow").note.startsWith("Ready in"); }));
        QVERIFY(eventually([&] { return scene.row(Folder::Input, "Thumbs.db").note == "Ignored by its name"; }));
    }

    void aFailedFileShowsItsReasonAndCanBeRetried() {
        Scene scene({}, needsKey);
        scene.bench.drop("locked", scene.bench.scratch.path("key"));
        QVERIFY(scene.lists(Folder::Failure, {"locked", "locked_fail"}));
        QVERIFY(eventually([&] { return scene.row(Folder::Failure, "locked").note.contains('3'); }));
        QCOMPARE(scene.row(Folder::Failure, "locked").printed, "no key");
        scene.bench.scratch.write("key", "");
        QVERIFY(click(scene.page, "Retry"));
        QVERIFY(scene.lists(Folder::Output, {"locked"}));
        QVERIFY(scene.lists(Folder::Failure, {}));
    }

    void aRunningJobShowsWhatItPrintsAndCanBeCancelled() {
        Scene scene({}, {"sh", "-c", "echo page 1 >&2; sleep 600"});
        scene.bench.drop("long", "x");
        QVERIFY(eventually([&] { return scene.row(Folder::Stage, "long").printed == "page 1"; }));
        QVERIFY(click(paneOf(scene.page, Folder::Stage), "Cancel"));
        QVERIFY(scene.lists(Folder::Failure, {"long", "long_fail"}));
    }

    void aResidentStepShowsHowFarItIs() {
        Scene scene({{"resident", "true"}}, {"sh", "-c", R"(read -r job; echo '{"progress": 0.62}'; read -r next)"});
        scene.bench.drop("holiday.mov", "x");
        QVERIFY(eventually([&] { return scene.row(Folder::Stage, "holiday.mov").note.startsWith("62%"); }));
        scene.bench.screenshot(scene.page, "live-progress");
    }

    void aClickOnAChipLightsItsPathAsItGrows() {
        Scene scene(oneByOne);
        scene.bench.drop("a", "1");
        scene.step(2);
        QTest::mouseClick(scene.grid().viewport(), Qt::LeftButton, {},
                          scene.grid().layoutOf(scene.cell(Folder::Input, 1)).chips.at(0).box.center());
        QVERIFY(eventually([&] { return findButton(scene.page, "Stage T2"); }));
        scene.step(1);
        QVERIFY(eventually([&] { return findButton(scene.page, "Preserve T3"); }));
        QVERIFY(scene.grid().trail().in(Folder::Output, 3) && !scene.grid().trail().in(Folder::Input, 2));
        QVERIFY(click(scene.page, "Clear the selection"));
        QVERIFY(scene.grid().trail().empty());
    }

    void theGridFollowsUntilItIsScrolledBack() {
        Scene scene(oneByOne);
        scene.step(12, true);
        QCOMPARE(scene.grid().range().second, 12U);
        auto* strip = scene.page.findChild<OverviewStrip*>();
        QVERIFY(eventually([&] {
            QTest::mouseClick(strip, Qt::LeftButton, {}, {8, 20});
            return scene.grid().range().first == 1;
        }));
        scene.step(2, true);
        QCOMPARE(scene.grid().range().first, 1U);
        QVERIFY(eventually([&] { return chipsIn(scene.page, Folder::Input, 1).size() == 1; }));
        QTest::mouseClick(findButton(scene.page, "Follow live"), Qt::LeftButton);
        QCOMPARE(scene.grid().range().second, 14U);
    }

    void theGridWorksByKeyboard() {
        Scene scene(oneByOne);
        scene.step(10, true);
        QSignalSpy restores(&scene.page, &Page::restoreRequested);
        scene.grid().setFocus();
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Down})
            QTest::keyClick(&scene.grid(), key);
        QCOMPARE(scene.grid().currentIndex(), scene.cell(Folder::Stage, 2));
        QVERIFY(eventually([&] { return chipsIn(scene.page, Folder::Stage, 2).size() == 1; }));
        QTest::keyClick(&scene.grid(), Qt::Key_Space);
        QCOMPARE(scene.grid().trail().job, 1U);
        QTest::keyClick(&scene.grid(), Qt::Key_R);
        QVERIFY(click(scene.page, "Restore to here"));
        QCOMPARE(restores.size(), 2);
        QCOMPARE(restores.last().first().value<Tick>(), 2U);
        QTest::keyClick(&scene.grid(), Qt::Key_End);
        QVERIFY(scene.grid().following());
    }

    void aCrowdedCellOpensToAList() {
        Scene scene(oneByOne);
        for (int i = 0; i < 450; ++i)
            scene.bench.drop(fmt::format("f{}", i), "x");
        scene.step(1);
        QTest::mouseClick(scene.grid().viewport(), Qt::LeftButton, {},
                          scene.grid().layoutOf(scene.cell(Folder::Input, 1)).more.center());
        FileList& list = scene.page.findChild<CellList*>()->list();
        QVERIFY(eventually([&] { return list.files().rowCount() > 0; }));
        QVERIFY(list.files().rowCount() < 450);
        QVERIFY(eventually([&] {
            list.scrollToBottom();
            return list.files().rowCount() == 450;
        }));
        QCOMPARE(columnOf(list.files(), 0).removeDuplicates(), 0);
    }

    void theModelReadsOnlyWhatIsNearTheView() {
        Scene scene(oneByOne);
        scene.step(40, true);
        ColumnCounter counter(scene.bench.hub);
        TimelineModel model(counter);
        model.setFolder("box");
        model.watch({}, 4);
        model.setLatest(40);
        QVERIFY(eventually([&] { return model.columnCount() == 40; }));
        QVERIFY(model.column(39) && !model.column(0));
        model.watch(0, 4);
        QVERIFY(eventually([&] { return model.column(0) && model.column(7); }));
        QCOMPARE(counter.columns, 16U);
        QVERIFY(!model.column(39));
    }
};

QTEST_MAIN(LivePageTest)
#include "live_page_test.moc"
