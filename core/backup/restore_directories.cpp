#include "backup/restore_directories.h"

#include "base/errors.h"
#include "store/file_access.h"

#include <cerrno>
#include <ranges>

namespace intray {
namespace {

constexpr std::uint32_t ownerAll = 0700;

} // namespace

Result<> RestoreDirectories::open(const Path& root, std::string_view relative, std::uint32_t mode) {
    const Path path = join(root, relative);
    if (opened_.contains(path))
        return {};
    if (!relative.empty())
        INTRAY_TRY(open(root, parentOf(relative)));
    const auto stat = fs_.stat(relative.empty() ? join(root, ".") : path);
    if (!stat) {
        INTRAY_TRY(fs_.makeDirectory(path, (mode & 0777) | ownerAll));
        made_.push_back(path);
    } else if (stat->kind != FileKind::Directory) {
        return systemError(Cause::CannotWriteIn, path, ENOTDIR);
    } else if ((stat->mode & ownerAll) != ownerAll && fs_.setMode(path, stat->mode | ownerAll)) {
        finals_.try_emplace(path, FileState{.kind = FileKind::Directory, .mode = stat->mode});
    }
    opened_.insert(path);
    return {};
}

Result<> RestoreDirectories::settle(SyncSet& unsynced) {
    for (const Path& path : made_)
        unsynced.addDirectory(parentOf(path));
    for (const auto& [path, final] : finals_ | std::views::reverse) {
        if (final.modified != 0)
            (void)fs_.setModified(path, final.modified); // Some file systems keep none.
        applyAccess(fs_, path, final);
        unsynced.addDirectory(path);
    }
    return unsynced.flush(fs_);
}

} // namespace intray
