#pragma once

#include "process/processor.h"
#include "process/spare_workspaces.h"

namespace intray {

/// The directories of one attempt, removed with all in them when it is destroyed. One thread at a time uses it.
class Workspace {
public:
    /// `fs` and `attempt` must outlive it.
    Workspace(FileSystem& fs, const Attempt& attempt);
    Workspace(const Workspace&) = delete;
    ~Workspace();

    /// Makes the directories, or takes spare ones. One of these two comes before any other use.
    Result<> create();
    Result<> create(SpareWorkspaces& spares);
    /// Leaves them for another attempt, which takes them if they are just as they were made. No process of this one may
    /// live on.
    void spare(SpareWorkspaces& spares);
    /// Moves what a command left in `outdir` to the attempt's `scratch`. Each product is a plain file or folder that
    /// shares no bytes with any other; on an error none is left.
    Result<std::vector<Product>> collect();
    /// A program does not say that it failed for a full disk, and discarding its workspace is about to make room again.
    /// So this gives such a failure its `errno`.
    void blameFullDisk(Outcome& outcome) const;

    const Path& root() const { return root_; }
    Path work() const { return join(root_, "work"); }
    Path outdir() const { return join(root_, "out"); }
    Path output() const { return join(outdir(), attempt_.resultName); }
    Path printed() const { return join(root_, "printed"); }

private:
    Result<> checkResult(const Path& name);
    bool isAsMade(const Path& directory, std::uint32_t mode, std::size_t names) const;

    FileSystem& fs_;
    const Attempt& attempt_;
    const Path root_;
    std::uint32_t mode_ = 0; ///< Of `work` and `outdir`.
    bool spared_ = false;
};

} // namespace intray
