#include "tests/ui/theme/typing.h"
#include "ui/jobs/job_chart.h"
#include "ui/jobs/job_table.h"
#include "ui/jobs/jobs_page.h"
#include "ui/theme/printout.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QScrollBar>

namespace intray::test {
namespace {

using ui::JobModel;

/// A folder whose command fails on a file that says "bad", until "mended" lies beside the tree, and hangs on one that
/// says "slow".
struct JobsBench : UiBench {
    explicit JobsBench(std::vector<SettingEdit> settings = {}) {
        const char* script = R"(grep -q slow "$INTRAY_INPUT" && sleep 600
            if grep -q bad "$INTRAY_INPUT" && [ ! -e "$0" ]; then echo "error: file is encrypted" >&2; exit 3; fi
            tr a-z A-Z <"$INTRAY_INPUT" >"$INTRAY_OUTPUT")";
        add("box", settings, {"sh", "-c", script, scratch.path("mended")});
        run();
        feed(page);
        present(page);
    }

    void process(const Files& files) {
        for (const auto& [name, bytes] : files)
            drop(name, bytes);
        settle();
    }
    QStringList column(JobModel::Field field) const { return columnOf(*table.model(), field); }
    bool select(const QString& name, Qt::KeyboardModifiers keys = {}) {
        if (!eventually([&] { return column(JobModel::Name).contains(name); }))
            return false;
        const QModelIndex cell = table.model()->index(static_cast<int>(column(JobModel::Name).indexOf(name)), 1);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, keys, table.visualRect(cell).center());
        return true;
    }
    void filter(const QString& phase) { findNamed<QComboBox>(page, "Phase")->setCurrentText(phase); }

    ui::JobsPage page{hub};
    ui::JobTable& table = *page.findChild<ui::JobTable*>();
    QAbstractItemModelTester tester{table.model()};
};

} // namespace

class JobsPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsSearchesAndFilters() {
        JobsBench bench;
        QVERIFY(awaitText(bench.page, "No jobs yet"));
        bench.screenshot(bench.page, "jobs-empty");
        bench.process({{"<b>x", "a"}, {"invoice.pdf", "b"}, {"locked.pdf", "bad"}, {"odd\xff", "c"}});
        const QStringList all{"odd\uFFFD", "locked.pdf", "invoice.pdf", "<b>x"};
        QVERIFY(eventually([&] { return bench.column(JobModel::Name) == all; }));
        const QStringList phases{"Done", "Failed", "Done", "Done"};
        QVERIFY(eventually([&] { return bench.column(JobModel::PhaseField) == phases; }));
        auto* throughput = findNamed<ui::JobChart>(bench.page, "Throughput");
        QVERIFY(eventually([&] { return throughput->accessibleDescription() == "3 done, 1 failed"; }));

        QVERIFY(type(bench.page, "Search by name", "PDF"));
        QVERIFY(eventually([&] { return bench.column(JobModel::Name) == all.mid(1, 2); }));
        bench.filter("Failed");
        QVERIFY(eventually([&] { return bench.column(JobModel::Name) == all.mid(1, 1); }));
        QVERIFY(type(bench.page, "Search by name", "nothing"));
        QVERIFY(awaitText(bench.page, "No job matches"));
    }

    void tellsWhyAJobFailedAndRetriesIt() {
        JobsBench bench;
        bench.process({{"invoice.pdf", "fine"}, {"locked.pdf", "bad"}});
        QVERIFY(bench.select("locked.pdf"));
        QVERIFY(awaitText(bench.page, "Printed, with exit status 3"));
        QCOMPARE(findNamed<ui::Printout>(bench.page, "What the command printed")->toPlainText(),
                 "error: file is encrypted");
        bench.screenshot(bench.page, "jobs-failed");

        bench.scratch.write("mended", "");
        QVERIFY(click(bench.page, "Retry"));
        QVERIFY(eventually([&] { return bench.scratch.exists("box/output/locked.pdf"); }));
        QCOMPARE(bench.scratch.read("box/output/locked.pdf"), "BAD");
        QCOMPARE(bench.scratch.files("box/failure"), Files{});
    }

    void retriesTheSelectedAndThenAll() {
        JobsBench bench;
        bench.process({{"a", "bad"}, {"b", "bad"}, {"c", "bad"}});
        bench.scratch.write("mended", "");
        bench.filter("Failed");
        QVERIFY(bench.select("a") && bench.select("c", Qt::ControlModifier));
        QVERIFY(click(bench.page, "Retry"));
        QVERIFY(eventually([&] { return bench.scratch.files("box/output") == Files{{"a", "BAD"}, {"c", "BAD"}}; }));
        QVERIFY(eventually([&] { return bench.column(JobModel::Name) == QStringList{"b"}; }));
        QVERIFY(click(bench.page, "Retry all"));
        QVERIFY(eventually([&] { return bench.scratch.exists("box/output/b"); }));
    }

    void movesAJobToTheFrontAndCancelsAnother() {
        JobsBench bench({{"workers", "1"}, {"batch_size", "1"}});
        bench.drop("first", "slow");
        QVERIFY(eventually([&] { return bench.scratch.exists("box/stage/first"); }));
        bench.drop("second", "slow");
        bench.drop("third", "urgent");
        QVERIFY(bench.select("third"));
        QVERIFY(click(bench.page, "Move to front"));
        const auto rankOf = [&](JobId id) { return must(bench.hub.call(GetJob{"box", id})).job.rank; };
        QVERIFY(eventually([&] { return rankOf(3) < rankOf(2); }));

        QVERIFY(bench.select("first"));
        QVERIFY(click(bench.page, "Cancel"));
        QVERIFY(eventually([&] { return bench.scratch.exists("box/output/third"); }));
        QCOMPARE(bench.scratch.read("box/failure/first"), "slow");
    }

    void showsWhichPageAJobIsAt() {
        JobsBench bench;
        const char* command =
            R"(["sh", "-c", 'read -r job; echo "$0"; read -r next', '{"progress": 0.3, "page": 13, "pages": 40}'])";
        VERIFY_OK(bench.hub.call(EditSettings{"box", {{"command", command}, {"resident", "true"}}}));
        bench.drop("scan.pdf", "x");
        QVERIFY(bench.select("scan.pdf") && awaitText(bench.page, "Page 13 of 40"));
        bench.screenshot(bench.page, "jobs-progress");
    }

    void savesAResultThatWasCollected() {
        JobsBench bench;
        bench.process({{"letter", "dear reader"}});
        VERIFY_OK(bench.scratch.fs().removeFile(bench.scratch.path("box/output/letter")));
        QVERIFY(bench.select("letter"));
        QVERIFY(awaitText(bench.page, "Results"));
        QVERIFY(click(bench.page, "Save a copy…"));
        QVERIFY(pickInDialog(bench.page, bench.scratch.path("saved")));
        QVERIFY(awaitText(bench.page, "The copy is saved"));
        QCOMPARE(bench.scratch.read("saved"), "DEAR READER");
    }

    void exportsNamesAsTextAndOverwritesNothing() {
        JobsBench bench;
        bench.process({{"=cmd()", "a"}});
        QVERIFY(click(bench.page, "Export as CSV…"));
        QVERIFY(pickInDialog(bench.page, bench.scratch.path("jobs.csv")));
        QVERIFY(awaitText(bench.page, "The jobs are exported"));
        QVERIFY(bench.scratch.read("jobs.csv").find("'=cmd()") != std::string::npos);

        bool refused = false;
        connect(&bench.page, &ui::Page::failed, [&refused] { refused = true; });
        bench.scratch.write("mine.csv", "my figures");
        QVERIFY(click(bench.page, "Export as CSV…"));
        QVERIFY(pickInDialog(bench.page, bench.scratch.path("mine.csv")));
        QVERIFY(eventually([&] { return refused; }));
        QCOMPARE(bench.scratch.read("mine.csv"), "my figures");
    }

    void readsALongHistoryAsItIsScrolled() {
        UiBench bench;
        bench.add();
        for (int file = 0; file < 450; ++file)
            bench.drop(fmt::format("scan-{:03}.pdf", file), "x");
        bench.run();
        bench.settle();
        ui::JobsPage page(bench.hub);
        bench.feed(page);
        present(page);
        auto* table = page.findChild<ui::JobTable*>();
        QVERIFY(eventually([&] { return table->model()->rowCount() > 0; }));
        QVERIFY(table->model()->rowCount() < 450);
        page.showJob(1);
        QVERIFY(awaitText(page, "Job 1 "));

        const QAbstractItemModelTester tester(table->model());
        QVERIFY(eventually([&] {
            table->scrollToBottom();
            return table->model()->rowCount() == 450;
        }));
        QCOMPARE(columnOf(*table->model(), JobModel::Number).last(), "1");
    }

    void namesThatStartSoComeBeforeThePassReachesThem() {
        UiBench bench;
        bench.add();
        bench.drop("x-old", "x");
        bench.run();
        bench.settle();
        for (int file = 0; file < 250; ++file)
            bench.drop(fmt::format("{}-x", file), "x");
        bench.settle();
        JobModel model(bench.hub);
        model.search("box", {}, "x");
        QVERIFY(eventually([&] { return !model.searching(); }));
        QVERIFY(model.rowCount() < 251 && model.rowOf(1) == model.rowCount() - 1);

        const QAbstractItemModelTester tester(&model);
        QVERIFY(eventually([&] {
            model.fetchMore({});
            return model.rowCount() == 251;
        }));
        for (int row = 0; row < model.rowCount(); ++row)
            QCOMPARE(model.job(row).id, static_cast<JobId>(251 - row));
    }
};

} // namespace intray::test

QTEST_MAIN(intray::test::JobsPageTest)
#include "jobs_page_test.moc"
