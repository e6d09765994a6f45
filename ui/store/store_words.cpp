#include "ui/store/store_words.h"

#include "ui/text/format.h"

namespace intray::ui {

QString StoreWords::of(lsm::EditKind kind) {
    return std::array{tr("Opened"), tr("Flushed"), tr("Moved"), tr("Compacted"), tr("New log")}[static_cast<int>(kind)];
}

QString StoreWords::of(const lsm::Edit& edit) {
    std::vector<std::uint64_t> removed;
    std::vector<std::uint64_t> added;
    for (const auto& [level, number] : edit.removed)
        removed.push_back(number);
    for (const lsm::TableFile& table : edit.added)
        added.push_back(table.number);
    const QString level = edit.added.empty() ? QString() : QString::number(edit.added.front().level);
    switch (edit.kind) {
    case lsm::EditKind::Start:
        return tr("The tables as they were when this MANIFEST began");
    case lsm::EditKind::Flush:
        return tr("The memtable became %1 in L%2").arg(tables(added), level);
    case lsm::EditKind::Move:
        return tr("%1 went down to L%2 unchanged").arg(tables(added), level);
    case lsm::EditKind::Compaction:
        return added.empty() ? tr("Nothing was left of %1").arg(tables(removed))
                             : tr("%1 became %2 in L%3").arg(tables(removed), tables(added), level);
    case lsm::EditKind::NewLog:
        break;
    }
    return tr("No table changed");
}

QString StoreWords::of(const lsm::Compaction& compaction) {
    const QString level = QString::number(compaction.level + 1);
    const QString what =
        compaction.lower.empty()
            ? tr("Merging %1 into L%2").arg(tables(compaction.upper), level)
            : tr("Merging %1 with %2 of L%3").arg(tables(compaction.upper), tables(compaction.lower), level);
    return what + " · " + tr("%1 of %2").arg(Format::size(compaction.readBytes), Format::size(compaction.totalBytes));
}

Face StoreWords::of(lsm::Probe::Outcome outcome) {
    return std::array<Face, 4>{{{tr("miss"), "close", Tone::Muted},
                                {tr("found"), "check", Tone::Accent},
                                {tr("tombstone"), "minus", Tone::Bad},
                                {tr("damaged"), "failure", Tone::Bad}}}[static_cast<int>(outcome)];
}

QString StoreWords::of(lsm::Codec codec) {
    return codec == lsm::Codec::None ? tr("not compressed") : toText(lsm::nameOf(codec));
}

QString StoreWords::name(const lsm::Table& table, std::size_t block) {
    return std::array{tr("data %1").arg(block), tr("filter"), tr("metaindex"), tr("index"),
                      tr("footer")}[static_cast<int>(table.blocks()[block].kind)];
}

QString StoreWords::of(lsm::Extent extent) {
    return tr("%1 at byte %2").arg(Format::size(extent.size), Format::count(extent.offset));
}

QString StoreWords::explain(lsm::BlockKind kind) {
    return std::array{
        tr("A data block holds a run of sorted records. It is compressed, checked, read and cached as a whole."),
        tr("Bloom filters can tell that a key is surely not in a data block, without that block being read."),
        tr("The metaindex says where the filter block lies."),
        tr("The index has one key for each data block, so a lookup goes straight to the only block that can hold its "
           "key."),
        tr("The footer ends every table. It says where index and metaindex lie, so it is read first."),
    }[static_cast<int>(kind)];
}

QString StoreWords::tables(const std::vector<std::uint64_t>& numbers) {
    if (numbers.size() > 2)
        return tr("%Ln table(s)", nullptr, static_cast<int>(numbers.size()));
    QStringList names;
    for (const std::uint64_t number : numbers)
        names << QString("#%1").arg(number);
    return names.join(", ");
}

} // namespace intray::ui
