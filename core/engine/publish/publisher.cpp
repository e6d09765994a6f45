#include "engine/publish/publisher.h"

#include "base/files.h"
#include "base/fitting_name.h"
#include "engine/publish/placement.h"
#include "engine/tree/capture.h"
#include "engine/tree/source_copy.h"

namespace intray {
namespace {

using Rename = PublishPlan::Rename;
using Discard = PublishPlan::Discard;

class Publisher {
public:
    Publisher(const EngineEnv& env, const LockedTree& tree, ReservedNames& reserved)
        : env_(env), fs_(env.fs), tree_(tree), reserved_(reserved) {}

    Result<PublishOutcome> run(const PublishPlan& plan) {
        for (const Rename& each : plan.renames) {
            INTRAY_LET(outcome_.diversions.emplace_back(), rename(each));
        }
        if (plan.discard)
            INTRAY_TRY(discard(*plan.discard));
        return std::move(outcome_);
    }

private:
    Result<std::optional<Path>> rename(const Rename& planned) {
        const Path to = join(planned.root, planned.path);
        outcome_.unsynced.addDirectory(parentOf(to));
        if (planned.from.empty())
            return std::optional<Path>();
        outcome_.unsynced.addDirectory(parentOf(planned.from));
        INTRAY_LET(const bool overwritten, planned.replaces ? overwrite(planned.from, to, *planned.replaces) : false);
        if (overwritten || fs_.rename(planned.from, to))
            return std::optional<Path>();

        // Someone took the name or removed its directory after the commit, or the disk refuses it after all.
        INTRAY_TRY(planned.forwarded ? tree_.checkNext(planned.root) : tree_.check());
        reserved_.release(to);
        INTRAY_LET(Path used, moveToFreeName(planned.from, planned.root, planned.path));
        return std::optional(std::move(used));
    }

    Result<Path> moveToFreeName(const Path& from, const Path& root, const Path& wanted) {
        return Placement(fs_, reserved_).moveToFreeName(from, root, wanted, outcome_.unsynced);
    }

    Result<bool> overwrite(const Path& from, const Path& to, const FileState& recorded) {
        const auto found = fs_.stat(to);
        if (!found || found->kind == FileKind::Directory || !looksAlike(stateOf(*found), recorded))
            return false;
        const auto replaced = fs_.rename(from, to, Replace::Yes);
        if (!replaced && isMachinesFault(replaced.error()))
            return replaced.error();
        return static_cast<bool>(replaced);
    }

    Result<> discard(const Discard& planned) {
        const Path path = tree_.path(Folder::Stage, planned.name);
        auto found = outline(fs_, path);
        const bool reads = found && (planned.keep || stampOf(*found).looks != planned.looks);
        if (reads)
            found = capture(env_, path, {.largestStored = planned.largestStored});
        if (!found && env_.store.failed())
            return found.error();
        if (!found || (reads && !sameBytesThroughout(*found, planned.recorded)))
            return tree_.check();
        // The read may have stored it again, and that copy is about to be the only one.
        if (reads && !planned.hasCopy)
            INTRAY_TRY(planned.keep || !isStored(*found) ? keep(planned, *found) : env_.store.syncContent());
        outcome_.unsynced.addDirectory(parentOf(path));
        if (reads && !fs_.stat(path))
            return {};
        if (found->file.kind != FileKind::Directory)
            return fs_.removeFile(path);
        // A folder leaves in one step, or a crash would leave a part of it to be taken for a new job.
        const Path aside = join(tree_.work(), "discarded-" + randomName());
        INTRAY_TRY(fs_.rename(path, aside));
        INTRAY_TRY(fs_.sync(Path(parentOf(path))));
        (void)removeTree(fs_, aside);
        return {};
    }

    Result<> keep(const Discard& planned, const Snapshot& source) {
        Path from = tree_.path(Folder::Stage, planned.name);
        if (const Path work = tree_.workOf(planned.folder); work != tree_.work()) {
            const Path hidden = join(work, "source-" + randomName());
            INTRAY_LET(const Snapshot copy, copySource(fs_, std::exchange(from, hidden), hidden, source));
            addToSync(outcome_.unsynced, hidden, copy);
            INTRAY_TRY(outcome_.unsynced.flush(fs_));
        }
        INTRAY_LET(outcome_.keptSource, moveToFreeName(from, tree_.path(planned.folder), planned.name));
        return outcome_.unsynced.flush(fs_);
    }

    const EngineEnv& env_;
    FileSystem& fs_;
    const LockedTree& tree_;
    ReservedNames& reserved_;
    PublishOutcome outcome_;
};

} // namespace

Result<PublishOutcome> publish(const EngineEnv& env, const LockedTree& tree, ReservedNames& reserved,
                               const PublishPlan& plan) {
    return Publisher(env, tree, reserved).run(plan);
}

} // namespace intray
