#include "store/file_access.h"

#include "base/access_list.h"

namespace intray {

bool keepsAccess(const FileState& recorded, const FileState& now) {
    return recorded.owner.value_or(now.owner.value_or(Owner())) == now.owner && recorded.attributes == now.attributes;
}

bool isSheltered(FileSystem& fs, const Path& path) {
    const auto real = fs.resolve(path);
    for (std::string_view above = parentOf(real ? *real : path); above.size() > 1; above = parentOf(above))
        if (const auto stat = fs.stat(Path(above)); stat && (stat->mode & 01) == 0)
            return true;
    return false;
}

void applyAccess(FileSystem& fs, const Path& path, const FileState& file) {
    const bool directory = file.kind == FileKind::Directory;
    std::uint32_t mode = file.mode & (directory ? 03777 : 01777);
    if (file.owner) {
        // A backup may come from anyone, and name any attribute.
        for (const auto& [name, value] : file.attributes)
            if (isUsersAttribute(name) && name != accessListName)
                (void)fs.setAttribute(path, name, value);
        const bool owned = fs.setOwner(path, *file.owner) || fs.setOwner(path, {Owner::same, file.owner->group});
        if (file.kind == FileKind::Link)
            return;
        // With no value, these take away what it has inherited from the directory that it was made in.
        const auto list = valueOf(file.attributes, accessListName);
        const bool listed = fs.setAttribute(path, accessListName, list) || !list;
        if (directory && !valueOf(file.attributes, defaultListName))
            (void)fs.setAttribute(path, defaultListName, std::nullopt);
        // The group's permissions were meant for another group, or for the users of a list.
        if (!owned || !listed)
            mode &= ~070U | (mode & 07) << 3;
    }
    if (file.kind != FileKind::Link)
        (void)fs.setMode(path, mode);
}

} // namespace intray
