#include "tests/support/scratch.h"
#include "ui/desktop/desktop.h"
#include "ui/live/grid_geometry.h"
#include "ui/live/pane_rows.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <random>

using namespace intray;
using namespace intray::ui;

namespace {

Entry entryOf(Folder folder, Tick born, std::uint32_t number, JobId job = 0) {
    return {.id = {folder, true, born, number}, .path = fmt::format("f{}-{}", born, number), .job = job};
}

/// Tick 9, whose output holds `count` entries: two new ones, and then older and older ones.
Column columnWith(std::uint64_t count) {
    Column column{.summary = {.tick = 9}};
    column.summary.folders[indexOf(Folder::Output)].count = count;
    for (std::uint32_t i = 0; i < std::min<std::uint64_t>(count, mostChipsPerCell); ++i)
        column.cells[indexOf(Folder::Output)].push_back(i < 2 ? entryOf(Folder::Output, 9, i)
                                                              : entryOf(Folder::Output, 10 - i, 0));
    return column;
}

QStringList namesOf(const CellLayout& layout) {
    QStringList names;
    for (const Chip& chip : layout.chips)
        names << QString::fromStdString(chip.entry->path);
    return names;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGridFillsAnySizeAndFindsItsCells() {
        for (int width = 500; width < 2600; width += 173)
            for (int height = 220; height < 1200; height += 67) {
                const auto grid = GridGeometry::fit({width, height}, {4, 1, 8, 2, 8});
                QCOMPARE(grid.tops.back(), height);
                QCOMPARE(grid.left(grid.slotCount), width);
                for (int slot = 0; slot < grid.slotCount; ++slot)
                    for (const Folder folder : allFolders)
                        for (const QPoint corner :
                             {grid.cell(slot, folder).topLeft(), grid.cell(slot, folder).bottomRight()}) {
                            QCOMPARE(grid.slotAt(corner.x()), slot);
                            QCOMPARE(grid.folderAt(corner.y()), folder);
                        }
            }
    }

    void rowsShareTheHeightByWhatTheyHold() {
        const auto grid = GridGeometry::fit({1100, 460}, {4, 1, 3, 2, 3});
        QCOMPARE(CellLayout::of(columnWith(4), Folder::Output, grid.cell(0, Folder::Input), {}).hidden, 0U);
        QVERIFY(grid.cell(0, Folder::Stage).height() < grid.cell(0, Folder::Failure).height());
    }

    void aCellWithRoomListsFromTheOldest() {
        const Column column = columnWith(3);
        QCOMPARE(namesOf(CellLayout::of(column, Folder::Output, {0, 0, 150, 110}, {})),
                 (QStringList{"f8-0", "f9-0", "f9-1"}));
    }

    void aCrowdedCellShowsItsChangesAndACount() {
        const Column column = columnWith(5000);
        for (int height = 32; height < 400; height += 7) {
            const QRect cell(0, 0, 150, height);
            const auto layout = CellLayout::of(column, Folder::Output, cell, {});
            QCOMPARE(namesOf(layout).first(), "f9-0");
            QCOMPARE(layout.chips.size() + layout.hidden, 5000U);
            QVERIFY(cell.contains(layout.more));
            for (const Chip& chip : layout.chips)
                QVERIFY(cell.contains(chip.box) && !chip.box.intersects(layout.more));
        }
    }

    void aCrowdedCellMakesRoomForTheSelectedFile() {
        const Column column = columnWith(5000);
        Trail trail = Trail::of(entryOf(Folder::Output, 1, 77));
        QCOMPARE(namesOf(CellLayout::of(column, Folder::Output, {0, 0, 150, 90}, trail)),
                 (QStringList{"f9-0", "f1-77"}));
        trail.stays.front().died = 9;
        QCOMPARE(namesOf(CellLayout::of(column, Folder::Output, {0, 0, 150, 90}, trail)),
                 (QStringList{"f9-0", "f9-1"}));
    }

    void theFileModelChangesOnlyWhatDiffers() {
        FileModel model;
        const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::QtTest);
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            std::vector<FileRow> rows{{.path = "stays"}};
            for (int name = 0; name < 12; ++name)
                if (random() % 3 != 0)
                    rows.push_back({.path = std::to_string(name), .size = random() % 2});
            std::ranges::shuffle(rows, random);
            const QPersistentModelIndex held = model.match(model.index(0), Qt::DisplayRole, "stays").value(0);
            model.setRows(rows);
            QCOMPARE(model.rowCount(), static_cast<int>(rows.size()));
            for (std::size_t row = 0; row < rows.size(); ++row)
                QVERIFY(model.at(model.index(static_cast<int>(row))) == rows[row]);
            QVERIFY(round == 0 || held.data() == "stays");
        }
    }

    void namesStayTextAndLeaveAsBytes() {
        FileModel model;
        model.setDirectory("/out");
        model.setRows({{.path = "<b>x</b>\n\xff #1"}});
        QVERIFY(model.index(0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;x"));
        const std::unique_ptr<QMimeData> dragged(model.mimeData({model.index(0)}));
        QCOMPARE(pathOf(dragged->urls().first()), "/out/<b>x</b>\n\xff #1");
        QCOMPARE(model.supportedDragActions(), Qt::CopyAction);
    }

    void everyWaitHasItsOwnWords() {
        EngineStatus engine;
        for (int reason = static_cast<int>(WaitReason::Last); reason >= 0; --reason)
            engine.waiting.push_back({.path = std::to_string(reason),
                                      .reason = static_cast<WaitReason>(reason),
                                      .readyAt = 3500,
                                      .detail = Message::verbatim("cannot move it")});
        const auto rows = PaneRows::of(Folder::Input, {}, engine, 1000);
        std::set<QString> notes;
        for (const FileRow& row : rows)
            notes.insert(row.note);
        QCOMPARE(notes.size(), engine.waiting.size());
        QVERIFY(!notes.contains({}) && notes.contains("Cannot move it"));
        QCOMPARE(rows.back().note, "Ignored by its name");
    }

    void aFileThatCannotBeClaimedIsListedOnce() {
        Present present;
        present.column.cells[indexOf(Folder::Input)] = {entryOf(Folder::Input, 1, 0, 1)};
        const EngineStatus engine{
            .waiting = {{.path = "f1-0", .reason = WaitReason::Unmovable, .detail = Message::verbatim("denied")}}};
        const auto rows = PaneRows::of(Folder::Input, present, engine, 0);
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows.front().note, "Denied");
    }
};

QTEST_MAIN(LayoutTest)
#include "layout_test.moc"
