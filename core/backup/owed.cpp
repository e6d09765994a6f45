#include "backup/owed.h"

#include "backup/tree_files.h"

#include <fmt/format.h>

namespace intray {

std::vector<Entry> unreadOf(const History& history, const Receipt& receipt) {
    std::vector<Entry> entries;
    for (const EntryId& id : receipt.unread)
        if (auto entry = history.entry(id); entry && entry->died == 0)
            entries.push_back(*std::move(entry));
    for (const LoosePlace& place : receipt.unreadLoose)
        if (auto entry = history.findLoose(place.folder, place.path); entry && *entry)
            entries.push_back(**std::move(entry));
    return entries;
}

void setUnread(Receipt& receipt, std::vector<Entry> entries) {
    const auto key = [](const Entry& entry) {
        return std::tie(entry.id.folder, entry.path, entry.id.born, entry.id.number);
    };
    std::ranges::sort(entries, {}, key);
    entries.erase(std::ranges::unique(entries, {}, key).begin(), entries.end());
    receipt.unread.clear();
    receipt.unreadLoose.clear();
    for (Entry& entry : entries)
        if (isLoose(entry))
            receipt.unreadLoose.push_back({entry.id.folder, std::move(entry.path)});
        else
            receipt.unread.push_back(entry.id);
}

LeftOut leftOutOf(const History& history, const Receipt& receipt) {
    constexpr std::size_t mostNamed = 20;
    const std::vector<Entry> entries = unreadOf(history, receipt);
    LeftOut out{entries.size()};
    for (const Entry& entry : std::span(entries).first(std::min(entries.size(), mostNamed)))
        out.names.push_back(join(folderName(entry.id.folder), entry.path) +
                            (entry.file.kind == FileKind::Directory ? "/" : ""));
    return out;
}

Result<std::vector<Entry>> owedTo(const Store& replica, const Store& store, const Receipt& receipt) {
    const History& history = store.history();
    std::vector<Entry> entries = unreadOf(history, receipt);
    if (!receipt.recheck)
        return entries;
    const auto add = [&](const Entry& entry) {
        if ((wasUnreadable(entry) || !isIn(replica.contents(), entry.file)) &&
            (isCurrent(history, entry) || isIn(store.contents(), entry.file)))
            entries.push_back(entry);
        return true;
    };
    const Tick last = replica.end().tick;
    for (const Folder folder : allFolders)
        INTRAY_TRY(history.visitSpan(folder, receipt.damage.empty() ? last : 0, last, add));
    INTRAY_TRY(history.visitLoose(add));
    INTRAY_LET(const auto losses, history.openLosses());
    for (const Loss& loss : losses)
        INTRAY_TRY(history.visitLost(loss, add));
    return entries;
}

Result<std::vector<std::string>> lostFrom(const Store& replica, const History& history) {
    std::vector<std::string> lines;
    INTRAY_LET(const auto losses, history.openLosses());
    for (const Loss& loss : losses)
        INTRAY_TRY(history.visitLost(loss, [&](const Entry& entry) {
            if (entry.id.born <= replica.end().tick && entry.file.keeping == Keeping::Stored &&
                !isIn(replica.contents(), entry.file))
                lines.push_back(fmt::format("{}/{} went missing at T{}, and has no sound copy left",
                                            folderName(entry.id.folder), entry.path, loss.tick));
            return true;
        }));
    return lines;
}

} // namespace intray
