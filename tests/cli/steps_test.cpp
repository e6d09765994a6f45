#include "base/files.h"
#include "tests/cli/program.h"

using namespace intray;
using namespace intray::test;

namespace {

constexpr std::string_view stampRecipe = R"(
command = ["sh", "-c", 'echo "$1 $INTRAY_OPTION_TIMES $OMP_THREAD_LIMIT"', "-", "{options.word}"]
include = ["*.txt"]
output_pattern = "%F.stamp"

[options.word]
type = "choice"
choices = ["paid", "due"]
default = "due"

[options.times]
type = "number"
default = 1
)";

} // namespace

/// Recipes, their options, resident commands and the sharing of cores, through the command line.
class StepsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachFileOfADroppedFolderIsConvertedAndKeepsItsPath() {
        const Program cli;
        cli.add({"--set", "recipe=markdown-to-html"});
        cli.write("tree/input/notes/a.md", "# One\n\n![mine](../notes/deep/dot.gif) ![theirs](../other.gif)");
        cli.write("tree/input/notes/deep/b.md", "# Two");
        cli.write("tree/input/notes/deep/dot.gif",
                  QByteArray::fromBase64("R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=").toStdString());
        cli.write("tree/input/other.gif", cli.read("tree/input/notes/deep/dot.gif"));
        cli.drain();
        QCOMPARE(QByteArray::fromStdString(cli.read("tree/output/notes/a.html")).count("data:image/gif"), 1);
        QVERIFY(cli.read("tree/output/notes/deep/b.html").find("Two") != std::string::npos);
        QCOMPARE(cli.files("tree/input").size(), 2U);
    }

    void aMissingLanguageHoldsFilesBackUntilItIsChanged() {
        const Program cli;
        cli.add({"--set", "recipe=ocr", "--set", "options.languages=aze_cyrl"});
        cli.write("tree/input/a.pdf", "not a PDF");
        QVERIFY(cli.run({"run", "box", "--until-idle"}).errors.contains("tesseract-ocr-aze-cyrl"));
        QVERIFY(cli.exists("tree/input/a.pdf"));
        cli.ok({"set", "box", "options.languages=eng"});
        cli.drain();
        QVERIFY(cli.exists("tree/failure/a.pdf"));
    }

    void aUsersRecipeHasOptions() {
        const Program cli;
        cli.write("home/.config/intray/recipes/stamp.toml", stampRecipe);
        cli.add({"--set", "recipe=stamp", "--set", "options.word=paid", "--set", "workers=64"});
        QCOMPARE(cli.json({"settings", "box"})["settings"].toObject()["options.times"], "1");
        QVERIFY(cli.run({"set", "box", "options.word=late"}).errors.contains("paid, due"));
        cli.write("tree/input/a.txt", "a");
        cli.drain();
        QVERIFY(cli.read("tree/output/a.stamp").starts_with("paid 1 "));
    }

    void aFolderWhoseRecipeIsNotOnThisMachineIsRestoredPaused() {
        const Program cli;
        cli.write("home/.config/intray/recipes/stamp.toml", stampRecipe);
        cli.add({"--set", "recipe=stamp", "--set", "options.times=2", "--set", "retries=4"});
        cli.write("tree/input/a.txt", "a");
        cli.drain();
        cli.ok({"backup", "box", "--to", "safe"});
        for (const char* place : {"home", "tree"})
            must(removeTree(cli.fs(), cli.path(place)));
        cli.ok({"restore", "box", "--from", "safe"});
        QVERIFY(cli.exists("tree/output/a.stamp"));
        const QJsonValue settings = cli.json({"settings", "box"})["settings"];
        QVERIFY(settings["enabled"] == "false" && settings["retries"] == "4");
        QVERIFY(cli.read("home/.config/intray/box.toml").find("# recipe = \"stamp\"") != std::string::npos);
    }

    void theStatusSaysHowFarAJobIs() {
        const Program cli;
        cli.add({"--set", "resident=true", "--", "sh", "-c",
                 R"(read -r job; echo '{"progress": 0.05, "page": 3, "pages": 40}'; read -r next)"});
        cli.write("tree/input/a", "a");
        const auto engine = cli.startEngine();
        QTRY_VERIFY_WITH_TIMEOUT(cli.ok({"status", "box"}).out.contains("page 3 of 40"), oneMinute);
        QCOMPARE(cli.json({"status", "box"})["working"][0]["percent"], 5);
        cli.ok({"cancel", "box", "1"});
        QVERIFY(cli.exists("tree/failure/a"));
        engine->terminate();
        QCOMPARE(Program::finish(*engine).status, 0);
    }

    void manyFoldersTakeTurnsAtTheCores() {
        const Program cli;
        const int cores = QThread::idealThreadCount();
        const int folders = 2 * cores + 8;
        must(cli.fs().makeDirectory(cli.path("running")));
        for (int n = 0; n < folders; ++n) {
            const QString name = QString("f%1").arg(n);
            cli.ok({"add", name, name, "--set", "wait_ms=0", "--set", "store.log_size=1mb", "--", "sh", "-c",
                    R"(touch "$0/$$"; sleep 0.05; ls "$0" | wc -l; rm "$0/$$")", cli.path("running").c_str()});
            for (const char* file : {"/input/a", "/input/b"})
                cli.write(name.toStdString() + file, "x");
        }
        cli.ok({"run", "--until-idle"});
        for (int n = 0; n < folders; ++n) {
            const Files results = cli.files(fmt::format("f{}/output", n));
            QCOMPARE(results.size(), 2U);
            // On a machine that is busy otherwise, a job or two may be slow enough to stop counting.
            for (const auto& [name, atOnce] : results)
                QVERIFY2(std::stoi(atOnce) <= cores + 2, atOnce.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(StepsTest)
#include "steps_test.moc"
