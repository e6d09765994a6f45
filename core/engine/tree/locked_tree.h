#pragma once

#include "engine/env.h"
#include "store/tree.h"

namespace intray {

/// A path in one of the five folders. Sorted, a directory comes before what is in it.
using Place = std::pair<Folder, Path>;

/// Where results go, and the hidden directories from which one rename leads to each destination.
struct Destinations {
    Path forwardedTo; ///< The next folder's `input`, or empty for `output`.
    Path resultsWork;
    Path failureWork;
    Path preserveWork;
};

/// A tree that this engine has locked. Its const methods are safe on any thread.
class LockedTree {
public:
    /// Locks the tree, and makes again what has vanished of it.
    static Result<std::unique_ptr<LockedTree>> open(const EngineEnv& env, const Path& root);
    /// Fails unless the tree is there and belongs to the store.
    static Result<> identify(const EngineEnv& env, const Path& root);

    const Path& root() const { return root_; }
    const Path& path(Folder folder) const { return folders_[indexOf(folder)]; }
    Path path(Folder folder, std::string_view relative) const { return join(path(folder), relative); }
    /// The hidden directory in `stage`.
    const Path& work() const { return work_; }
    /// The hidden directory that a destination has when it lies on another mount than `stage`.
    Path workIn(const Path& destination) const;
    /// The hidden directory from which a rename leads into a resting folder.
    Path workOf(Folder folder) const { return mounts_[indexOf(folder)] == stageMount_ ? work_ : workIn(path(folder)); }
    /// Whether `work` had to be made, so that nothing that waited in it can be accounted for.
    bool workIsNew() const { return workIsNew_; }
    bool remote() const { return remote_; }

    /// Fails once the tree is not the one that was opened. What was found missing before it passes is really gone.
    Result<> check() const;
    /// Checks, and makes vanished folders again as history has them. Returns the folders that have been replaced or
    /// made again since the last call.
    Result<std::vector<Folder>> review();
    Result<Destinations> destinations(const Path& forwardTree) const;
    /// Fails unless the tree whose `input` this is has its marker.
    Result<> checkNext(const Path& input) const;
    /// As they are now.
    Result<Roots> roots() const;
    bool watch(Folder folder, const Path& relative) const;

    /// That a folder vanished is kept in the tree until the loss is in the journal, so that no crash forgets it.
    const PerFolder<bool>& vanished() const { return vanished_; }
    Result<> noteVanished(Folder folder);
    void forgetVanished();

    /// Renames something into `input` under a name or its first free twin, and returns that.
    Result<Path> moveToInput(const Path& from, const Path& name) const;

private:
    LockedTree(const EngineEnv& env, Path root);

    Result<> finishRemaking(Folder folder) const;
    Result<Stat> find(Folder folder);
    Result<> checkMount(Folder folder, const Stat& found) const;
    Result<Path> workFor(const Path& destination) const;

    const EngineEnv& env_;
    FileSystem& fs_;
    const Path root_;
    const Path markerPath_;
    PerFolder<Path> folders_;
    Path work_;
    std::unique_ptr<File> lock_;
    Stat marker_;
    std::uint64_t stageMount_ = 0;
    PerFolder<std::uint64_t> mounts_{};
    bool remote_ = false;
    bool workIsNew_ = false;
    PerFolder<Stat> seen_{};
    PerFolder<bool> vanished_{};
};

inline bool isOwnName(std::string_view name) {
    return name.starts_with(ownPrefix);
}

} // namespace intray
