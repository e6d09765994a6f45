#pragma once

#include "engine/publish/reserved_names.h"
#include "engine/tree/locked_tree.h"
#include "engine/tree/snapshot.h"

namespace intray {

/// What is to be done in the tree for one job whose return is committed.
struct PublishPlan {
    struct Rename {
        Path from; ///< Empty if an earlier engine did it, which may not have synced it.
        Path root;
        Path path;                         ///< Below `root`, as the commit has it.
        bool forwarded = false;            ///< `root` is another tree's `input`.
        std::optional<FileState> replaces; ///< A file there that still looks so is overwritten.
    };
    /// The removal of a source from `stage`. It stays if it has changed since the store took it.
    struct Discard {
        Path name;
        Snapshot recorded;
        std::optional<std::uint64_t> looks; ///< Its `Stamp::looks` after the attempt. If unset, it is read again.
        bool hasCopy = false;               ///< A durable copy of it lies in `folder`.
        bool keep = false;                  ///< An edit since the commit wants it in `folder` after all.
        Folder folder = Folder::Preserve;
        std::uint64_t largestStored = 0;
    };

    std::vector<Rename> renames;
    std::optional<Discard> discard;
};

struct PublishOutcome {
    /// For each rename: unset if it went as planned, or else the free name that was used instead.
    std::vector<std::optional<Path>> diversions;
    std::optional<Path> keptSource; ///< In the discard's folder, if it went there after all.
    SyncSet unsynced;
};

/// Carries a plan out. It knows nothing of jobs or of the session, and is safe on any thread.
Result<PublishOutcome> publish(const EngineEnv& env, const LockedTree& tree, ReservedNames& reserved,
                               const PublishPlan& plan);

} // namespace intray
