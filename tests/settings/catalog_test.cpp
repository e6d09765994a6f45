#include "base/files.h"
#include "settings/catalog.h"
#include "tests/support/scratch.h"

#include <QDir>

using namespace intray;
using namespace intray::test;

namespace {

struct Home : Scratch {
    Catalog catalog{fs(), Places::under(path("home"))};

    Result<> add(const std::string& name, std::string_view tree, std::vector<SettingEdit> edits = {}) const {
        INTRAY_LET(const CheckedSettings draft, catalog.checkNew(name, path(tree), std::move(edits)));
        return catalog.create(draft);
    }
    void link(std::string_view from, std::string_view to) const {
        must(makeDirectories(fs(), Path(parentOf(path(from)))));
        must(fs().makeLink(path(to), path(from)));
    }
};

template <class T>
bool refused(const Result<T>& result, std::string_view words) {
    if (!result && result.error().english().find(words) == std::string::npos)
        qWarning("%s", result.error().english().c_str());
    return result.is(ErrorKind::Invalid) && result.error().english().find(words) != std::string::npos;
}

} // namespace

class CatalogTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void foldersComeAndGo() {
        const Home home;
        QVERIFY(must(home.catalog.names()).empty());
        VERIFY_OK(home.add("請求 2.0", "one"));
        VERIFY_OK(home.add("box", "two", {{"workers", "3"}}));
        home.write("home/config/intray/.#box.toml", "an editor's lock");
        QCOMPARE(must(home.catalog.names()), (std::vector<std::string>{"box", "請求 2.0"}));
        QCOMPARE(must(home.catalog.load("box")).workers, 3U);
        QCOMPARE(must(home.fs().stat(home.catalog.fileOf("box"))).mode, 0600U);
        QVERIFY(refused(home.add("box", "three"), "already"));
        VERIFY_OK(home.catalog.remove("box"));
        QVERIFY(home.catalog.load("box").is(ErrorKind::NotFound));
        QVERIFY(home.catalog.remove("box").is(ErrorKind::NotFound));
    }

    void aNameIsNoPath() {
        for (const char* name : {"", "..", "../a", "a/b", ".a", "-a", "a ", "a\nb", "caf\xe9"})
            QVERIFY2(Home().add(name, "tree").is(ErrorKind::Invalid), name);
    }

    void relativePathsAreMadeAbsolute() {
        const Home home;
        const QString before = QDir::currentPath();
        QDir::setCurrent(home.path().c_str());
        const auto draft = home.catalog.checkNew("box", "./tree/", {{"backup.to", "a/../b"}}, {"./tool", "./x"});
        QDir::setCurrent(before);
        VERIFY_OK(draft);
        QCOMPARE(draft->settings.path, home.path("tree"));
        QCOMPARE(draft->settings.backup.to, home.path("b"));
        QCOMPARE(draft->settings.command, (std::vector<std::string>{home.path("tool"), "./x"}));
    }

    void aRefusedEditChangesNothing() {
        const Home home;
        must(home.add("box", "tree"));
        const std::string before = must(home.catalog.text("box"));
        QVERIFY(!home.catalog.edit("box", {{"workers", "2"}, {"store.usage_limit", "1mb"}}));
        QCOMPARE(must(home.catalog.text("box")), before);
    }

    void aLinkedFileStaysLinked() {
        const Home home;
        home.write("dotfiles/box.toml", "path = '~/tree' # mine\n");
        home.link("home/config/intray/box.toml", "dotfiles/box.toml");
        QCOMPARE(must(home.catalog.edit("box", {{"retries", "1"}})).retries, 1U);
        QCOMPARE(home.read("dotfiles/box.toml"), "path = '~/tree' # mine\nretries = 1\n");
        QVERIFY(refused(home.catalog.edit("box", {{"path", home.path("dotfiles")}}), "settings file"));
    }

    void editsAtOnceAreAllKept() {
        const Home home;
        must(home.add("box", "tree"));
        const std::array keys{"retries", "workers", "timeout_s", "poll_ms", "batch_size", "purge_days"};
        std::vector<std::jthread> editors;
        for (const char* key : keys)
            editors.emplace_back([&, key] { must(home.catalog.edit("box", {{key, "7"}})); });
        editors.clear();
        QCOMPARE(must(writtenSettings(must(home.catalog.text("box")))).size(), keys.size() + 1);
    }

    void placesStayApart() {
        const Home home;
        must(home.add("box", "trees/box"));
        home.link("alias", "trees");
        QVERIFY(refused(home.add("b", "trees/box/input/b"), "nest"));
        QVERIFY(refused(home.add("b", "trees"), "nest"));
        QVERIFY(refused(home.add("b", "alias/box"), "nest"));
        QVERIFY(refused(home.add("b", "home/config"), "settings file"));
        QVERIFY(refused(home.add("b", "b", {{"store.directory", home.path("b/store")}}), "store"));
        QVERIFY(refused(home.add("b", "b", {{"store.directory", home.path("home/data/intray/box")}}), "its own"));
        QVERIFY(refused(home.add("b", "b", {{"backup.to", home.path("trees/box/safe")}}), "backup"));
        QVERIFY(refused(home.add("b", "b", {{"backup.to", home.path("home/data/intray/b")}}), "its own"));
        VERIFY_OK(home.add("b", "trees/box2"));
    }

    void resultsNeverLandInAWatchedInput() {
        const Home home;
        must(home.add("box", "box"));
        home.link("loop/output", "loop/input/done");
        QVERIFY(refused(home.add("loop", "loop"), "apart"));
        home.link("feeder/output", "box/input");
        QVERIFY(refused(home.add("feeder", "feeder"), "forward_to"));
        home.link("box/output", "later/input");
        QVERIFY(refused(home.add("later", "later"), "forward_to"));
    }

    void aWrongFileStopsOnlyItsOwnFolder() {
        const Home home;
        must(home.add("next", "next"));
        must(home.add("box", "box", {{"forward_to", "next"}}));
        home.write("home/config/intray/next.toml", must(home.catalog.text("next")).append("wrokers = 2\n"));
        home.write("home/config/intray/inner.toml", fmt::format("path = '{}'", home.path("box/inner")));
        QVERIFY(refused(home.catalog.load("next"), "next.toml:3: "));
        QVERIFY(refused(home.catalog.load("inner"), "nest"));
        QCOMPARE(must(home.catalog.load("box")).forwardTree, home.path("next"));
        VERIFY_OK(home.catalog.edit("box", {{"enabled", "false"}}));
    }

    void forwardingHasNoCyclesOrLooseEnds() {
        const Home home;
        QVERIFY(refused(home.add("a", "a", {{"forward_to", "b"}}), "no watched folder"));
        QVERIFY(refused(home.add("a", "a", {{"forward_to", "a"}}), "cycle"));
        must(home.add("c", "c"));
        must(home.add("b", "b", {{"forward_to", "c"}}));
        must(home.add("a", "a", {{"forward_to", "b"}}));
        QVERIFY(refused(home.catalog.edit("c", {{"forward_to", "a"}}), "c -> a -> b -> c"));
        QVERIFY(refused(home.catalog.remove("c"), "forward_to"));
    }

    void placesFollowTheXdgVariables() {
        qputenv("HOME", "/home/a");
        qputenv("XDG_CONFIG_HOME", "/etc/a");
        qputenv("XDG_DATA_HOME", "relative");
        qunsetenv("XDG_STATE_HOME");
        qunsetenv("XDG_RUNTIME_DIR");
        const Places places = Places::fromEnvironment();
        QCOMPARE(places.config, "/etc/a/intray");
        QCOMPARE(places.data, "/home/a/.local/share/intray");
        QVERIFY(isWithin(places.runtime, "/home/a/.local/state/intray"));
    }
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "catalog_test.moc"
