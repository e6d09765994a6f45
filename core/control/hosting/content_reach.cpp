#include "control/hosting/content_reach.h"

#include "store/file_content.h"

namespace intray {
namespace {

constexpr int samplesAFolder = 64;

bool isGone(const Store& store, const Entry& entry) {
    const auto kept = entry.file.keeping == Keeping::Stored ? hasContent(store.contents(), entry.file) : true;
    return kept && !*kept;
}

/// The newest few files of each folder at a tick.
std::vector<Entry> samplesAt(const History& history, Tick tick) {
    std::vector<Entry> samples;
    for (const Folder folder : allFolders) {
        int left = samplesAFolder;
        (void)history.visit(folder, tick, History::Scope::All, [&](const Entry& entry) {
            if (entry.file.kind == FileKind::File && entry.file.size > 0)
                samples.push_back(entry);
            return --left > 0;
        });
    }
    return samples;
}

/// Logs go from the oldest, so the ticks whose newest files are gone all come before the others.
Tick firstKeptTick(const Store& store) {
    Tick low = 1;
    for (Tick high = store.end().tick; low < high;) {
        const Tick probe = low + (high - low) / 2;
        const std::vector<Entry> samples = samplesAt(store.history(), probe);
        Tick newest = 0;
        for (const Entry& entry : samples)
            newest = std::max(newest, entry.id.born);
        if (std::ranges::any_of(samples,
                                [&](const Entry& entry) { return entry.id.born == newest && isGone(store, entry); }))
            low = probe + 1;
        else
            high = probe;
    }
    return low;
}

} // namespace

ContentReach ContentReachCache::of(const Store& store) {
    const std::vector<ContentLog> logs = store.contents().usage().logs;
    const std::uint64_t dropped = logs.empty() ? 0 : logs.back().number - logs.size();
    const auto hasLeft = [&](const EntryId& id) {
        const auto entry = store.history().entry(id);
        return entry && entry->died != 0;
    };

    const std::lock_guard lock(mutex_);
    if (std::exchange(droppedLogs_, dropped) != dropped || (uncopied_ && hasLeft(*uncopied_))) {
        reach_ = {};
        uncopied_.reset();
        if (const auto first = store.history().summary(firstKeptTick(store)); first && first->tick > 1) {
            for (const Entry& entry : samplesAt(store.history(), first->tick - 1))
                if (entry.died == 0 && isResting(entry.id.folder) && isGone(store, entry))
                    uncopied_ = entry.id;
            reach_ = {first->tick, first->time, uncopied_.has_value()};
        }
    }
    return reach_;
}

} // namespace intray
