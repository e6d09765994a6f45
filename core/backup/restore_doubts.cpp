#include "backup/restore_doubts.h"

namespace intray {

std::vector<Path> resultsInDoubt(const std::vector<RestoreItem>& items, const RestoreRules& rules, bool reruns) {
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
        if ((isResult && wentUnseen) || (reruns && item.folder() == Folder::Input && entry.id.listed)) {
            paths.push_back(item.path());
            folder = item.isDirectory() ? &item : nullptr;
        }
    }
    return paths;
}

} // namespace intray
