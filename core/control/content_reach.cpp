#include "control/content_reach.h"

#include "backup/retention.h"
#include "store/file_content.h"

namespace intray {

void ContentReachKeeper::describe(FolderStatus& status) {
    constexpr int samplesAFolder = 256;
    const Store& store = host_.store();
    const History& history = store.history();
    const std::vector<ContentLog> logs = store.contents().usage().logs;
    const std::uint64_t dropped = logs.empty() ? 0 : logs.back().number - logs.size();
    const auto isKept = [&](const Entry& entry) {
        const auto kept = hasContent(store.contents(), entry.file);
        return kept && *kept;
    };
    const auto isStillThere = [&](const EntryId& id) {
        const auto entry = history.entry(id);
        return entry && entry->died == 0;
    };

    const std::lock_guard lock(mutex_);
    if (std::exchange(droppedLogs_, dropped) != dropped || (uncopied_ && !isStillThere(*uncopied_))) {
        const auto tick = keptFrom(history, isKept);
        const auto first = tick && *tick > 1 ? history.summary(*tick) : TickSummary{};
        reach_ = first ? ContentReach{first->tick, first->time} : ContentReach{};
        uncopied_.reset();
        for (const Folder folder : restingFolders) {
            int left = samplesAFolder;
            (void)history.visit(folder, reach_.from - std::min<Tick>(reach_.from, 1), History::Scope::All,
                                [&](const Entry& entry) {
                                    if (entry.died == 0 && entry.file.keeping == Keeping::Stored && !isKept(entry))
                                        uncopied_ = entry.id;
                                    return !uncopied_ && --left > 0;
                                });
        }
        reach_.treeLacksCopies = uncopied_.has_value();
    }
    status.content = reach_;
}

} // namespace intray
