#include "engine/tick/parent_entries.h"

namespace intray {

Result<std::optional<Entry>> recordParents(TickDraft& draft, FileSystem& fs, const LockedTree& tree, Folder folder,
                                           const Path& path) {
    const Path parent(parentOf(path));
    if (parent.empty())
        return std::optional<Entry>();
    INTRAY_LET(auto listed, recordParents(draft, fs, tree, folder, parent));
    INTRAY_LET(auto entry, draft.at(folder, parent));
    if (entry && entry->file.kind == FileKind::Directory)
        return !listed && entry->id.listed ? entry : listed;
    if (entry)
        draft.remove(*entry, Fate::Taken);
    if (const auto stat = fs.stat(tree.path(folder, parent)); stat && stat->kind == FileKind::Directory) {
        FileState directory = stateOf(*stat);
        directory.attributes = fs.attributes(tree.path(folder, parent));
        draft.add({{folder, false}, parent, std::move(directory), listed ? listed->job : 0});
    }
    return listed;
}

} // namespace intray
