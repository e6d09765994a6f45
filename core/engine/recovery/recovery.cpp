#include "engine/recovery/recovery.h"

#include "base/files.h"
#include "base/log.h"
#include "engine/recovery/hidden_files.h"
#include "engine/tree/capture.h"
#include "engine/tree/repair.h"

#include "base/errors.h"
#include <fmt/format.h>

namespace intray {
namespace {

/// Finds the sources of waiting and staged jobs, wherever a crash or a restore has left them.
class SourceFinder {
public:
    SourceFinder(const EngineEnv& env, LockedTree& tree, Start start, TickDraft& draft, SyncSet& unsynced)
        : env_(env), fs_(env.fs), tree_(tree), start_(start), draft_(draft), unsynced_(unsynced) {}

    void own(const LiveJob& live) {
        if (live.job.phase == Phase::Waiting)
            inInput_.insert(live.source.entry.path);
        else
            inStage_.insert(live.job.name);
    }

    /// A claim is a rename and then a commit, so a waiting job's source may be in `stage`.
    Result<> findWaiting(LiveJob& live) {
        const Path& path = live.source.entry.path;
        const Path staged = tree_.path(Folder::Stage, live.job.name);
        const auto inPlace = fs_.stat(tree_.path(Folder::Input, path));
        Path found = path;
        const bool another = inPlace && inPlace->inode != live.source.entry.file.inode;
        if ((!inPlace || another) && !inStage_.contains(live.job.name) && fs_.stat(staged)) {
            INTRAY_LET(found, moveBack(staged, path));
        } else if (inPlace) {
            INTRAY_LET(const auto twin, another ? findBeside(live.source) : std::optional<Path>());
            if (!twin && inPlace->kind == FileKind::File && inPlace->size == live.source.entry.file.size)
                return {};
            found = twin.value_or(path);
        }
        const Snapshot snapshot = live.source.snapshot();
        INTRAY_TRY(Repair(env_, tree_, snapshot).mend(tree_.path(Folder::Input, found), Repair::Suspicion::Untouched));
        if (found != path)
            live.requeue(draft_, found);
        return {};
    }

    /// False if the job has ended.
    Result<bool> findStaged(LiveJob& live) {
        const Snapshot snapshot = live.source.snapshot();
        const Repair repair(env_, tree_, snapshot);
        const Path staged = tree_.path(Folder::Stage, live.job.name);
        if (!fs_.stat(staged)) {
            // One that had come back to `input` may have been claimed from under another name than its job's.
            const auto& trail = live.job.trail;
            const auto last = trail.size() > 1 ? draft_.history().entry(trail[trail.size() - 2]) : cancelled();
            std::optional<Path> found;
            if (last && last->path != live.job.name && isPlainRelative(last->path)) {
                INTRAY_LET(found, findInInput(last->path, snapshot, repair));
            }
            if (!found) {
                INTRAY_LET(found, findInInput(live.job.name, snapshot, repair));
            }
            if (found) {
                live.requeue(draft_, *found);
                return true;
            }
            INTRAY_LET(const auto rest, findAtRest(snapshot));
            if (rest || start_ == Start::AfterRestore)
                return end(live, rest);
        }
        const auto back = repair.putBack(staged);
        if (!back && !back.is(ErrorKind::NotFound) && !back.is(ErrorKind::Damaged))
            return back.error();
        if (!back)
            live.doom = messageOf(Cause::SourcePartlyLost);
        if (!fs_.stat(staged))
            return end(live, std::nullopt);
        INTRAY_TRY(repair.mend(staged, Repair::Suspicion::Any));
        INTRAY_LET(const Path found, moveBack(staged, live.job.name));
        live.requeue(draft_, found);
        return true;
    }

private:
    Result<Path> moveBack(const Path& staged, const Path& name) {
        INTRAY_LET(Path path, tree_.moveToInput(staged, name));
        unsynced_.addDirectory(parentOf(staged));
        unsynced_.addDirectory(parentOf(tree_.path(Folder::Input, path)));
        inInput_.insert(path);
        return path;
    }

    bool holds(const Path& path, const Snapshot& source) const {
        const auto found = capture(env_, path, {});
        return found && sameContent(*found, source);
    }

    /// Takes the first of a name and its twins in `input` that no other job has, and that `isSource`.
    Result<std::optional<Path>> takeFromInput(const Path& name,
                                              const std::function<Result<bool>(const Path&, const Stat&)>& isSource) {
        for (std::size_t twin = 0;; ++twin) {
            const Path relative = twinOf(name, twin);
            const Path path = tree_.path(Folder::Input, relative);
            const auto stat = fs_.stat(path);
            if (!stat && twin > 0)
                return std::optional<Path>();
            if (!stat || inInput_.contains(relative))
                continue;
            INTRAY_LET(const bool found, isSource(path, *stat));
            if (found) {
                inInput_.insert(relative);
                unsynced_.addDirectory(parentOf(path));
                return std::optional(relative);
            }
        }
    }

    /// It is there if a recovery found its name taken, and was cut short before its commit.
    Result<std::optional<Path>> findBeside(const Stay& source) {
        return takeFromInput(source.entry.path, [&](const Path& path, const Stat& stat) -> Result<bool> {
            return stat.inode == source.entry.file.inode && holds(path, source.snapshot());
        });
    }

    /// It is there if its claim was not durable, or its way back was, or a restore put it there.
    Result<std::optional<Path>> findInInput(const Path& name, const Snapshot& source, const Repair& repair) {
        return takeFromInput(name, [&](const Path& path, const Stat&) -> Result<bool> {
            INTRAY_TRY(repair.mend(path, Repair::Suspicion::Untouched));
            return holds(path, source);
        });
    }

    /// It is there, unknown to history, if the job ended in commits that this store lacks: one restored from a
    /// backup, or one that was not synced.
    Result<std::optional<Folder>> findAtRest(const Snapshot& source) {
        if (!unknown_) {
            unknown_.emplace();
            for (const Folder folder : {Folder::Preserve, Folder::Failure})
                INTRAY_TRY(listUnknown(folder, {}));
        }
        for (auto [at, last] = unknown_->equal_range(source.file.modified); at != last; ++at)
            if (const auto [folder, path] = at->second; holds(tree_.path(folder, path), source)) {
                unknown_->erase(at);
                return std::optional(folder);
            }
        return std::optional<Folder>();
    }

    Result<> listUnknown(Folder folder, const Path& directory) {
        const auto names = listNames(fs_, tree_.path(folder, directory));
        for (std::size_t n = 0; names && n < names->size(); ++n) {
            const Path path = join(directory, (*names)[n]);
            INTRAY_LET(const auto entry, draft_.history().find(folder, path));
            if (isOwnName(nameOf(path)) || (entry && (entry->file.kind != FileKind::Directory || entry->job != 0)))
                continue;
            const auto stat = fs_.stat(tree_.path(folder, path));
            if (stat && !entry)
                unknown_->emplace(stat->modified, std::pair(folder, path));
            if (stat && stat->kind == FileKind::Directory)
                INTRAY_TRY(listUnknown(folder, path));
        }
        return {};
    }

    Result<bool> end(LiveJob& live, std::optional<Folder> rest) {
        INTRAY_TRY(tree_.check());
        Job& job = live.job;
        draft_.remove(live.source, rest ? Fate::Moved : Fate::Taken);
        if (rest)
            job.outcome = *rest == Folder::Failure ? JobOutcome::Failed : JobOutcome::Done;
        job.phase = rest ? lastPhaseOf(job.outcome) : Phase::Withdrawn;
        job.endedAt = draft_.time();
        if (job.phase == Phase::Failed)
            job.setFailure(messageOf(Cause::FailedUnrecorded));
        if (!rest)
            logWarning(fmt::format("the source of job {}, {}, is gone from stage", job.id, job.name));
        draft_.record(job);
        return false;
    }

    const EngineEnv& env_;
    FileSystem& fs_;
    LockedTree& tree_;
    const Start start_;
    TickDraft& draft_;
    SyncSet& unsynced_;
    std::unordered_set<Path> inInput_;
    std::unordered_set<Path> inStage_;
    std::optional<std::multimap<std::int64_t, std::pair<Folder, Path>>> unknown_; ///< By modification time.
};

/// The unfinished jobs by rank, but for those whose record is damaged, which end here.
Result<std::vector<LiveJob>> load(const Store& store, TickDraft& draft) {
    INTRAY_LET(auto jobs, store.history().unfinishedJobs());
    std::ranges::stable_sort(jobs, {}, &Job::rank);
    std::vector<LiveJob> loaded;
    for (Job& job : jobs) {
        const bool sound = !job.trail.empty() && isPlainRelative(job.name);
        auto source = sound ? Stay::read(store.history(), job.trail.back()) : errorOf(Cause::RecordedNameLeadsOut);
        if (source.is(ErrorKind::NotFound) || (source && job.phase != Phase::Returned && source->entry.died != 0)) {
            job.phase = Phase::Withdrawn;
            draft.record(job);
            continue;
        }
        INTRAY_TRY(source);
        LiveJob& live = loaded.emplace_back(LiveJob{std::move(job), *std::move(source)});
        const Snapshot snapshot = live.source.snapshot();
        live.stamp = stampOf(snapshot);
        live.sequence = store.end().sequence;
        live.unwatched = true;
        INTRAY_LET(const bool kept, pinContent(store.contents(), snapshot, live.pins));
        if (!kept)
            live.stamp.inodes = 0; // So that it is read again.
    }
    return loaded;
}

/// Only live jobs have entries in `input` and `stage`. Others are left where a restore or damage ended a job.
Result<> removeOrphans(TickDraft& draft, const std::vector<LiveJob>& jobs) {
    std::unordered_set<JobId> owners;
    for (const LiveJob& live : jobs)
        if (live.job.phase != Phase::Returned)
            owners.insert(live.job.id);
    const auto& folders = draft.before().folders;
    if (folders[indexOf(Folder::Input)].count + folders[indexOf(Folder::Stage)].count == owners.size())
        return {};
    for (const Folder folder : {Folder::Input, Folder::Stage})
        INTRAY_TRY(draft.history().visit(folder, draft.before().tick, History::Scope::All, [&](const Entry& entry) {
            if (!owners.contains(entry.job))
                draft.remove(entry, Fate::Moved);
            return true;
        }));
    return {};
}

} // namespace

Result<std::vector<LiveJob>> recover(const EngineEnv& env, LockedTree& tree, const Policy& policy, Start start,
                                     TickDraft& draft, SyncSet& unsynced) {
    INTRAY_LET(auto jobs, load(env.store, draft));
    INTRAY_TRY(removeOrphans(draft, jobs));
    SourceFinder finder(env, tree, start, draft, unsynced);
    HiddenFiles hidden(env, tree, policy);
    for (const LiveJob& live : jobs)
        finder.own(live);
    std::vector<LiveJob> kept;
    for (LiveJob& live : jobs) {
        bool goesOn = true;
        if (live.job.phase == Phase::Returned) {
            INTRAY_TRY(hidden.recover(live));
        } else if (live.job.phase == Phase::Waiting) {
            INTRAY_TRY(finder.findWaiting(live));
        } else {
            INTRAY_LET(goesOn, finder.findStaged(live));
        }
        if (goesOn)
            kept.push_back(std::move(live));
    }
    INTRAY_TRY(hidden.clearTheRest());
    return kept;
}

} // namespace intray
