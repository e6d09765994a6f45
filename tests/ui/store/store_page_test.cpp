#include "base/text.h"
#include "tests/lsm/real_database.h"
#include "tests/ui/theme/typing.h"
#include "ui/desktop/desktop.h"
#include "ui/store/browser.h"
#include "ui/store/database_view.h"
#include "ui/store/levels_view.h"
#include "ui/store/lookup_panel.h"
#include "ui/store/open_leveldb.h"
#include "ui/store/skip_list_view.h"
#include "ui/store/store_page.h"
#include "ui/theme/controls.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QProgressBar>
#include <QRegularExpression>
#include <QSlider>
#include <fmt/format.h>

using namespace intray;
using namespace intray::test;
using namespace intray::ui;

namespace {

/// Waits for the visible widget of this type.
template <typename Widget>
Widget& part(const QWidget& parent) {
    Widget* found = nullptr;
    const auto look = [&] {
        for (Widget* widget : parent.findChildren<Widget*>())
            found = !found && widget->isVisible() ? widget : found;
        return found != nullptr;
    };
    if (!eventually(look))
        qFatal("%s does not show", Widget::staticMetaObject.className());
    return *found;
}

bool clickSpot(Diagram& diagram, int kind, std::uint64_t id) {
    const auto find = [&] {
        return std::ranges::find_if(diagram.spots(), [&](const Spot& spot) { return spot.is({kind, id}); });
    };
    if (!eventually([&] {
            finishLayouts();
            return find() != diagram.spots().end();
        }))
        return false;
    QTest::mouseClick(&diagram, Qt::LeftButton, {}, find()->box.center().toPoint());
    return true;
}

TableNumbers tablesDrawn(const LevelsView& view) {
    lsm::Levels levels;
    for (const Spot& spot : view.spots())
        if (spot.kind == LevelsLayout::Table)
            levels[view.tableOf(spot).level].push_back(view.tableOf(spot));
    return tablesOf(levels);
}

std::size_t countOf(const TableNumbers& levels) {
    return std::accumulate(levels.begin(), levels.end(), std::size_t{0},
                           [](std::size_t sum, const auto& level) { return sum + level.size(); });
}

/// Counts requests, and refuses them.
class Counter final : public Service {
public:
    std::atomic<int> calls = 0;

private:
    Result<std::string> exchange(std::string_view, std::string_view, const std::string&, const Task&) override {
        ++calls;
        return Error{ErrorKind::NotFound, Message::verbatim("the store is gone")};
    }
};

} // namespace

class StorePageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<UiBench> bench_;
    std::unique_ptr<RealDatabase> real_;
    std::unique_ptr<QWidget> window_;

    /// Two thousand keys in a table of L2, one of them overwritten in L1 and one deleted in the log.
    void showDatabase() {
        real_->fill(0, 2000);
        real_->flush();
        real_->put("key00700", "newer");
        real_->flush();
        real_->erase("key00005");
        window_.reset(showLevelDb(bench_->hub, real_->path(), nullptr));
        present(*window_);
    }

    void showFolder(Service& service) {
        auto page = std::make_unique<StorePage>(service);
        present(*page);
        bench_->feed(*page);
        window_ = std::move(page);
    }

    void runJobs(int from, int to) {
        for (int n = from; n < to; ++n)
            bench_->drop(fmt::format("scan-{}.tif", n), seededBytes(2000, n));
        bench_->settle();
    }

private Q_SLOTS:
    void init() {
        bench_ = std::make_unique<UiBench>();
        real_ = std::make_unique<RealDatabase>();
    }
    void cleanup() {
        window_.reset();
        bench_.reset();
    }

    void clicksLeadFromALevelToARecord() {
        showDatabase();
        auto& records = part<RecordTable>(*window_);
        const QAbstractItemModelTester tester(records.model());
        const std::uint64_t table = tablesOf(real_->library())[2].at(0);
        QVERIFY(clickSpot(part<LevelsView>(*window_), LevelsLayout::Table, table));
        QVERIFY(awaitText(*window_, QString("Table #%1").arg(table)));
        QVERIFY(awaitText(*window_, "Checksums match"));
        QVERIFY(clickSpot(part<BlockStrip>(*window_), BlockStrip::Part, 3));
        QVERIFY(eventually([&] { return part<Browser>(*window_).sheet().part == 3; }));

        const QStringList keys = columnOf(*records.model(), RecordModel::Key);
        QVERIFY(keys.size() > 5 && keys.front() > "key00005");
        const Pairs pairs = real_->pairs();
        auto pair = pairs.find(keys.front().toStdString());
        for (int row = 0; row < keys.size(); ++row, ++pair) {
            QCOMPARE(keys[row], toText(pair->first));
            QCOMPARE(records.model()->index(row, RecordModel::Value).data(), toText(pair->second));
            QCOMPARE(records.model()->index(row, RecordModel::Sequence).data().toString().toInt(),
                     keys[row].mid(3).toInt() + 1);
        }
        QTest::mouseClick(records.viewport(), Qt::LeftButton, {},
                          records.visualRect(records.model()->index(1, 0)).center());
        QTest::keySequence(&records, QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(), keys[1] + '\t' + toText(pairs.at(keys[1].toStdString())));
        QVERIFY(click(*window_, "Hex"));
        QCOMPARE(records.model()->index(1, RecordModel::Key).data(), QString(keys[1].toLatin1().toHex()));
    }

    void theKeyboardGoesTheSameWay() {
        showDatabase();
        auto& levels = part<LevelsView>(*window_);
        const Browser& browser = part<Browser>(*window_);
        const std::uint64_t table = tablesOf(real_->library())[2].at(0);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(&levels, key);
        QVERIFY(levels.accessibleDescription().startsWith(QString("Table #%1 of L2").arg(table)));
        QVERIFY(eventually([&] { return browser.sheet().file == table; }));

        auto& records = part<RecordTable>(*window_);
        const auto follow = [&](int row) {
            records.setCurrentIndex(records.model()->index(row, 0));
            QTest::keyClick(&records, Qt::Key_Return);
        };
        QTest::keyClick(&part<BlockStrip>(*window_), Qt::Key_End);
        QVERIFY(eventually([&] { return browser.sheet().kind() == lsm::BlockKind::Footer; }));
        follow(1);
        QVERIFY(eventually([&] { return browser.sheet().kind() == lsm::BlockKind::Index; }));
        follow(0);
        QVERIFY(eventually([&] { return browser.sheet().part == 0; }));
        follow(2);
        QVERIFY(awaitText(*window_, "the value of key 2,"));

        for (const QWidget* widget : window_->findChildren<QWidget*>())
            if (widget->isVisible() && widget->focusPolicy() & Qt::TabFocus && !widget->inherits("QAbstractButton"))
                QVERIFY2(!widget->accessibleName().isEmpty(), widget->metaObject()->className());
        for (const Diagram* diagram : window_->findChildren<Diagram*>())
            for (const Spot& spot : diagram->spots())
                QVERIFY(diagram->explain(spot).contains('.'));
    }

    void theLevelsDrawnAreTheLibrarysAfterACompaction() {
        showDatabase();
        const auto& levels = part<LevelsView>(*window_);
        const TableNumbers before = tablesOf(real_->library());
        QVERIFY(eventually([&] { return tablesDrawn(levels) == before; }));
        const int editBefore = part<QSlider>(*window_).value();
        std::mt19937 random(1);
        real_->churn(random, 10'000, 10'000);
        lsm::perform(lsm::Upkeep::Compact, real_->library());
        QVERIFY(tablesOf(real_->library()) != before);
        QVERIFY(eventually([&] { return tablesDrawn(levels) == tablesOf(real_->library()); }));

        part<QSlider>(*window_).setValue(editBefore);
        QVERIFY(eventually([&] { return tablesDrawn(levels) == before; }));
        QVERIFY(clickSpot(part<LevelsView>(*window_), LevelsLayout::Table, before[2].at(0)));
        QVERIFY(awaitText(*window_, "That file is gone"));
        QVERIFY(click(*window_, "Now"));
        QVERIFY(eventually([&] { return tablesDrawn(levels) == tablesOf(real_->library()); }));
    }

    void theMemtableIsFollowedAcrossAFlush() {
        showDatabase();
        const QAbstractItemModel& records = *part<RecordTable>(*window_).model();
        QVERIFY(eventually([&] { return columnOf(records, RecordModel::Kind) == QStringList{"tombstone"}; }));
        real_->put("a", "1");
        QVERIFY(eventually([&] { return columnOf(records, RecordModel::Key) == QStringList{"a", "key00005"}; }));
        real_->flush();
        real_->put("b", "2");
        QVERIFY(eventually([&] { return columnOf(records, RecordModel::Key) == QStringList{"b"}; }));
    }

    void zoomingKeepsTheChosenTableInSight() {
        for (int table = 0; table < 40; ++table) {
            real_->fill(10 * table, 10 * table + 10);
            real_->flush();
        }
        window_.reset(showLevelDb(bench_->hub, real_->path(), nullptr));
        present(*window_);
        auto& levels = part<LevelsView>(*window_);
        const auto first = [&] { return std::ranges::find(levels.spots(), LevelsLayout::Table, &Spot::kind)->box; };
        const double whole = first().width();
        for (int press = 0; press < 3; ++press)
            QTest::keyClick(&levels, Qt::Key_Plus);
        QVERIFY(first().width() > 7 * whole && first().right() < 0);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
            QTest::keyClick(&levels, key);
        QVERIFY(QRectF(levels.rect()).contains(first()));
        QTest::keyClick(&levels, Qt::Key_0);
        QCOMPARE(first().width(), whole);
    }

    void aLookupShowsItsWalkAndItsRecord() {
        showDatabase();
        QVERIFY(click(*window_, "Try any key") && awaitText(*window_, "the value of key 0,"));
        QVERIFY(type(*window_, "Key to look up", "key01234"));
        QVERIFY(awaitText(*window_, "the value of key 1234,"));
        QVERIFY(awaitText(*window_, "Found in L2"));
        QVERIFY(std::ranges::any_of(part<LookupPanel>(*window_).findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains(QRegularExpression("^[0-9.]+ (µs|ms|s)$"));
        }));
        QStringList outcomes;
        for (const LookupSteps::Step& step : part<LookupSteps>(*window_).steps())
            outcomes << step.outcome.title;
        QCOMPARE(outcomes, (QStringList{"miss", "skip", "read", "read", "found"}));
        const auto& records = part<RecordTable>(*window_);
        QVERIFY(eventually([&] { return records.currentIndex().data() == "key01234"; }));
        bench_->screenshot(*window_, "store-lookup");

        real_->put("key01234", "<b>fresh</b>");
        QVERIFY(awaitText(*window_, "<b>fresh</b>"));
        QVERIFY(type(*window_, "Key to look up", "key00005"));
        QVERIFY(awaitText(*window_, "A tombstone in memory"));
        QVERIFY(type(*window_, "Key to look up", "key007"));
        QVERIFY(awaitText(*window_, "Those that come after key007"));
        QCOMPARE(records.model()->index(0, RecordModel::Value).data(), "newer");
        QVERIFY(clickSpot(part<BlockStrip>(*window_), BlockStrip::Part, 1));
        QVERIFY(eventually([&] { return records.model()->index(0, RecordModel::Key).data() == "key01200"; }));
    }

    void damageIsNamedAndTheRestShown() {
        real_->fill(0, 2000);
        real_->flush();
        real_->close();
        real_->overwrite(real_->file(".ldb"), 20, "damage");
        const Files before = real_->scratch.files("db");
        window_.reset(showLevelDb(bench_->hub, real_->path(), nullptr));
        present(*window_);
        QVERIFY(awaitText(*window_, "data block 0 at offset 0 fails its checksum"));
        QVERIFY(click(*window_, "Check every block"));
        QVERIFY(awaitText(*window_, "This database is damaged"));
        QVERIFY(clickSpot(part<BlockStrip>(*window_), BlockStrip::Part, 1));
        QVERIFY(eventually([&] { return part<RecordTable>(*window_).model()->rowCount() > 0; }));
        QVERIFY(!findButton(*window_, "Compact"));
        QVERIFY(real_->scratch.files("db") == before);
        bench_->screenshot(*window_, "store-damaged");
    }

    void aDroppedFolderOpensAndIsNeverMoved() {
        window_ = std::make_unique<StorePage>(bench_->hub);
        present(*window_);
        QMimeData dropped;
        dropped.setUrls({urlOf(real_->scratch.path())});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({9, 9}, Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(window_.get(), &enter);
        QCoreApplication::sendEvent(window_.get(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(awaitText(*window_, "is not a LevelDB database"));
    }

    void theSandboxStepsThroughAFlush() {
        auto* page = new StorePage(bench_->hub);
        window_.reset(page);
        const std::unique_ptr<QWidget> choice(page->accessory());
        choice->show();
        present(*page);
        QVERIFY(click(*choice, "Sandbox"));
        QVERIFY(type(*page, "Key", "apple") && type(*page, "Value", "red") && click(*page, "Put"));
        QVERIFY(awaitText(*page, "Found in memory"));
        QVERIFY(click(*page, "Delete"));
        QVERIFY(awaitText(*page, "A tombstone in memory"));
        QVERIFY(eventually([&] { return part<SkipListView>(*page).excerpt().towers.size() == 2; }));
        QVERIFY(part<SkipListView>(*page).excerpt().towers[0].tombstone);

        QVERIFY(click(*page, "Step by step") && click(*page, "Fill at random"));
        QVERIFY(awaitText(*page, "Flushing to #") && awaitText(*page, "stalled"));
        QVERIFY(findNamed<QProgressBar>(*page, "Flush under way"));
        QCOMPARE(countOf(tablesDrawn(part<LevelsView>(*page))), 0U);
        QVERIFY(click(*page, "Next table"));
        QVERIFY(awaitText(*page, "A tombstone in L2"));
        QVERIFY(eventually([&] { return countOf(tablesDrawn(part<LevelsView>(*page))) == 1; }));
        QVERIFY(click(*page, "Start over"));
        QVERIFY(eventually([&] { return countOf(tablesDrawn(part<LevelsView>(*page))) == 0; }));
    }

    void aFoldersIndexIsShownLive_data() {
        QTest::addColumn<bool>("attached");
        QTest::newRow("in this process") << false;
        QTest::newRow("over the socket") << true;
    }
    void aFoldersIndexIsShownLive() {
        QFETCH(bool, attached);
        bench_->add("box", {{"store.index_write_buffer_size", "64 KiB"}});
        bench_->run();
        runJobs(0, 1);
        const auto other = bench_->another();
        const auto closing = qScopeGuard([this] {
            window_.reset();
            Call::drain();
        });
        showFolder(attached ? *other : bench_->hub);
        QVERIFY(awaitText(*window_, "Store use") && awaitText(*window_, "of 64 KiB"));
        QVERIFY(type(*window_, "Key to look up", "job/1"));
        QVERIFY(awaitText(*window_, "scan-0.tif: done") && awaitText(*window_, "Found in memory"));
        QVERIFY(eventually([&] { return part<RecordTable>(*window_).currentIndex().data() == "job/1"; }));
        QVERIFY(click(*window_, "Flush"));
        QVERIFY(awaitText(*window_, "Found in L2"));

        runJobs(1, 300);
        bench_->screenshot(*window_, "store-folder");
        QVERIFY(click(*window_, "Compact"));
        QVERIFY(eventually([&] { return countOf(tablesDrawn(part<LevelsView>(*window_))) == 1; }));
        const auto cached = [&] {
            const auto& lookup = part<LookupPanel>(*window_).lookup();
            return lookup && lookup->probes.back().cached.has_value();
        };
        QVERIFY(eventually(cached));
        QVERIFY(!showsText(*window_, "damaged"));
    }

    void flowControlShowsWhileItHolds() {
        const Path gate = bench_->scratch.path("gate");
        bench_->add("box", {{"store.log_size", "1 MiB"}, {"store.usage_limit", "8 MiB"}, {"expect_output", "false"}},
                    {"sh", "-c", R"(until [ -e "$0" ]; do sleep 0.1; done)", gate});
        bench_->run();
        showFolder(bench_->hub);
        QVERIFY(awaitText(*window_, "Store use") && !showsText(*window_, "Flow control"));
        for (int n = 0; n < 6; ++n)
            bench_->drop(fmt::format("scan-{}.tif", n), seededBytes(MiB, n));
        QVERIFY(awaitText(*window_, "Flow control: new files wait"));
        bench_->screenshot(*window_, "store-throttled");
        bench_->scratch.write("gate", "");
        QVERIFY(eventually([&] { return bench_->status().engine.latest.total.done == 6; }));
        QVERIFY(eventually([&] { return !showsText(*window_, "Flow control"); }));
    }

    void aHiddenPageAsksNothing() {
        Counter counter;
        StorePage page(counter);
        page.setStatus({.name = "box", .engine = {.state = State::Running}});
        QCOMPARE(counter.calls.load(), 0);
        present(page);
        QVERIFY(awaitText(page, "The store is gone"));
        QVERIFY(eventually([&] { return counter.calls > 2; }));
        page.hide();
        const auto settle = [] {
            Call::drain();
            QTest::qWait(50);
        };
        settle();
        settle();
        const int calls = counter.calls;
        page.setStatus({.name = "box", .engine = {.state = State::Paused}});
        QTest::qWait(1200);
        settle();
        QCOMPARE(counter.calls.load(), calls);
    }
};

QTEST_MAIN(StorePageTest)
#include "store_page_test.moc"
