#include "engine/upkeep/retention.h"

#include "store/blob_set.h"
#include "store/file_content.h"

namespace intray {
namespace {

Result<> addUnshipped(const Store& store, std::uint64_t backedUp, BlobSet& pinned) {
    INTRAY_LET(const JournalEnd shipped, store.endAt(std::min(backedUp, store.end().sequence)));
    const Tick newest = store.end().tick;
    if (shipped.tick == newest)
        return {};
    std::unordered_map<Hash, std::optional<FileState>, HashHasher> files; // Unset for what the tree has.
    for (const Folder folder : allFolders)
        INTRAY_TRY(store.history().visitSpan(folder, shipped.tick + 1, newest, [&](const Entry& entry) {
            if (entry.id.born <= shipped.tick || !entry.file.hash || entry.fate == Fate::Moved)
                return true;
            if (entry.died == 0)
                files[*entry.file.hash].reset();
            else
                files.try_emplace(*entry.file.hash, entry.file);
            return true;
        }));
    for (const auto& [hash, file] : files)
        if (file)
            pinned.add(*file);
    return {};
}

Result<> addPinned(const Store& store, std::optional<std::uint64_t> backedUp, BlobSet& pinned) {
    INTRAY_TRY(pinned.addLost(store.history()));
    return backedUp ? addUnshipped(store, *backedUp, pinned) : Result<>();
}

} // namespace

Result<Contents::Keep> pinnedContent(const Store& store, std::optional<std::uint64_t> backedUp) {
    BlobSet pinned({&store.contents()});
    INTRAY_TRY(addPinned(store, backedUp, pinned));
    return std::move(pinned).keep();
}

Result<> dropExpiredContent(const Store& store, Millis age, Millis now, Millis date,
                            std::optional<std::uint64_t> backedUp) {
    std::vector<ContentLog> logs = store.contents().usage().logs;
    if (!logs.empty())
        logs.pop_back();
    // A log's date only saves looking at it.
    std::erase_if(logs, [&](const ContentLog& log) { return log.modified > date - age && log.modified <= date; });
    INTRAY_LET(const Tick first, store.history().tickWitnessedBy(now - age));
    if (logs.empty() || first == 0)
        return {};
    BlobSet wanted({&store.contents()});
    INTRAY_TRY(addPinned(store, backedUp, wanted));
    INTRAY_TRY(wanted.addSince(store.history(), first));
    INTRAY_LET(const Contents::Keep keep, std::move(wanted).keep());
    for (const ContentLog& log : logs) {
        const auto kept = store.contents().keptBytes(log.number, keep);
        if (kept.is(ErrorKind::NotFound))
            continue; // The usage limit dropped it meanwhile.
        INTRAY_TRY(kept);
        if (*kept < log.used / 2)
            INTRAY_TRY(store.contents().drop(log.number, keep));
    }
    return {};
}

Result<std::vector<Entry>> mendContent(const Store& store) {
    INTRAY_LET(std::vector<Hash> lost, store.contents().mend());
    std::ranges::sort(lost);
    const auto isLost = [&](const Hash& hash) { return std::ranges::binary_search(lost, hash); };
    std::vector<Entry> hit;
    const auto check = [&](const Entry& entry) {
        const auto blobs = blobsOf(store.contents(), entry.file);
        if (entry.file.hash && (blobs ? std::ranges::any_of(*blobs, isLost) : isLost(*entry.file.hash)))
            hit.push_back(entry);
        return true;
    };
    for (const Folder folder : allFolders)
        if (!lost.empty())
            INTRAY_TRY(store.history().visit(folder, store.end().tick, History::Scope::All, check));
    return hit;
}

} // namespace intray
