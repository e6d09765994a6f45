#include "lsm/table_set.h"

#include <algorithm>

namespace intray::lsm {

TableSet::TableSet(const Database& database, Problems& problems, const Task& task)
    : database_(database), problems_(problems), task_(task), levels_(database.levels()) {
    constexpr std::size_t mostHeld = 256; // A process often has only 1,024 descriptors.
    for (const std::vector<TableFile>& level : *levels_) {
        for (const TableFile& table : level) {
            tables_.push_back(&table);
            progress_.total += table.size;
            if (held_.size() == mostHeld)
                continue;
            const auto file = database.openTableFile(table.number);
            if (file)
                held_[table.number] = *file;
            whole_ = whole_ && !file.is(ErrorKind::NotFound);
        }
    }
    std::ranges::sort(tables_, {}, &TableFile::smallest);
}

Result<std::shared_ptr<const Table>> TableSet::open(const TableFile& table) {
    if (task_.stopped())
        return cancelled();
    task_.report(progress_);
    progress_.done += table.size;
    auto opened = database_.openTable(table.number, held_[table.number]);
    if (opened || opened.is(ErrorKind::NotFound))
        return opened;
    problems_.add(opened.error().english());
    return std::shared_ptr<const Table>();
}

} // namespace intray::lsm
