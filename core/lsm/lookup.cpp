#include "lsm/lookup.h"
#include "base/errors.h"

namespace intray::lsm {
namespace {

class Walk {
public:
    Walk(const Database& database, std::string_view key, const Task& task)
        : database_(database), task_(task), lookup_{.key = std::string(key)} {}

    Result<Lookup> run() {
        for (const auto& [number, memtable] : database_.memtables())
            if (!decided())
                searchMemtable(number, memtable.list());
        for (int level = 0; level < levelCount; ++level)
            INTRAY_TRY(searchLevel(level));
        return std::move(lookup_);
    }

private:
    bool decided() const { return lookup_.record && database_.ordered(); }

    void meet(const RecordView& record) {
        lookup_.probes.back().outcome = record.tombstone ? Probe::Outcome::Deleted : Probe::Outcome::Found;
        if (lookup_.record && lookup_.record->sequence >= record.sequence)
            return;
        lookup_.record = copyOf(record);
        lookup_.deciding = lookup_.probes.size() - 1;
    }

    void stumble(const std::string& problem) {
        lookup_.probes.back().outcome = Probe::Outcome::Damaged;
        lookup_.problems.add(problem);
    }

    void searchMemtable(std::uint64_t number, const SkipList& list) {
        const SkipList::Search search = list.search(lookup_.key);
        lookup_.probes.push_back({.place = lookup_.probes.empty() ? Probe::Place::Memtable : Probe::Place::Immutable,
                                  .file = number,
                                  .comparisons = search.compared.size()});
        if (search.reached && search.reached->record.key == lookup_.key)
            meet(search.reached->record);
    }

    Result<> searchLevel(int level) {
        const std::vector<TableFile>& tables = (*database_.levels())[level];
        const std::size_t before = lookup_.probes.size();
        for (const TableFile& table : tables)
            if (!decided() && (!database_.ordered() || table.covers(lookup_.key)))
                INTRAY_TRY(searchTable(table));
        if (!decided() && !tables.empty() && lookup_.probes.size() == before)
            lookup_.probes.push_back({.place = Probe::Place::Level, .level = level});
        return {};
    }

    Result<> searchTable(const TableFile& file) {
        if (task_.stopped())
            return cancelled();
        lookup_.probes.push_back({.place = Probe::Place::Level, .level = file.level, .file = file.number});
        const auto opened = database_.openTable(file.number);
        if (opened.is(ErrorKind::NotFound))
            return opened.error();
        if (!opened) {
            stumble(opened.error().english());
            return {};
        }
        const Table& table = **opened;
        for (const std::string& problem : table.problems().lines())
            stumble(problem);
        BlockReader reader = table.reader();
        if (!database_.ordered()) {
            for (std::size_t block = 0; block < table.dataBlocks(); ++block)
                if (searchBlock(table, block, reader))
                    break;
        } else if (const std::size_t block = table.blockFor(lookup_.key); block < table.dataBlocks()) {
            Probe& probe = noteBlock(table, block);
            probe.filter = askFilter(table.bloomFilters(), probe.blockOffset, lookup_.key);
            if (probe.readsBlock())
                searchBlock(table, block, reader);
        }
        return {};
    }

    Probe& noteBlock(const Table& table, std::size_t block) {
        Probe& probe = lookup_.probes.back();
        probe.block = block;
        probe.blockOffset = table.blocks()[block].extent.offset;
        return probe;
    }

    bool searchBlock(const Table& table, std::size_t block, BlockReader& reader) {
        const auto plain = table.read(block, reader);
        if (!plain) {
            stumble(plain.error().english());
            return false;
        }
        BlockCursor entries(*plain);
        for (RecordView record; entries.next(record);) {
            if (record.key == lookup_.key) {
                noteBlock(table, block);
                meet(record);
                return true;
            }
        }
        if (!entries.sound())
            stumble(table.damage(block, messageOf(Cause::BlockMalformed)).english());
        return false;
    }

    const Database& database_;
    const Task& task_;
    Lookup lookup_;
};

} // namespace

Result<Lookup> lookUp(Database& database, std::string_view key, const Task& task) {
    for (;;) {
        auto lookup = Walk(database, key, task).run();
        if (!lookup.is(ErrorKind::NotFound))
            return lookup;
        const auto before = database.levels();
        INTRAY_TRY(database.refresh());
        if (database.levels() == before)
            return lookup;
    }
}

} // namespace intray::lsm
