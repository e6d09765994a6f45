#include "backup/reconcile.h"
#include "backup/restore_plan.h"
#include "tests/support/scratch.h"

#include <random>

using namespace intray;
using namespace intray::test;

namespace {

using Names = std::vector<Path>;

FileState fileOf(std::string_view bytes) {
    return {.size = bytes.size(), .hash = sha256(bytes)};
}

RestoreItem itemAt(Folder folder, Path path, std::string_view bytes = "bytes", JobId job = 0) {
    return {.entry = {.id = {folder}, .path = std::move(path), .file = fileOf(bytes), .job = job}};
}

RestoreItem ofKind(RestoreItem item, FileKind kind) {
    item.entry.file = {.kind = kind};
    return item;
}

RestoreItem unlisted(RestoreItem item) {
    item.entry.id.listed = false;
    return item;
}

RestoreItem gone(RestoreItem item, Fate fate) {
    item.entry.died = 9;
    item.entry.fate = fate;
    return item;
}

/// A target in memory.
struct Target final : RestoreFacts {
    std::map<std::pair<Folder, Path>, FileState> files;
    std::set<Path> notKept;

    std::optional<FileKind> kindAt(Folder folder, const Path& path) override {
        const auto found = files.find({folder, path});
        return found == files.end() ? std::nullopt : std::optional(found->second.kind);
    }
    bool holds(Folder folder, const Path& path, const FileState& file) override {
        const auto found = files.find({folder, path});
        return found != files.end() && found->second == file;
    }
    bool isKept(const Entry& entry) override { return !notKept.contains(entry.path); }

    std::vector<RestoreItem> plan(std::vector<RestoreItem> items, const RestoreRules& rules) {
        planRestore(items, rules, *this);
        return items;
    }
    FateReason reasonFor(const RestoreItem& item, const RestoreRules& rules) { return plan({item}, rules)[0].reason; }
};

Names written(const std::vector<RestoreItem>& items) {
    Names paths;
    for (const RestoreItem& item : items)
        if (item.write)
            paths.push_back(join(folderName(item.folder()), item.path()));
    std::ranges::sort(paths);
    return paths;
}

constexpr RestoreRules inPlace{.inPlace = true};
constexpr RestoreRules copyOfThePast{.newest = false};

ReconcileReport reconciled(const Names& originals, const Names& tree, Settings settings) {
    const Scratch scratch;
    for (const Path& name : originals)
        scratch.write(join("originals", name), name);
    for (const Path& name : tree)
        scratch.write(join("tree", name), name);
    settings.path = scratch.path("tree");
    return must(reconcile(scratch.fs(), settings, scratch.path("originals")));
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sourcesFollowTheRecoveryTable() {
        Target target;
        RestoreItem staged = itemAt(Folder::Stage, "a_1");
        staged.droppedAs = "a";
        for (const Phase phase : {Phase::Waiting, Phase::Staged, Phase::Running, Phase::Withdrawn}) {
            staged.phase = phase;
            QCOMPARE(written(target.plan({staged}, inPlace)), Names{"input/a"});
        }
        for (const Phase phase : {Phase::Returned, Phase::Done, Phase::Failed}) {
            staged.phase = phase;
            QCOMPARE(target.reasonFor(staged, inPlace), FateReason::EndedSince);
            QCOMPARE(target.reasonFor(staged, copyOfThePast), FateReason::WasInStage);
        }
        staged.phase = Phase::Running;
        staged.inHand = true;
        QCOMPARE(target.reasonFor(staged, inPlace), FateReason::StillQueued);
    }

    void returnedResultsArePublishedOnce() {
        Target target;
        RestoreItem result = itemAt(Folder::Output, "a");
        result.phase = Phase::Returned;
        const RestoreRules lostDisk{.inPlace = true, .wiped = true, .unfinishedOnly = true};
        const auto planned = target.plan({result, itemAt(Folder::Preserve, "done")}, lostDisk);
        QCOMPARE(planned.size(), 1U);
        QVERIFY(planned[0].fate == FileFate::Publish && planned[0].write);
        QCOMPARE(target.reasonFor(result, inPlace), FateReason::Collected);
        result.inHand = true;
        QCOMPARE(written(target.plan({result}, inPlace)), Names{});
    }

    void collectedResultsStayCollected() {
        Target target;
        RestoreItem result = gone(itemAt(Folder::Output, "a"), Fate::Taken);
        QCOMPARE(target.reasonFor(result, inPlace), FateReason::Collected);
        QCOMPARE(target.reasonFor(result, {.inPlace = true, .wiped = true}), FateReason::Collected);
        QCOMPARE(target.reasonFor(result, {.inPlace = true, .collected = true}), FateReason::AsItWas);
        QCOMPARE(target.reasonFor(result, copyOfThePast), FateReason::AsItWas);
        result.lost = true;
        QCOMPARE(target.reasonFor(result, inPlace), FateReason::Lost);
    }

    void whatIsThereStays() {
        Target target;
        target.files[{Folder::Preserve, "a.pdf"}] = fileOf("newer");
        const RestoreItem old = itemAt(Folder::Preserve, "a.pdf");
        QCOMPARE(target.reasonFor(itemAt(Folder::Preserve, "a.pdf", "newer"), inPlace), FateReason::AlreadyThere);
        QCOMPARE(target.reasonFor(gone(old, Fate::Replaced), inPlace), FateReason::ChangedSince);
        QCOMPARE(written(target.plan({gone(old, Fate::Taken), itemAt(Folder::Preserve, "a_1.pdf")}, inPlace)),
                 (Names{"preserve/a_1.pdf", "preserve/a_2.pdf"}));
        QCOMPARE(target.reasonFor(gone(itemAt(Folder::Failure, "b"), Fate::Moved), inPlace), FateReason::MovedOn);
    }

    void droppedFoldersOfOneNameAreNotMixed() {
        Target target;
        const auto planned = target.plan({ofKind(itemAt(Folder::Input, "d", "", 2), FileKind::Directory),
                                          unlisted(itemAt(Folder::Input, "d/new", "1", 2)),
                                          ofKind(itemAt(Folder::Stage, "d", "", 1), FileKind::Directory),
                                          unlisted(itemAt(Folder::Stage, "d/old", "2", 1))},
                                         copyOfThePast);
        QCOMPARE(written(planned), (Names{"input/d", "input/d/new", "input/d_1", "input/d_1/old"}));
    }

    /// Whatever history says, every write is to a free place of its own below real directories, and after any part of
    /// them is done, a new plan ends in the same tree.
    void plansAreSafeAndCanBeTakenUp() {
        const Names names{"a", "a_1", "b", "a/b", "a/b/c", "b/a", "..", "../x", "/x", "a//b", "", ".intray-x"};
        for (unsigned seed = 0; seed < 2000; ++seed) {
            std::mt19937 random(seed);
            std::vector<RestoreItem> items;
            for (std::size_t n = random() % 12; n > 0; --n) {
                const Folder folder = allFolders[random() % allFolders.size()];
                RestoreItem item = itemAt(folder, names[random() % names.size()], std::to_string(random() % 3), n);
                if (random() % 4 == 0)
                    item = ofKind(item, random() % 2 == 0 ? FileKind::Link : FileKind::Directory);
                item.entry.id.born = n;
                items.push_back(item);
            }
            const auto carryOut = [&](Target& target, std::size_t most) {
                for (const RestoreItem& item : target.plan(items, copyOfThePast)) {
                    if (!item.write || most-- == 0) {
                        if (item.write)
                            return;
                        continue;
                    }
                    QVERIFY(isPlainRelative(item.path()) && !item.path().starts_with(".intray"));
                    for (Path above(parentOf(item.path())); !above.empty(); above = Path(parentOf(above)))
                        QCOMPARE(
                            target.files.try_emplace({item.folder(), above}, FileKind::Directory).first->second.kind,
                            FileKind::Directory);
                    const auto [at, free] = target.files.try_emplace({item.folder(), item.path()}, item.entry.file);
                    QVERIFY2(free || (item.isDirectory() && at->second.kind == FileKind::Directory),
                             std::to_string(seed).c_str());
                }
            };
            Target straight, interrupted;
            carryOut(straight, SIZE_MAX);
            carryOut(interrupted, random() % 6);
            carryOut(interrupted, SIZE_MAX);
            QVERIFY2(straight.files == interrupted.files, std::to_string(seed).c_str());
        }
    }

    void reconcileFindsATraceInAnyFolder() {
        const auto report =
            reconciled({"a.doc", "b.doc", "c.doc", "d.doc", "e.doc", "f.doc", "set/x", ".DS_Store", "x"},
                       {"input/a.doc", "stage/b.doc", "failure/c.doc_fail", "preserve/2027/d.doc", "output/e.pdf",
                        "preserve/set/x"},
                       {.outputPattern = "%F.pdf"});
        QCOMPARE(report.resubmit, (Names{"f.doc", "x"}));
        QCOMPARE(report.traced, 6U);
    }

    void reconcileSeesThroughTimesAndJobs() {
        const auto report =
            reconciled({"1.doc", "12.doc", "2.doc"}, {"output/20270101-12-0123456789abcdef-345.doc", "output/2.doc"},
                       {.outputPattern = "%Y%M%D-%F-%R-%J.%E"});
        QCOMPARE(report.resubmit, (Names{"1.doc", "2.doc"}));
    }

    void reconcileSaysWhenItCannotTell() {
        const Names originals{"a.doc", "a.txt", "b.doc", "b.txt", "c.doc", "c.txt", "d.doc", "d.txt"};
        const auto report =
            reconciled(originals, {"output/a.pdf", "output/b.pdf", "output/b_1.pdf", "output/c.pdf", "preserve/c.doc"},
                       {.outputPattern = "%F.pdf"});
        QCOMPARE(report.resubmit, (Names{"c.txt", "d.doc", "d.txt"}));
        QCOMPARE(report.ambiguous.size(), 1U);
        QCOMPARE(report.ambiguous[0].originals, (Names{"a.doc", "a.txt"}));
    }

    void reconcileKeepsMirroredPaths() {
        const auto report = reconciled({"one/a", "two/a"}, {"output/2027/one/a"}, {.subfolders = Subfolders::Mirror});
        QCOMPARE(report.resubmit, Names{"two/a"});
    }
};

QTEST_GUILESS_MAIN(PlanTest)
#include "plan_test.moc"
