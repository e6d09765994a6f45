#pragma once

#include "backup/content_source.h"
#include "backup/parallel.h"
#include "backup/restore_survey.h"
#include "settings/name_filter.h"

namespace intray {

struct RestoreSpec {
    RestoreKind kind = RestoreKind::Copy;
    Path target;
    Moment moment;
    /// The id of the store whose history this is. A target that it marks is restored in place, whatever the kind.
    std::string storeId;
    /// History comes from a backup, so the tree, if it is still there, may have gone on without it.
    bool historyBehind = false;
    /// The folder's filter, if jobs may have ended that this backup knows nothing of.
    std::optional<NameFilter> reruns;
    bool treeWasGone = false; ///< Its marker, if it has one, is the work of a restore that was cut short.
    bool unfinishedOnly = false;
    bool collected = false;
    std::size_t lanes = usualLanes();
};

/// A restore of the five folders: the plan, and carrying it out. It writes no marker and makes no tick.
class Restore {
public:
    /// Writes nothing. `fs`, `history` and `content` must outlive it.
    static Result<Restore> plan(FileSystem& fs, const History& history, const ContentSource& content, RestoreSpec spec,
                                const Task& task = {});

    /// `NoSpace` if the plan does not fit.
    Result<> checkRoom() const;
    /// Checks the room first. Files that cannot come back are in the report. No engine may be working the target.
    Result<> run(const Task& task = {});

    RestoreReport report() const;
    /// See `RestoreReport::maybeCollected`.
    std::vector<Path> inDoubt() const;
    std::uint64_t neededBytes() const { return neededBytes_; }
    std::size_t lanes() const { return spec_.lanes; }
    const RestoreRules& rules() const { return rules_; }
    const std::vector<RestoreItem>& items() const { return items_; }

private:
    Restore(FileSystem& fs, const ContentSource& content, RestoreSpec spec)
        : fs_(fs), content_(content), spec_(std::move(spec)) {}
    Result<> measure();
    Result<> makeRoots() const;
    Result<> writeHeldBack(const Task& task);
    Result<> writeNotes() const;
    Result<> settleRoots(bool treeIsNew) const;

    FileSystem& fs_;
    const ContentSource& content_;
    RestoreSpec spec_;
    RestoreRules rules_;
    TickSummary summary_;
    bool marked_ = false; ///< The target is the tree that history is about, and is there.
    std::optional<Roots> roots_;
    std::vector<RestoreItem> items_;
    std::uint64_t neededBytes_ = 0, freeBytes_ = 0; ///< Of the tightest file system.
};

} // namespace intray
