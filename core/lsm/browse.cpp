#include "lsm/browse.h"

#include "lsm/log_reader.h"

#include "base/errors.h"

namespace intray::lsm {

BlockContents readBlock(const Table& table, std::size_t block) {
    const BlockKind kind = table.blocks()[block].kind;
    if (kind == BlockKind::Footer)
        return {.plainBytes = table.blocks()[block].extent.size};
    BlockReader reader = table.reader();
    const auto plain = table.read(block, reader);
    if (!plain)
        return {.problem = plain.error().english()};
    BlockContents contents{.codec = reader.codec(), .plainBytes = plain->size()};
    if (kind == BlockKind::Filter)
        for (const Filter& filter : filtersIn(*plain))
            contents.filters.emplace_back(filter.firstOffset, filter.bits);
    if (kind != BlockKind::Data)
        return contents;

    // Keys share their beginnings, so a block can stand for far more bytes than it has.
    std::uint64_t bytes = 0;
    BlockCursor entries(*plain);
    for (RecordView record; bytes <= largestPiece && entries.next(record);) {
        bytes += sizeof(Record) + record.key.size();
        contents.records.push_back(copyOf(record));
    }
    if (bytes > largestPiece)
        contents.problem = table.damage(block, messageOf(Cause::BlockKeysTooLarge, largestPiece / MiB)).english();
    else if (!entries.sound())
        contents.problem = table.damage(block, messageOf(Cause::BlockMalformed)).english();
    return contents;
}

Result<TableCheck> checkTable(const Table& table, const Task& task) {
    TableCheck check{.problems = table.problems()};
    BlockReader reader = table.reader(128 * KiB);
    const auto note = [&](std::size_t block, const Error& damage) {
        check.damaged.insert(block);
        check.problems.add(damage.english());
    };
    for (std::size_t block = 0; block < table.blocks().size(); ++block) {
        if (task.stopped())
            return cancelled();
        if (table.blocks()[block].kind == BlockKind::Footer)
            break;
        const auto plain = table.read(block, reader);
        if (!plain)
            note(block, plain.error());
        if (!plain || block >= table.dataBlocks())
            continue;
        check.codecs.insert(reader.codec());
        BlockCursor entries(*plain);
        for (RecordView record; entries.next(record); ++check.records)
            check.tombstones += record.tombstone;
        if (!entries.sound())
            note(block, table.damage(block, messageOf(Cause::BlockMalformed)));
    }
    return check;
}

MemtablePage pageAt(const SkipList& list, std::size_t index) {
    const std::size_t last = (std::max<std::uint64_t>(list.size(), 1) - 1) / MemtablePage::most;
    MemtablePage page{.index = std::min(index, last), .total = list.size()};
    const SkipList::Node* node = list.head().next[0];
    for (std::size_t rank = 0; node && page.records.size() < MemtablePage::most; ++rank, node = node->next[0])
        if (rank >= page.index * MemtablePage::most)
            page.records.push_back(copyOf(node->record));
    return page;
}

MemtablePage pageWith(const SkipList& list, const RecordView& record) {
    std::size_t rank = 0;
    for (const SkipList::Node* node = list.head().next[0]; node && precedes(node->record, record); node = node->next[0])
        ++rank;
    return pageAt(list, rank / MemtablePage::most);
}

} // namespace intray::lsm
