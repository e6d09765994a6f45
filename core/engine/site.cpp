#include "engine/site.h"

#include "base/access_list.h"
#include "base/files.h"
#include "base/fitting_name.h"
#include "engine/trouble.h"
#include "store/file_access.h"

#include <fmt/format.h>

namespace intray {
namespace {

constexpr std::string_view goneFlag = "gone";
constexpr std::string_view mountedFlag = "mounted";
constexpr std::string_view remadeFlag = "remade";

Error away(const Path& tree, const Error& why) {
    return errorFor(Problem::TreeAway, fmt::format("the tree {} is away: {}", tree, why.message));
}

Result<> raise(FileSystem& fs, const Path& flag) {
    if (fs.stat(flag))
        return {};
    INTRAY_TRY(createFile(fs, flag, {}));
    return fs.sync(Path(parentOf(flag)));
}

Path flagIn(const Path& tree, std::string_view what, Folder folder) {
    return join(tree, fmt::format("{}{}-{}", ownPrefix, what, folderName(folder)));
}

/// It lets nobody in until the tree's own engine, whose history has its permissions, has seen the flag.
Result<> remake(FileSystem& fs, const Path& tree, Folder folder) {
    INTRAY_TRY(raise(fs, flagIn(tree, remadeFlag, folder)));
    return makeDirectories(fs, folderPath(tree, folder), 0700);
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

Site::Site(const Surroundings& around, Path tree)
    : around_(around), fs_(around.fs), tree_(std::move(tree)), markerPath_(join(tree_, markerName)) {
    for (const Folder folder : allFolders)
        folders_[indexOf(folder)] = folderPath(tree_, folder);
    work_ = path(Folder::Stage, fmt::format("{}work", ownPrefix));
}

Result<> Site::identify(const Surroundings& around, const Path& tree) {
    const auto marked = readMarker(around.fs, tree);
    if (!marked)
        return marked.is(ErrorKind::Denied) ? marked.error() : away(tree, marked.error());
    if (*marked != around.store.id())
        return errorFor(Problem::StoreGone, fmt::format("the tree {} belongs to another store ({})", tree, *marked));
    return {};
}

Result<std::unique_ptr<Site>> Site::open(const Surroundings& around, const Path& tree) {
    INTRAY_TRY(identify(around, tree));
    std::unique_ptr<Site> site(new Site(around, tree));
    INTRAY_LET(site->lock_, around.fs.open(site->markerPath_, Open::Write));
    // Some shares have no locks. The store's own lock still keeps out every engine of this user.
    if (site->lock_->lockPastEnd().is(ErrorKind::Busy))
        return errorFor(Problem::TreeInUse, fmt::format("another Intray is working the tree {}", tree));
    INTRAY_LET(site->marker_, site->lock_->stat());
    if (around.watcher != nullptr) {
        around.watcher->forgetAll();
        around.watcher->watch(std::nullopt, {}, tree);
    }
    for (const Folder folder : allFolders) {
        site->vanished_[indexOf(folder)] = static_cast<bool>(around.fs.stat(flagIn(tree, goneFlag, folder)));
        INTRAY_LET(site->seen_[indexOf(folder)], site->find(folder));
        INTRAY_LET(const Volume volume, around.fs.volume(site->path(folder)));
        site->mounts_[indexOf(folder)] = site->seen_[indexOf(folder)].mount;
        site->remote_ = site->remote_ || volume.remote;
    }
    site->stageMount_ = site->seen_[indexOf(Folder::Stage)].mount;
    for (const Folder folder : allFolders)
        INTRAY_TRY(site->checkMount(folder, site->seen_[indexOf(folder)]));
    if (site->seen_[indexOf(Folder::Input)].mount != site->stageMount_)
        return errorFor(Problem::BadSettings,
                        fmt::format("input and stage in {} must lie on one file system, since a file is claimed by "
                                    "renaming it",
                                    tree));
    site->workIsNew_ = !around.fs.stat(site->work_);
    INTRAY_TRY(makeWork(around.fs, site->work_));
    return site;
}

Result<Stat> Site::find(Folder folder) {
    if (const auto found = fs_.stat(path(folder, ".")); found.is(ErrorKind::NotFound)) {
        if (const auto other = fs_.stat(path(folder)); other && other->kind == FileKind::Link)
            return errorFor(Problem::TreeAway, fmt::format("{} is a link to a place that is away", path(folder)));
        INTRAY_TRY(check());
        INTRAY_TRY(noteVanished(folder));
        INTRAY_TRY(remake(fs_, tree_, folder));
    }
    INTRAY_TRY(finishRemaking(folder));
    return fs_.stat(path(folder, "."));
}

Result<> Site::finishRemaking(Folder folder) const {
    const Path flag = flagIn(tree_, remadeFlag, folder);
    if (!fs_.stat(flag))
        return {};
    INTRAY_LET(const auto roots, around_.store.history().roots());
    const FileState usual{.kind = FileKind::Directory, .mode = 0777 & ~fs_.umask()};
    applyAccess(fs_, path(folder, "."), roots ? roots->folders[indexOf(folder)] : usual);
    INTRAY_TRY(fs_.sync(path(folder, ".")));
    return fs_.removeFile(flag);
}

Result<Roots> Site::roots() const {
    const auto describe = [this](const Path& directory) -> Result<FileState> {
        const Path itself = join(directory, ".");
        INTRAY_LET(const Stat stat, fs_.stat(itself));
        return FileState{
            .kind = stat.kind, .mode = stat.mode, .owner = stat.owner, .attributes = fs_.attributes(itself)};
    };
    Roots roots{.sheltered = isSheltered(fs_, tree_)};
    INTRAY_LET(roots.tree, describe(tree_));
    for (const Folder folder : allFolders) {
        INTRAY_LET(roots.folders[indexOf(folder)], describe(path(folder)));
    }
    return roots;
}

/// A folder that is a mount point looks merely empty when its disk is away, so the tree remembers that it is one.
Result<> Site::checkMount(Folder folder, const Stat& found) const {
    INTRAY_LET(const Stat itself, fs_.stat(path(folder)));
    if (itself.kind != FileKind::Directory)
        return {};
    if (found.mount != marker_.mount)
        return raise(fs_, flagIn(tree_, mountedFlag, folder));
    if (!fs_.stat(flagIn(tree_, mountedFlag, folder)))
        return {};
    return errorFor(Problem::TreeAway, fmt::format("nothing is mounted on {}; if that is meant, delete {}",
                                                   path(folder), flagIn(tree_, mountedFlag, folder)));
}

Result<> Site::check() const {
    const auto found = fs_.stat(markerPath_);
    if (!found)
        return away(tree_, found.error());
    if (found->inode != marker_.inode || found->mount != marker_.mount)
        return Error{ErrorKind::Cancelled, fmt::format("{} was replaced", markerPath_)};
    return {};
}

Result<std::vector<Folder>> Site::review() {
    INTRAY_TRY(check());
    std::vector<Folder> replaced;
    for (const Folder folder : allFolders) {
        Stat& seen = seen_[indexOf(folder)];
        const bool missing = !fs_.stat(path(folder, "."));
        INTRAY_LET(const Stat found, find(folder));
        if (found.mount != seen.mount || (folder == Folder::Stage && !fs_.stat(work_)))
            return Error{ErrorKind::Cancelled, fmt::format("{} was replaced", path(folder))};
        if (missing || found.inode != seen.inode)
            replaced.push_back(folder);
        seen = found;
    }
    return replaced;
}

Result<> Site::noteVanished(Folder folder) {
    vanished_[indexOf(folder)] = true;
    return raise(fs_, flagIn(tree_, goneFlag, folder));
}

void Site::forgetVanished() {
    for (const Folder folder : allFolders)
        if (std::exchange(vanished_[indexOf(folder)], false))
            (void)fs_.removeFile(flagIn(tree_, goneFlag, folder));
}

Path Site::workIn(const Path& destination) const {
    return join(destination, fmt::format("{}work-{}", ownPrefix, around_.store.id()));
}

Result<Path> Site::workFor(const Path& destination) const {
    INTRAY_LET(const Stat found, fs_.stat(join(destination, ".")));
    if (found.mount == stageMount_)
        return work_;
    INTRAY_TRY(makeWork(fs_, workIn(destination)));
    return workIn(destination);
}

Result<> Site::checkNext(const Path& input) const {
    if (const auto marked = readMarker(fs_, Path(parentOf(input))); !marked)
        return errorFor(Problem::NextFolderAway,
                        fmt::format("the folder that takes the results is away: {}", marked.error().message));
    return fs_.stat(join(input, ".")) ? Result<>() : remake(fs_, Path(parentOf(input)), Folder::Input);
}

Result<Outlets> Site::outlets(const Path& forwardTree) const {
    Outlets found;
    INTRAY_LET(found.failureWork, workFor(path(Folder::Failure)));
    INTRAY_LET(found.preserveWork, workFor(path(Folder::Preserve)));
    if (!forwardTree.empty()) {
        found.forwardedTo = folderPath(forwardTree, Folder::Input);
        INTRAY_TRY(checkNext(found.forwardedTo));
    }
    INTRAY_LET(found.resultsWork, workFor(forwardTree.empty() ? path(Folder::Output) : found.forwardedTo));
    return found;
}

bool Site::watch(Folder folder, const Path& relative) const {
    return around_.watcher != nullptr && around_.watcher->watch(folder, relative, path(folder, relative));
}

Result<Path> Site::moveToInput(const Path& from, const Path& name) const {
    INTRAY_TRY(check());
    const bool keepsPath = static_cast<bool>(makeDirectories(fs_, path(Folder::Input, parentOf(name))));
    int step = 0;
    for (std::size_t twin = 0;; ++twin) {
        Path chosen = twinOf(join(keepsPath ? parentOf(name) : "", fittedName(nameOf(name), step)), twin);
        const auto moved = fs_.rename(from, path(Folder::Input, chosen));
        if (!moved && isRefusal(moved.error().number) && step < lastFitting)
            ++step;
        else if (!moved.is(ErrorKind::Exists))
            return moved ? Result<Path>(std::move(chosen)) : moved.error();
    }
}

} // namespace intray
