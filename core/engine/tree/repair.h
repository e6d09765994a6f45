#pragma once

#include "engine/tree/locked_tree.h"
#include "engine/tree/snapshot.h"

namespace intray {

/// Makes a source or a result whole again from the store. Whatever it writes appears in one step, and is durable when
/// it returns.
class Repair {
public:
    Repair(const EngineEnv& env, const LockedTree& tree, const Snapshot& snapshot)
        : env_(env), tree_(tree), snapshot_(snapshot) {}

    /// Puts back what is missing at a path in `stage`, and tells whether anything was. `NotFound` or `Damaged` if the
    /// store cannot give its bytes.
    Result<bool> putBack(const Path& path) const;

    enum class Suspicion : bool {
        Any,
        /// Only files that are no newer than they were: one that its owner has cut short since stays so.
        Untouched,
    };
    /// Writes anew the files that a power cut left short or with stretches of zeros, and tells whether it found any.
    Result<bool> mend(const Path& path, Suspicion suspicion) const;

private:
    Result<> make(const FileState& file, const Path& path) const;
    Result<> makeAll(const Path& path) const;
    Result<> place(const Path& path, Replace replace, const std::function<Result<>(const Path&)>& write) const;
    Result<bool> wasCut(const Path& path, const FileState& file, Suspicion suspicion) const;

    const EngineEnv& env_;
    const LockedTree& tree_;
    const Snapshot& snapshot_;
};

/// Writes each file at or below a path over with its own bytes. After a sync that failed, the kernel still serves bytes
/// that it will never write unless they are written again. It leaves what it may not write, or what a program has open.
Result<> writeAgain(FileSystem& fs, const Path& path);

} // namespace intray
