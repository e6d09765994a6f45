#include "engine/publish/publisher.h"
#include "engine/tree/capture.h"
#include "tests/engine/rig.h"

#include <QTest>
#include <future>

namespace intray::test {
namespace {

/// A locked tree with no engine.
struct Bench : Rig {
    std::unique_ptr<Store> own = must(Store::open(scratch.fs(), {settings.store}));
    EngineEnv env{scratch.fs(), clock, *own};
    std::unique_ptr<LockedTree> tree = must(LockedTree::open(env, settings.path));
    ReservedNames reserved;

    PublishPlan::Rename hide(const Path& name, std::string_view bytes) {
        write("stage/.intray-work/" + name, bytes);
        reserved.reserve(tree->path(Folder::Output, name));
        return {join(tree->work(), name), tree->path(Folder::Output), name};
    }

    Snapshot read(std::string_view relative) const {
        return must(capture(env, path(relative), {.largestStored = MiB}));
    }

    PublishOutcome publishOnAnotherThread(const PublishPlan& plan) {
        return must(std::async(std::launch::async, [&] { return publish(env, *tree, reserved, plan); }).get());
    }
};

} // namespace

class PublisherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTakenNameIsToldAndNoPromiseIsBroken() {
        Bench bench;
        const PublishPlan plan{{bench.hide("a.txt", "A"), bench.hide("b.txt", "B")}};
        bench.write("output/b.txt", "theirs");
        bench.reserved.reserve(bench.tree->path(Folder::Output, twinOf("b.txt", 1)));
        const PublishOutcome outcome = bench.publishOnAnotherThread(plan);
        QCOMPARE(outcome.diversions, (std::vector<std::optional<Path>>{std::nullopt, twinOf("b.txt", 2)}));
        QVERIFY(!outcome.unsynced.empty());
        QCOMPARE(bench.files(Folder::Output), (Files{{"a.txt", "A"}, {"b.txt", "theirs"}, {twinOf("b.txt", 2), "B"}}));
    }

    void onlyTheRecordedFileIsReplaced() {
        Bench bench;
        PublishPlan plan;
        for (const Path name : {"kept", "replaced"}) {
            bench.write("output/" + name, "old");
            plan.renames.emplace_back(bench.hide(name, "new")).replaces = bench.read("output/" + name).file;
        }
        bench.append("output/kept", ", edited");
        bench.publishOnAnotherThread(plan);
        QCOMPARE(bench.files(Folder::Output),
                 (Files{{"kept", "old, edited"}, {twinOf("kept", 1), "new"}, {"replaced", "new"}}));
    }

    void aSourceIsDiscardedOnlyAsTheStoreHasIt() {
        Bench bench;
        const auto discard = [&](const Path& name, bool keep, std::string_view appended) {
            bench.write("stage/" + name, "source");
            const PublishPlan plan{
                .discard = {{name, bench.read("stage/" + name), {}, false, keep, Folder::Preserve, MiB}}};
            bench.append("stage/" + name, appended);
            return bench.publishOnAnotherThread(plan).keptSource;
        };
        QVERIFY(!discard("plain", false, ""));
        QVERIFY(!discard("grown", false, " and more"));
        QCOMPARE(discard("wanted", true, ""), "wanted");
        QCOMPARE(bench.names(Folder::Stage), Names{"grown"});
        QCOMPARE(bench.names(Folder::Preserve), Names{"wanted"});
    }
};

} // namespace intray::test

QTEST_GUILESS_MAIN(intray::test::PublisherTest)
#include "publisher_test.moc"
