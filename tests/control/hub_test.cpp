#include "base/files.h"
#include "control/requests/unattended_requests.h"
#include "tests/control/scratch_hub.h"

#include <QScopeGuard>

using namespace intray;
using namespace intray::test;

namespace {

const Path settingsFile = "home/config/intray/box.toml";
const Path store = "home/data/intray/box";

std::size_t jobCount(Service& service) {
    return must(service.call(FindJobs{"box"})).jobs.size();
}

/// Stand-ins for systemd's two tools, which write their arguments to "calls", as all that PATH holds.
[[nodiscard]] auto fakeServiceManager(const Scratch& scratch, std::string_view onEnable) {
    for (const char* tool : {"systemctl", "loginctl"}) {
        const Path file = join("tools", tool);
        scratch.write(file, fmt::format("#!/bin/sh\necho \"$@\" >> '{}'\n"
                                        "case $2 in enable) {};; show) echo enabled;; esac\n",
                                        scratch.path("calls"), onEnable));
        must(scratch.fs().setMode(scratch.path(file), 0700));
    }
    const QByteArray before = qgetenv("PATH");
    qputenv("PATH", scratch.path("tools").c_str());
    return qScopeGuard([before] { qputenv("PATH", before); });
}

} // namespace

class HubTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anotherProcessSeesWhatTheEngineSees() {
        ScratchHub box;
        box.add();
        const auto other = box.another();
        QCOMPARE(must(other->call(GetStatus{"box"})).engine.state, State::Stopped);
        box.drop("a", "1");
        box.run();
        box.settle();
        const FolderStatus seen = must(other->call(GetStatus{"box"}));
        QVERIFY(seen.elsewhere && !box.status().elsewhere);
        QCOMPARE(seen.engine.state, State::Running);
        QCOMPARE(seen.engine.latest, box.status().engine.latest);
        QCOMPARE(jobCount(*other), 1U);
        QVERIFY(other->run({}).is(ErrorKind::Busy));
    }

    void changesReachAnotherProcess() {
        ScratchHub box;
        box.add();
        box.run();
        const auto other = box.another();
        Changes changes = must(other->call(AwaitChanges{}));
        QCOMPARE(changes.folders, std::vector<std::string>{"box"});
        box.drop("a", "1");
        while (must(other->call(GetStatus{"box"})).engine.latest.total.done == 0)
            changes = must(other->call(AwaitChanges{changes.revision}));
        QCOMPARE(changes.folders, std::vector<std::string>{"box"});
    }

    void aFolderIsTakenOverWhenItsEngineGoes() {
        ScratchHub box;
        box.add();
        auto first = box.another();
        VERIFY_OK(first->run({}));
        box.run();
        QVERIFY(box.status().elsewhere);
        first.reset();
        box.drop("a", "1");
        QVERIFY(eventually([&] { return box.scratch.exists("box/output/a"); }));
        QVERIFY(!box.status().elsewhere);
    }

    void foldersAddedAndRemovedElsewhereStartAndStop() {
        ScratchHub box;
        box.run();
        const auto other = box.another();
        VERIFY_OK(other->call(AddFolder{.name = "box", .path = box.scratch.path("box"), .checkOnly = true}));
        QVERIFY(!box.scratch.exists("box"));
        VERIFY_OK(other->call(AddFolder{"box", box.scratch.path("box"), {{"wait_ms", "0"}}}));
        box.drop("a", "1");
        QVERIFY(eventually([&] { return box.scratch.exists("box/output/a"); }));
        VERIFY_OK(other->call(RemoveFolder{"box"}));
        box.drop("b", "2");
        box.settle();
        QCOMPARE(box.scratch.files("box/input"), (Files{{"b", "2"}}));
        QVERIFY(box.hub.call(GetStatus{"box"}).is(ErrorKind::Invalid));
    }

    void editsApplyLiveAndAWrongOneLeavesTheOld() {
        ScratchHub box;
        box.add();
        box.run();
        VERIFY_OK(box.another()->call(EditSettings{"box", {{"output_pattern", "%F_out"}}}));
        const std::string good = box.scratch.read(settingsFile);
        box.scratch.write(settingsFile, "wrokers = 3\n" + good);
        QVERIFY(eventually([&] { return !box.status().warnings.empty(); }));
        box.drop("a", "1");
        QVERIFY(eventually([&] { return box.scratch.exists("box/output/a_out"); }));
        box.scratch.write(settingsFile, "workers = 37\n" + good);
        QVERIFY(eventually([&] { return box.status().workers == 37 && box.status().warnings.empty(); }));
    }

    void aFolderWrittenByHandGetsItsTreeAndStore() {
        ScratchHub box;
        box.scratch.write(settingsFile, fmt::format("path = '{}'\nwait_ms = 0\n", box.scratch.path("box")));
        box.scratch.write("box/input/a", "1");
        box.run();
        box.settle();
        QCOMPARE(box.scratch.read("box/output/a"), "1");
    }

    void aStoreMovesWithItsHistory() {
        ScratchHub box;
        box.add();
        box.drop("a", "1");
        box.run();
        box.settle();
        VERIFY_OK(box.hub.call(EditSettings{"box", {{"store.directory", box.scratch.path("moved")}}}));
        QVERIFY(!box.scratch.exists(store));
        box.drop("b", "2");
        QVERIFY(eventually([&] { return box.scratch.exists("box/output/b"); }));
        QCOMPARE(jobCount(box.hub), 2U);
    }

    void aNameUsedAgainLeavesTheOldHistoryAlone() {
        ScratchHub box;
        box.add();
        VERIFY_OK(box.hub.call(RemoveFolder{"box"}));
        const Files old = box.scratch.files(store);
        VERIFY_OK(box.hub.call(AddFolder{"box", box.scratch.path("other")}));
        QCOMPARE(box.status().engine.problem, Problem::None);
        QCOMPARE(box.scratch.files(store), old);
    }

    void nothingIsMadeWhereBothDisksAreAway() {
        ScratchHub box;
        box.add();
        must(removeTree(box.scratch.fs(), box.scratch.path("box")));
        must(removeTree(box.scratch.fs(), box.scratch.path(store)));
        box.run();
        QCOMPARE(must(box.hub.awaitIdle()).size(), 1U);
        QCOMPARE(box.status().engine.state, State::Offline);
        QVERIFY(!box.scratch.exists("box") && !box.scratch.exists(store));
    }

    void aChainOfFoldersIsIdleOnlyAtItsEnd() {
        ScratchHub box;
        box.add("a-last");
        box.add("b-middle", {{"forward_to", "a-last"}});
        box.add("box", {{"forward_to", "b-middle"}});
        Files files;
        for (unsigned n = 0; n < 20; ++n)
            box.drop(std::to_string(n), files[std::to_string(n)] = seededBytes(100, n));
        box.run();
        box.settle();
        QCOMPARE(box.scratch.files("a-last/output"), files);
        QVERIFY(box.hub.call(EditSettings{"a-last", {{"forward_to", "box"}}}).is(ErrorKind::Invalid));
        QVERIFY(box.hub.call(RemoveFolder{"b-middle"}).is(ErrorKind::Invalid));
    }

    void aQueryGetsOverADamagedIndex() {
        ScratchHub box;
        box.add("box", {{"store.index_compression", "none"}});
        for (int n = 0; n < 300; ++n)
            box.drop(fmt::format("needle{}", n), "1");
        {
            const auto engine = box.another();
            VERIFY_OK(engine->run({}));
            VERIFY_OK(engine->awaitIdle());
        }
        const FindJobs all{"box", {.limit = 1000}};
        const auto before = must(box.hub.call(all)).jobs;
        int spoiled = 0;
        for (auto [name, bytes] : box.scratch.files(join(store, "index")))
            if (name.ends_with(".ldb")) {
                for (std::size_t at = 0; (at = bytes.find("needle150", at)) != std::string::npos; ++spoiled)
                    bytes[at] = 'N';
                box.scratch.write(join(join(store, "index"), name), bytes);
            }
        QVERIFY(spoiled > 0);
        QCOMPARE(must(box.hub.call(all)).jobs, before);
    }

    void foldersGoToTheServiceAndComeBack() {
        ScratchHub box;
        const auto manager = fakeServiceManager(box.scratch, "true");
        box.add();
        box.run();
        auto service = box.another();
        VERIFY_OK(service->run({.standby = true}));
        box.scratch.write("100% cli", "");
        VERIFY_OK(box.hub.call(SetUnattended{true, box.scratch.path("100% cli")}));
        QVERIFY(box.status().elsewhere);
        QVERIFY(must(box.hub.call(GetUnattended{})).enabled);
        QVERIFY(box.scratch.read("calls").starts_with("enable-linger\n--user enable --now "));
        QVERIFY(box.scratch.read("home/config/intray/intray.service").find("100%% cli\" run --standby\n") !=
                std::string::npos);

        VERIFY_OK(box.hub.call(SetUnattended{false}));
        QVERIFY(box.scratch.read("calls").ends_with("--user stop intray.service\n--user disable intray.service\n"));
        service.reset();
        box.drop("a", "1");
        QVERIFY(eventually([&] { return box.scratch.exists("box/output/a"); }));
    }

    void aServiceThatCannotStartInterruptsNothing() {
        ScratchHub box;
        const auto manager = fakeServiceManager(box.scratch, "echo no bus; exit 1");
        box.add();
        box.run();
        const auto handed = box.hub.call(SetUnattended{true, box.scratch.path("tools/systemctl")});
        QVERIFY(!handed && handed.error().english().ends_with("no bus"));
        QCOMPARE(box.status().engine.state, State::Running);
    }
};

QTEST_GUILESS_MAIN(HubTest)
#include "hub_test.moc"
