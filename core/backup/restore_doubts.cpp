#include "backup/restore_doubts.h"

namespace intray {
namespace {

/// A file that was ignored when it was backed up may not be any more.
bool willBeJob(const RestoreItem& item, const NameFilter& filter) {
    if (item.entry.id.listed || !isLoose(item.entry))
        return item.entry.id.listed;
    for (std::string_view path = item.path(); !path.empty(); path = parentOf(path))
        if (filter.excludes(nameOf(path)))
            return false;
    return filter.includes(nameOf(item.path()));
}

} // namespace

std::vector<Path> resultsInDoubt(const std::vector<RestoreItem>& items, const RestoreRules& rules,
                                 const NameFilter* reruns) {
    std::vector<Path> paths;
    const RestoreItem* folder = nullptr; // The last that was listed, which speaks for all that is in it.
    for (const RestoreItem& item : items) {
        const Entry& entry = item.entry;
        if (!item.write)
            continue;
        if (folder != nullptr && folder->folder() == item.folder() && folder->path() != item.path() &&
            isWithin(item.path(), folder->path()))
            continue;
        const bool isResult = item.folder() == Folder::Output && !(isLoose(entry) && entry.job == 0) &&
                              (entry.id.listed || !item.isDirectory());
        const bool wentUnseen = item.lost || item.extra || (rules.wiped && entry.died == 0);
        if ((isResult && wentUnseen) ||
            (reruns != nullptr && item.folder() == Folder::Input && willBeJob(item, *reruns))) {
            paths.push_back(item.path());
            folder = item.isDirectory() ? &item : nullptr;
        }
    }
    return paths;
}

} // namespace intray
