#include "engine/publish/publisher.h"

#include "base/files.h"
#include "base/fitting_name.h"
#include "engine/publish/result_namer.h"
#include "engine/tree/capture.h"
#include "engine/tree/source_copy.h"

namespace intray {

void Publisher::reserve(const Job& job) {
    for (const Delivery& result : job.results)
        placement_.reserve(join(resultsRoot(tree_, job), result.path));
    for (const auto& delivery : {job.source, job.note})
        if (delivery)
            placement_.reserve(tree_.path(sourceFolder(job), delivery->path));
}

Result<> Publisher::publish(LiveJob& live) {
    Job& job = live.job;
    const Folder folder = sourceFolder(job);
    const Path root = resultsRoot(tree_, job);
    for (Delivery& result : job.results)
        INTRAY_TRY(deliver(result.hidden, root, job.forwardedTo.empty() ? std::optional(Folder::Output) : std::nullopt,
                           result));
    if (job.note)
        INTRAY_TRY(deliver(job.note->hidden, tree_.path(folder), folder, *job.note));
    if (job.source)
        INTRAY_TRY(deliver(live.disposal == Disposal::Move ? tree_.path(Folder::Stage, job.name) : job.source->hidden,
                           tree_.path(folder), folder, *job.source));
    unsynced_.addDirectory(parentOf(tree_.path(Folder::Stage, job.name)));
    return live.disposal == Disposal::Discard ? discard(live) : Result<>();
}

Result<> Publisher::deliver(const Path& from, const Path& root, std::optional<Folder> folder, Delivery& delivery) {
    const Path planned = delivery.path;
    const Path to = join(root, planned);
    placement_.release(to);
    unsynced_.addDirectory(parentOf(to));
    // An engine before this one renamed it, and may not have synced that.
    if (from.empty()) {
        if (folder)
            survey_.suspect({*folder, planned});
        return {};
    }
    unsynced_.addDirectory(parentOf(from));
    INTRAY_LET(const bool overwritten, delivery.replaces ? overwrite(from, to, *delivery.replaces) : false);
    const bool asPlanned = overwritten || fs_.rename(from, to);
    if (!asPlanned) {
        INTRAY_TRY(folder ? tree_.check() : tree_.checkNext(root));
        // Someone took the name or removed its directory after the commit, or the disk refuses it after all.
        INTRAY_LET(delivery.path, placement_.moveToFreeName(from, root, planned, false, unsynced_));
    }
    if (folder && asPlanned) {
        survey_.expect(*folder, planned);
    } else if (folder) {
        survey_.suspect({*folder, planned});
        survey_.suspect({*folder, delivery.path});
        survey_.scan(*folder, delivery.path);
    }
    delivery.hidden.clear();
    return {};
}

Result<bool> Publisher::overwrite(const Path& from, const Path& to, const EntryId& namesake) {
    INTRAY_LET(const Entry recorded, env_.store.history().entry(namesake));
    const auto found = fs_.stat(to);
    if (!policy_->settings.overwrite || !found || found->kind == FileKind::Directory ||
        !looksAlike(stateOf(*found), recorded.file))
        return false;
    const auto replaced = fs_.rename(from, to, Replace::Yes);
    return replaced || !isMachinesFault(replaced.error()) ? Result<bool>(static_cast<bool>(replaced))
                                                          : replaced.error();
}

/// History has the source as discarded, and learns from the survey that it is there after all.
Result<> Publisher::keepAfterAll(const LiveJob& live, const Snapshot& source) {
    const Folder folder = sourceFolder(live.job);
    Path from = tree_.path(Folder::Stage, live.job.name);
    if (const Path work = tree_.workOf(folder); work != tree_.work()) {
        const Path hidden = join(work, "source-" + randomName());
        INTRAY_LET(const Snapshot copy, copySource(fs_, std::exchange(from, hidden), hidden, source));
        addToSync(unsynced_, hidden, copy);
        INTRAY_TRY(unsynced_.flush(fs_));
    }
    INTRAY_LET(const Path kept, placement_.moveToFreeName(from, tree_.path(folder), live.job.name, false, unsynced_));
    survey_.suspect({folder, kept});
    survey_.scan(folder, kept);
    return unsynced_.flush(fs_);
}

Result<> Publisher::discard(LiveJob& live) {
    const Path path = tree_.path(Folder::Stage, live.job.name);
    const bool hasCopy = std::exchange(live.disposal, Disposal::Nothing) == Disposal::DiscardOnceCopied;
    const bool keeps = !hasCopy && policy_->keepsSource(live.job.note.has_value());
    auto found = outline(fs_, path);
    const bool reads = found && (keeps || !live.ending || stampOf(*found).looks != live.stamp.looks);
    if (reads)
        found = capture(env_, path, {.largestStored = policy_->largestStored()});
    if (!found && env_.store.failed())
        return found.error();
    if (!found || (reads && !sameBytesThroughout(*found, live.source.snapshot())))
        return tree_.check();
    if (reads && !hasCopy)
        INTRAY_TRY(keeps || !isStored(*found) ? keepAfterAll(live, *found) : env_.store.append({}));
    unsynced_.addDirectory(parentOf(path));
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

} // namespace intray
