#pragma once

#include "backup/reports.h"

#include <unordered_set>

namespace intray {

/// One file, link or directory of the moment that is restored: what history says of it, and what the plan decides.
struct RestoreItem {
    Entry entry;
    /// The name that its job's source was dropped under, for something that lay in `stage` under another.
    Path droppedAs;
    /// What its job has come to by now, for a source or a result of a job that has not ended.
    std::optional<Phase> phase;
    bool inHand = false;    ///< The engine has it where it lies now, and will see it through.
    bool extra = false;     ///< It is not of the moment itself: a loss took it, or it went before.
    bool lost = false;      ///< It went in a loss, and not because someone collected it.
    bool forwarded = false; ///< A result for the next watched folder.

    FileFate fate = FileFate::Restore;
    FateReason reason = FateReason::AsItWas;
    Path to; ///< Its path in `folder()`, if that is not `entry.path`.
    bool write = false;
    bool inPart = false; ///< It is of a dropped folder that cannot come back whole.
    Message detail;
    int errorNumber = 0; ///< Why it could not be written.
    /// It was not written since another file of its dropped folder never can be, or is that file.
    bool heldBack = false;

    /// The folder that takes it.
    Folder folder() const {
        return inPart ? Folder::Failure : entry.id.folder == Folder::Stage ? Folder::Input : entry.id.folder;
    }
    const Path& path() const { return to.empty() ? entry.path : to; }
    bool isDirectory() const { return entry.file.kind == FileKind::Directory; }
    void giveUp(FateReason why, Message cause = {});
    /// It was given up, and another run may bring it back.
    bool isOwed() const;
};

struct RestoreRules {
    /// The target is the tree that history is about, so what has happened in it since counts.
    bool inPlace = false;
    /// The tree was wiped or is gone: what history has in it, and it lacks, was not collected.
    bool wiped = false;
    /// The tree went on after history ends, so sources that it lacks were processed.
    bool historyBehind = false;
    bool newest = true; ///< The moment is the end of history.
    bool unfinishedOnly = false;
    bool collected = false;
};

/// What a plan may ask of the target and of the stored content.
class RestoreFacts {
public:
    virtual ~RestoreFacts() = default;
    /// What lies at a path whose parents are all directories or missing.
    virtual std::optional<FileKind> kindAt(Folder folder, const Path& path) = 0;
    /// Whether that is this file or link, with the same bytes.
    virtual bool holds(Folder folder, const Path& path, const FileState& file) = 0;
    virtual bool isKept(const Entry& entry) = 0;
    /// Why content that is not kept may be had another time; empty if it is gone.
    virtual Message whyOutOfReach() { return {}; }
};

/// Adds a relative path and the directories above it. The set points into `path`.
void addWithParents(std::unordered_set<std::string_view>& paths, std::string_view path);

/// Orders paths so that all that lies in a directory follows it at once.
bool precedes(std::string_view a, std::string_view b);

/// Gives each item that is not given up yet its fate, and drops those that the rules leave out. No two that are written
/// share a path, none is written over anything, and none leaves its folder. Planning again after part of it was done
/// plans the rest.
void planRestore(std::vector<RestoreItem>& items, const RestoreRules& rules, RestoreFacts& facts);

} // namespace intray
