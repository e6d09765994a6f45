#include "engine/upkeep/purge.h"

namespace intray {

Result<> Purge::plan(const History& history, Millis oldest) {
    places_.clear();
    INTRAY_LET(latest_, history.tickWitnessedBy(oldest));
    for (const Folder folder : {Folder::Output, Folder::Preserve})
        INTRAY_TRY(history.visit(folder, latest_, History::Scope::All, [&](const Entry& entry) {
            if (entry.died == 0 && isPlainRelative(entry.path))
                places_.emplace_back(folder, entry.path);
            return true;
        }));
    std::ranges::sort(places_);
    return {};
}

Result<> Purge::carryOut(FileSystem& fs, const LockedTree& tree, TickDraft& draft, SyncSet& unsynced,
                         std::size_t most) {
    for (; !places_.empty() && most > 0; places_.pop_back(), --most) {
        const auto& [folder, relative] = places_.back();
        const Path path = tree.path(folder, relative);
        INTRAY_LET(const auto entry, draft.at(folder, relative));
        const auto stat = fs.stat(path);
        if (!entry || entry->id.born > latest_ || !stat || !looksAlike(stateOf(*stat), entry->file))
            continue;
        if (!(stat->kind == FileKind::Directory ? fs.removeDirectory(path) : fs.removeFile(path)))
            continue;
        draft.remove(*entry, Fate::Discarded);
        unsynced.addDirectory(parentOf(path));
    }
    return {};
}

} // namespace intray
