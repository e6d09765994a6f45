#include "process/programs.h"
#include "settings/name_filter.h"
#include "settings/name_pattern.h"
#include "settings/settings_text.h"
#include "tests/process/workbench.h"

#include <QProcess>
#include <future>

using namespace intray;
using namespace intray::test;

/// Runs each recipe with the real programs. Those that take seconds run only when INTRAY_ALL_RECIPES is set.
class RecipesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twoAwkwardNamesAtOnce_data() {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<bool>("heavy");
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QString>("make");   // A script that prints a sample.
        QTest::addColumn<QString>("verify"); // A script that succeeds if "$1" is a right result.
        const auto row = [](const char* recipe, bool heavy, const char* extension, const char* make,
                            const char* verify) {
            QTest::addRow("%s %s", recipe, extension) << recipe << heavy << extension << make << verify;
        };
        const char* markdown = R"(printf '# Invoice\n\nSome *text*.\n')";
        const char* hasText = R"(gs -q -sDEVICE=txtwrite -o - "$1" | grep -q Invoice)";
        row("resize-image", false, "PNG", "convert -size 3200x100 gradient: png:-",
            R"sh([ "$(identify -format '%m %w' "$1")" = 'PNG 1600' ])sh");
        row("resize-image", false, "jpg", "convert -size 100x2000 gradient: jpg:-",
            R"sh([ "$(identify -format '%m %h' "$1")" = 'JPEG 1600' ])sh");
        row("markdown-to-html", false, "md", markdown, R"(grep -q '<em>text</em>' "$1")");
        row("markdown-to-pdf", true, "md", markdown, hasText);
        row("markdown-to-pdf", true, "markdown",
            R"sh(p=$(mktemp --suffix=.png); convert rose: "$p"; echo "Invoice ![$p]($p)")sh",
            R"sh(! grep -aq '/Subtype */Image' "$1" && p=$(gs -q -sDEVICE=txtwrite -o - "$1" | grep -o '/.*png') && rm -f "$p")sh");
        row("office-to-pdf", true, "rtf", R"(printf %s '{\rtf1 Invoice}')", hasText);
        row("office-to-pdf", true, "docx", "echo Invoice | pandoc -t docx -o -", hasText);
        row("transcode-video", true, "avi", "ffmpeg -v error -f lavfi -i testsrc=d=1:s=161x121 -c:v mjpeg -f avi -",
            R"(ffprobe "$1" 2>&1 | grep -q h264)");
        const char* page = "echo '/Helvetica 40 selectfont 72 600 moveto (Invoice number one) show showpage' | ";
        row("ocr", true, "png", qPrintable(QString("%1gs -q -sDEVICE=pngalpha -r150 -o - -").arg(page)), hasText);
        row("ocr", true, "pdf", qPrintable(QString("%1gs -q -sDEVICE=pdfimage8 -r150 -o p -; cat p").arg(page)),
            hasText);
    }
    void twoAwkwardNamesAtOnce() {
        QFETCH(QString, recipe);
        QFETCH(bool, heavy);
        QFETCH(QString, extension);
        QFETCH(QString, make);
        QFETCH(QString, verify);
        if (heavy && !qEnvironmentVariableIsSet("INTRAY_ALL_RECIPES"))
            QSKIP("set INTRAY_ALL_RECIPES to run it");
        const Settings settings = settingsOf(recipe);
        Workbench bench(settings);
        if (const auto installed = bench.processor->check(); !installed)
            QSKIP(installed.error().english().c_str());
        Workbench maker(commandSettings({"sh", "-ec", make.toStdString()}));
        const std::string sample = maker.results(maker.run()).at("result");

        std::vector<std::future<Outcome>> jobs;
        for (const char* stem : {"-a scan [0] 10:30 %d #1?", "pdf:it's \"caf\xe9\" $(x) %20*"}) {
            const Path name = fmt::format("{}.{}", stem, extension.toStdString());
            QVERIFY(must(NameFilter::make(settings.include, {})).includes(name));
            bench.write(join("stage", name), sample);
            jobs.push_back(std::async(std::launch::async, runToEnd, std::ref(*bench.processor),
                                      bench.attempt(name, expandPattern(settings.outputPattern, {name}))));
        }
        for (auto& job : jobs) {
            const Outcome outcome = job.get();
            QVERIFY2(outcome.products.size() == 1, (outcome.error.english() + outcome.printed).c_str());
            QCOMPARE(QProcess::execute("sh", {"-c", verify, "sh", outcome.products[0].path.c_str()}), 0);
        }
        QCOMPARE(bench.files("stage").size(), 2U);
    }

    void aBrokenPictureFails() {
        Workbench bench(settingsOf("resize-image"));
        if (!bench.processor->check())
            QSKIP("ImageMagick is not installed");
        Workbench maker(commandSettings({"convert", "-size", "400x400", "-seed", "1", "plasma:", "jpg:-"}));
        const std::string whole = maker.results(maker.run()).at("result");
        for (const std::string& bytes : {whole.substr(0, whole.size() / 2), std::string("<svg/>")}) {
            bench.write("stage/a.jpg", bytes);
            QCOMPARE(runToEnd(*bench.processor, bench.attempt("a.jpg", "a.jpg")).verdict, Outcome::Verdict::Failed);
        }
    }

    void aMissingProgramNamesItsPackage() {
        const auto checked =
            checkInstalled({.name = "fax", .programs = {"sh", "no-such-fax"}, .packages = {"fax-tools"}});
        QVERIFY(!checked &&
                checked.error().english().ends_with("no-such-fax; on Debian, run: sudo apt install fax-tools"));
    }

private:
    static Settings settingsOf(const QString& recipe) {
        return must(parseSettings(must(newSettings("/tree", {{"recipe", recipe.toStdString()}}, {})), "box",
                                  Places::under("/home")));
    }
};

QTEST_GUILESS_MAIN(RecipesTest)
#include "recipes_test.moc"
