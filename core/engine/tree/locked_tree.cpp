#include "engine/tree/locked_tree.h"

#include "base/access_list.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/fitting_name.h"
#include "store/file_access.h"

#include <fmt/format.h>

namespace intray {
namespace {

constexpr std::string_view goneFlag = "gone";
constexpr std::string_view mountedFlag = "mounted";
constexpr std::string_view remadeFlag = "remade";

Error away(const Path& root, const Error& why) {
    return errorOf(Cause::TreeAway, root, why.message);
}

Result<> raise(FileSystem& fs, const Path& flag) {
    if (fs.stat(flag))
        return {};
    INTRAY_TRY(createFile(fs, flag, {}));
    return fs.sync(Path(parentOf(flag)));
}

Path flagIn(const Path& root, std::string_view what, Folder folder) {
    return join(root, fmt::format("{}{}-{}", ownPrefix, what, folderName(folder)));
}

/// It lets nobody in until the tree's own engine, whose history has its permissions, has seen the flag.
Result<> remake(FileSystem& fs, const Path& root, Folder folder) {
    INTRAY_TRY(raise(fs, flagIn(root, remadeFlag, folder)));
    return makeDirectories(fs, folderPath(root, folder), 0700);
}

/// What is made in it must inherit nothing, since it gets the group and the lists of the place that it goes to.
Result<> makeWork(FileSystem& fs, const Path& work) {
    constexpr std::uint32_t setGroupBit = 02000;
    INTRAY_TRY(makeDirectories(fs, work, 0700));
    if (const auto made = fs.stat(work); made && (made->mode & setGroupBit) != 0)
        (void)fs.setMode(work, 0700);
    if (valueOf(fs.attributes(work), defaultListName))
        (void)fs.setAttribute(work, defaultListName, std::nullopt);
    return {};
}

} // namespace

LockedTree::LockedTree(const EngineEnv& env, Path root)
    : env_(env), fs_(env.fs), root_(std::move(root)), markerPath_(join(root_, markerName)) {
    for (const Folder folder : allFolders)
        folders_[indexOf(folder)] = folderPath(root_, folder);
    work_ = path(Folder::Stage, fmt::format("{}work", ownPrefix));
}

Result<> LockedTree::identify(const EngineEnv& env, const Path& root) {
    const auto marked = readMarker(env.fs, root);
    if (!marked)
        return marked.is(ErrorKind::Denied) ? marked.error() : away(root, marked.error());
    if (*marked != env.store.id())
        return errorOf(Cause::TreeOfAnotherStore, root, *marked);
    return {};
}

Result<std::unique_ptr<LockedTree>> LockedTree::open(const EngineEnv& env, const Path& root) {
    INTRAY_TRY(identify(env, root));
    std::unique_ptr<LockedTree> tree(new LockedTree(env, root));
    INTRAY_LET(tree->lock_, env.fs.open(tree->markerPath_, Open::Write));
    // Some shares have no locks. The store's own lock still keeps out every engine of this user.
    if (tree->lock_->lockPastEnd().is(ErrorKind::Busy))
        return errorOf(Cause::TreeInUse, root);
    INTRAY_LET(tree->marker_, tree->lock_->stat());
    if (env.watcher != nullptr) {
        env.watcher->forgetAll();
        env.watcher->watch(std::nullopt, {}, root);
    }
    for (const Folder folder : allFolders) {
        tree->vanished_[indexOf(folder)] = static_cast<bool>(env.fs.stat(flagIn(root, goneFlag, folder)));
        INTRAY_LET(tree->seen_[indexOf(folder)], tree->find(folder));
        INTRAY_LET(const Volume volume, env.fs.volume(tree->path(folder)));
        tree->mounts_[indexOf(folder)] = tree->seen_[indexOf(folder)].mount;
        tree->remote_ = tree->remote_ || volume.remote;
    }
    tree->stageMount_ = tree->seen_[indexOf(Folder::Stage)].mount;
    for (const Folder folder : allFolders)
        INTRAY_TRY(tree->checkMount(folder, tree->seen_[indexOf(folder)]));
    if (tree->seen_[indexOf(Folder::Input)].mount != tree->stageMount_)
        return errorOf(Cause::InputAndStageApart, root);
    tree->workIsNew_ = !env.fs.stat(tree->work_);
    INTRAY_TRY(makeWork(env.fs, tree->work_));
    return tree;
}

Result<Stat> LockedTree::find(Folder folder) {
    if (const auto found = fs_.stat(path(folder, ".")); found.is(ErrorKind::NotFound)) {
        if (const auto other = fs_.stat(path(folder)); other && other->kind == FileKind::Link)
            return errorOf(Cause::LinkLeadsAway, path(folder));
        INTRAY_TRY(check());
        INTRAY_TRY(noteVanished(folder));
        INTRAY_TRY(remake(fs_, root_, folder));
    }
    INTRAY_TRY(finishRemaking(folder));
    return fs_.stat(path(folder, "."));
}

Result<> LockedTree::finishRemaking(Folder folder) const {
    const Path flag = flagIn(root_, remadeFlag, folder);
    if (!fs_.stat(flag))
        return {};
    INTRAY_LET(const auto roots, env_.store.history().roots());
    const FileState usual{.kind = FileKind::Directory, .mode = 0777 & ~fs_.umask()};
    applyAccess(fs_, path(folder, "."), roots ? roots->folders[indexOf(folder)] : usual);
    INTRAY_TRY(fs_.sync(path(folder, ".")));
    return fs_.removeFile(flag);
}

Result<Roots> LockedTree::roots() const {
    const auto describe = [this](const Path& directory) -> Result<FileState> {
        const Path itself = join(directory, ".");
        INTRAY_LET(const Stat stat, fs_.stat(itself));
        return FileState{
            .kind = stat.kind, .mode = stat.mode, .owner = stat.owner, .attributes = fs_.attributes(itself)};
    };
    Roots roots{.sheltered = isSheltered(fs_, root_)};
    INTRAY_LET(roots.tree, describe(root_));
    for (const Folder folder : allFolders) {
        INTRAY_LET(roots.folders[indexOf(folder)], describe(path(folder)));
    }
    return roots;
}

/// A folder that is a mount point looks merely empty when its disk is away, so the tree remembers that it is one.
Result<> LockedTree::checkMount(Folder folder, const Stat& found) const {
    INTRAY_LET(const Stat itself, fs_.stat(path(folder)));
    if (itself.kind != FileKind::Directory)
        return {};
    if (found.mount != marker_.mount)
        return raise(fs_, flagIn(root_, mountedFlag, folder));
    if (!fs_.stat(flagIn(root_, mountedFlag, folder)))
        return {};
    return errorOf(Cause::NothingMounted, path(folder), flagIn(root_, mountedFlag, folder));
}

Result<> LockedTree::check() const {
    const auto found = fs_.stat(markerPath_);
    if (!found)
        return away(root_, found.error());
    if (found->inode != marker_.inode || found->mount != marker_.mount)
        return errorOf(Cause::Replaced, markerPath_);
    return {};
}

Result<std::vector<Folder>> LockedTree::review() {
    INTRAY_TRY(check());
    std::vector<Folder> replaced;
    for (const Folder folder : allFolders) {
        Stat& seen = seen_[indexOf(folder)];
        const bool missing = !fs_.stat(path(folder, "."));
        INTRAY_LET(const Stat found, find(folder));
        if (found.mount != seen.mount || (folder == Folder::Stage && !fs_.stat(work_)))
            return errorOf(Cause::Replaced, path(folder));
        if (missing || found.inode != seen.inode)
            replaced.push_back(folder);
        seen = found;
    }
    return replaced;
}

Result<> LockedTree::noteVanished(Folder folder) {
    vanished_[indexOf(folder)] = true;
    return raise(fs_, flagIn(root_, goneFlag, folder));
}

void LockedTree::forgetVanished() {
    for (const Folder folder : allFolders)
        if (std::exchange(vanished_[indexOf(folder)], false))
            (void)fs_.removeFile(flagIn(root_, goneFlag, folder));
}

Path LockedTree::workIn(const Path& destination) const {
    return join(destination, fmt::format("{}work-{}", ownPrefix, env_.store.id()));
}

Result<Path> LockedTree::workFor(const Path& destination) const {
    INTRAY_LET(const Stat found, fs_.stat(join(destination, ".")));
    if (found.mount == stageMount_)
        return work_;
    INTRAY_TRY(makeWork(fs_, workIn(destination)));
    return workIn(destination);
}

Result<> LockedTree::checkNext(const Path& input) const {
    if (const auto marked = readMarker(fs_, Path(parentOf(input))); !marked)
        return errorOf(Cause::NextFolderAway, marked.error().message);
    return fs_.stat(join(input, ".")) ? Result<>() : remake(fs_, Path(parentOf(input)), Folder::Input);
}

Result<Destinations> LockedTree::destinations(const Path& forwardTree) const {
    Destinations found;
    INTRAY_LET(found.failureWork, workFor(path(Folder::Failure)));
    INTRAY_LET(found.preserveWork, workFor(path(Folder::Preserve)));
    if (!forwardTree.empty()) {
        found.forwardedTo = folderPath(forwardTree, Folder::Input);
        INTRAY_TRY(checkNext(found.forwardedTo));
    }
    INTRAY_LET(found.resultsWork, workFor(forwardTree.empty() ? path(Folder::Output) : found.forwardedTo));
    return found;
}

bool LockedTree::watch(Folder folder, const Path& relative) const {
    return env_.watcher != nullptr && env_.watcher->watch(folder, relative, path(folder, relative));
}

Result<Path> LockedTree::moveToInput(const Path& from, const Path& name) const {
    INTRAY_TRY(check());
    const bool keepsPath = static_cast<bool>(makeDirectories(fs_, path(Folder::Input, parentOf(name))));
    int step = 0;
    for (std::size_t twin = 0;; ++twin) {
        Path chosen = twinOf(join(keepsPath ? parentOf(name) : "", fittedName(nameOf(name), step)), twin);
        const auto moved = fs_.rename(from, path(Folder::Input, chosen));
        if (!moved && isRefusal(moved.error().errorNumber) && step < lastFitting)
            ++step;
        else if (!moved.is(ErrorKind::Exists))
            return moved ? Result<Path>(std::move(chosen)) : moved.error();
    }
}

} // namespace intray
