#include "process/programs.h"
#include "settings/name_filter.h"
#include "settings/name_pattern.h"
#include "settings/settings_text.h"
#include "tests/process/workbench.h"

#include "base/errors.h"
#include <QProcess>
#include <future>

using namespace intray;
using namespace intray::test;

/// Runs each recipe with the real programs. What each converter keeps is tested in tests/converters.
class RecipesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twoAwkwardNamesAtOnce_data() {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QString>("make");   // A script that prints a sample.
        QTest::addColumn<QString>("verify"); // A script that succeeds if "$1" is a right result.
        const auto row = [](const char* recipe, const char* extension, const char* make, const char* verify) {
            QTest::addRow("%s %s", recipe, extension) << recipe << extension << make << verify;
        };
        const char* markdown = R"(printf '# Invoice\n\nSome *text*.\n')";
        const char* hasText = R"(gs -q -sDEVICE=txtwrite -o - "$1" | grep -q Invoice)";
        row("resize-image", "PNG", "convert -size 3200x100 gradient: png:-",
            R"sh([ "$(identify -format '%m %w' "$1")" = 'PNG 1600' ])sh");
        row("resize-image", "jpg", "convert -size 100x2000 gradient: jpg:-",
            R"sh([ "$(identify -format '%m %h' "$1")" = 'JPEG 1600' ])sh");
        row("markdown-to-html", "md", markdown, R"(grep -q '<em>text</em>' "$1")");
        row("markdown-to-pdf", "md", markdown, hasText);
        row("unpack", "tgz", "mkdir in; echo Invoice > in/a; echo > in/b; tar -C in -cz a b",
            R"(grep -q Invoice "$1/a")");
        row("office-to-pdf", "rtf", R"(printf %s '{\rtf1 Invoice}')", hasText);
        row("office-to-pdf", "docx", "echo Invoice | pandoc -t docx -o -", hasText);
        row("transcode-video", "avi", "ffmpeg -v error -f lavfi -i testsrc=d=1:s=161x121 -c:v mjpeg -f avi -",
            R"(ffprobe "$1" 2>&1 | grep -q h264)");
        const char* page = "echo '/Helvetica 40 selectfont 72 600 moveto (Invoice number one) show showpage' | ";
        row("ocr", "png", qPrintable(QString("%1gs -q -sDEVICE=pngalpha -r150 -o - -").arg(page)), hasText);
        row("ocr", "pdf", qPrintable(QString("%1gs -q -sDEVICE=pdfimage8 -r150 -o p -; cat p").arg(page)), hasText);
    }
    void twoAwkwardNamesAtOnce() {
        QFETCH(QString, recipe);
        QFETCH(QString, extension);
        QFETCH(QString, make);
        QFETCH(QString, verify);
        const Settings settings = settingsOf(recipe);
        Workbench bench(settings);
        VERIFY_OK(bench.processor->check());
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

    void aRefusalIsTheJobsReason() {
        Workbench bench(settingsOf("resize-image"));
        bench.write("stage/a.jpg", "<svg/>");
        const Outcome outcome = runToEnd(*bench.processor, bench.attempt("a.jpg", "a.jpg"));
        QVERIFY(outcome.verdict == Outcome::Verdict::Failed && outcome.error.is(Cause::Relayed));
        QVERIFY(bench.leftovers().empty());
    }

    void whatIsMissingIsNamedWithItsPackage() {
        Settings fax{.recipe = "fax", .needs = {.programs = {"sh", "no-such-fax"}, .packages = {"fax-tools"}}};
        QCOMPARE(checkInstalled(fax, AskLoader::No).error().english(),
                 "the recipe fax needs the program no-such-fax; on Debian, run: sudo apt install fax-tools");
        fax.needs = {.languages = {"eng", "aze_cyrl"}};
        QCOMPARE(checkInstalled(fax, AskLoader::No).error().english(),
                 "the recipe fax needs the language aze_cyrl; on Debian, run: sudo apt install tesseract-ocr-aze-cyrl");
        for (const SharedRecipe& recipe : RecipeBook().all())
            VERIFY_OK(checkInstalled(settingsOf(recipe->name.c_str()), AskLoader::Yes));
    }

private:
    static Settings settingsOf(const QString& recipe) {
        return must(parseSettings(must(newSettings("/tree", {{"recipe", recipe.toStdString()}}, {})), "box",
                                  Places::under("/home")));
    }
};

QTEST_GUILESS_MAIN(RecipesTest)
#include "recipes_test.moc"
