#include "tests/faults/workload.h"

#include "store/file_content.h"

#include <fmt/format.h>
#include <random>

namespace intray::test {
namespace {

/// Three logs, and the room that a store keeps for copying forward.
constexpr std::uint64_t threeLogs = 3 * smallestLogSize + 2 * (smallestLogSize + chunkSize);

Settings folderCalled(const std::string& name) {
    Settings settings{.name = name, .path = join("/trees", name), .workers = 2, .waitMs = 100, .pollMs = 200};
    settings.store.directory = join("/stores", name);
    settings.store.logSize = smallestLogSize;
    settings.store.indexWriteBufferSize = 64 * KiB;
    return settings;
}

/// A workload in the making.
class WorkloadBuilder : public Workload {
public:
    explicit WorkloadBuilder(unsigned seed) : Workload{{folderCalled("box")}, {"/trees", "/stores"}}, random_(seed) {}

    Settings& box() { return folders.front(); }

    /// Each comes in the round of the one before, or a little later.
    void dropFiles(std::initializer_list<Path> names, std::size_t size = 1500) {
        for (const Path& name : names)
            drops.push_back({round_ = someRound(round_, 3), name, {{"", bytes(size)}}});
    }
    void dropFolder(const Path& name) {
        drops.push_back({round_, name, {{"page", bytes(900)}, {"deep/er/page", bytes(900)}}});
    }
    void dropAtOnce(int count) {
        for (int n = 0; n < count; ++n)
            drops.push_back({round_, fmt::format("{}.{}", n, n % 7 == 3 ? "bad" : "ok"), {{"", bytes(100)}}});
    }
    int someRound(int first, int count) { return first + static_cast<int>(random_() % count); }
    void backUp(BackupMode mode) {
        mounts.emplace_back("/usb");
        box().backup = {"/usb/box", mode};
    }

private:
    std::string bytes(std::size_t size) { return seededBytes(size / 2 + random_() % size, random_()); }

    std::mt19937 random_;
    int round_ = 0;
};

/// An extension tells the scripted processor what to do.
const std::map<std::string, void (*)(WorkloadBuilder&)> workloads{
    {"plain",
     [](WorkloadBuilder& w) {
         w.dropFiles({"a.ok", "b.bad", "c.ok", "d.many"});
     }},
    {"one-disk",
     [](WorkloadBuilder& w) {
         w.mounts.clear();
         w.scripted = false;
         w.dropFiles({"a", "b", "c"});
         w.dropFolder("d");
     }},
    {"twins",
     [](WorkloadBuilder& w) {
         w.box().batchSize = 1;
         w.dropFiles({"a.ok", "a.ok", "b.bad", "b.bad", "a.ok"});
     }},
    {"folders",
     [](WorkloadBuilder& w) {
         w.box().outputSubfolder = w.box().preserveSubfolder = w.box().failureSubfolder = "%Y/%M";
         w.dropFolder("a.ok");
         w.dropFolder("b.bad");
         w.dropFiles({"c.many"});
     }},
    {"mirror",
     [](WorkloadBuilder& w) {
         w.box().subfolders = Subfolders::Mirror;
         w.scripted = false;
         w.dropFolder("a");
         w.dropFiles({"b"});
     }},
    {"collected",
     [](WorkloadBuilder& w) {
         w.collected = true;
         w.dropFiles({"a.ok", "b.many", "a.ok", "c.bad", "d.ok"});
     }},
    {"forwarded",
     [](WorkloadBuilder& w) {
         w.folders.push_back(folderCalled("next"));
         w.mounts.push_back(w.folders.back().path);
         w.box().forwardTo = w.folders.back().name;
         w.box().forwardTree = w.folders.back().path;
         w.dropFiles({"a.ok", "b.many", "a.ok"});
     }},
    {"spread",
     [](WorkloadBuilder& w) {
         w.mounts.insert(w.mounts.end(), {"/trees/box/output", "/trees/box/failure", "/trees/box/preserve"});
         w.dropFiles({"a.ok", "b.bad"});
         w.dropFolder("c.ok");
     }},
    {"retried",
     [](WorkloadBuilder& w) {
         w.box().retries = 1;
         w.box().retryDelayS = 15;
         w.dropFiles({"a.flaky", "b.bad", "c.ok"});
     }},
    {"retried-by-hand",
     [](WorkloadBuilder& w) {
         w.retriedByHand = true;
         w.dropFiles({"a.flaky", "b.ok"});
         w.dropFolder("c.flaky");
     }},
    {"stopped",
     [](WorkloadBuilder& w) {
         w.stopRound = w.someRound(2, 3);
         w.dropFiles({"a.ok", "b.bad", "a.ok", "c.ok"});
     }},
    {"discarded",
     [](WorkloadBuilder& w) {
         w.box().preserve = false;
         w.dropFiles({"a.ok", "b.bad", "a.ok"});
         w.dropFolder("c.ok");
     }},
    {"overwritten",
     [](WorkloadBuilder& w) {
         w.box().overwrite = true;
         w.dropFolder("b.ok");
         w.dropFiles({"a.ok", "a.ok"});
         w.dropFolder("b.ok");
     }},
    {"unsynced",
     [](WorkloadBuilder& w) {
         w.syncedDrops = false;
         w.dropFiles({"a.ok", "b.bad", "c.ok"});
         w.dropFolder("d.ok");
     }},
    {"burst", [](WorkloadBuilder& w) { w.dropAtOnce(16); }},
    {"rolling",
     [](WorkloadBuilder& w) {
         w.box().store.usageLimit = threeLogs;
         w.box().batchSize = 1;
         w.contentAges = true;
         w.dropFiles({"a.ok", "b.ok", "c.bad", "d.ok", "e.ok", "f.ok", "g.ok"}, 32 * KiB);
     }},
    {"oversize",
     [](WorkloadBuilder& w) {
         w.box().store.usageLimit = threeLogs;
         w.drops.push_back({0, "a.ok", {{"", std::string(threeLogs / 4 + 1, 'a')}}});
     }},
    {"ageing",
     [](WorkloadBuilder& w) {
         w.box().store.historyDays = 1;
         w.box().preserve = false;
         w.collected = true;
         w.idleTime = oneDay;
         w.dropFiles({"a.ok", "b.bad", "c.ok", "d.ok"}, 24 * KiB);
     }},
    {"backed-up",
     [](WorkloadBuilder& w) {
         w.backUp(BackupMode::Continuous);
         w.collected = true;
         w.dropFiles({"a.ok", "b.bad", "c.many"}, 24 * KiB);
     }},
    {"restored",
     [](WorkloadBuilder& w) {
         w.backUp(BackupMode::Continuous);
         w.lossRound = w.someRound(3, 4);
         w.dropFolder("a.ok");
         w.dropFiles({"b.bad", "c.many", "d.ok"});
     }},
    {"restored-strict",
     [](WorkloadBuilder& w) {
         w.backUp(BackupMode::Strict);
         w.lossRound = w.someRound(3, 4);
         w.dropFiles({"a.many", "b.bad", "c.ok"});
     }},
};

} // namespace

std::vector<std::string> workloadNames() {
    std::vector<std::string> names;
    for (const auto& [name, shape] : workloads)
        names.push_back(name);
    return names;
}

Workload makeWorkload(const std::string& name, unsigned seed) {
    WorkloadBuilder draft(seed);
    workloads.at(name)(draft);
    return draft;
}

} // namespace intray::test
