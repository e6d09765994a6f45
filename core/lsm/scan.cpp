#include "lsm/scan.h"

#include "base/errors.h"
#include "lsm/unordered_scan.h"

#include <algorithm>

namespace intray::lsm {
namespace {

/// A table or a memtable, at one of its records.
struct Run {
    RecordView record;
    std::optional<TableCursor> table;
    const SkipList::Node* node = nullptr;

    bool advance() {
        if (table)
            return table->next(record);
        node = node->next[0];
        if (node)
            record = node->record;
        return node != nullptr;
    }
};

/// Merges sorted runs. A table joins when the merge reaches its smallest key, so only a few are read at a time.
class Merge {
public:
    Merge(const PairVisitor& visit, Census& census, const std::optional<std::string>& after)
        : visit_(visit), census_(census), key_(after.value_or("")), started_(after) {}

    /// Goes on after the last key of an earlier call.
    Result<> run(const Database& database, TableSet& tables) {
        runs_.clear();
        const std::optional<std::string> done = started_ ? std::optional(key_) : std::nullopt;
        for (const auto& [number, memtable] : database.memtables())
            admit(std::make_unique<Run>(Run{.node = &memtable.list().head()}), done);
        auto waiting = tables.tables().begin();
        const auto end = tables.tables().end();
        for (;;) {
            for (; waiting != end && (runs_.empty() || (*waiting)->smallest <= runs_[0]->record.key); ++waiting)
                if (done < (*waiting)->largest)
                    INTRAY_TRY(admit(tables, **waiting, done));
            if (runs_.empty() || !take(*runs_[0]))
                return {};
            if (runs_[0]->advance())
                sinkFirst();
            else
                runs_.erase(runs_.begin());
        }
    }

private:
    Result<> admit(TableSet& tables, const TableFile& file, const std::optional<std::string>& done) {
        INTRAY_LET(const auto table, tables.open(file));
        if (table) {
            auto run = std::make_unique<Run>();
            run->table.emplace(table, census_.problems, done ? table->blockFor(*done) : 0);
            admit(std::move(run), done);
        }
        return {};
    }

    void admit(std::unique_ptr<Run> run, const std::optional<std::string>& done) {
        do {
            if (!run->advance())
                return;
        } while (done && run->record.key <= *done);
        runs_.insert(runs_.begin(), std::move(run));
        sinkFirst();
    }

    /// The runs are few, and the first mostly stays the first, so a sorted list beats a heap.
    void sinkFirst() {
        for (std::size_t at = 1; at < runs_.size() && precedes(runs_[at]->record, runs_[at - 1]->record); ++at)
            runs_[at].swap(runs_[at - 1]);
    }

    bool take(const Run& run) {
        ++(run.table ? census_.tableRecords : census_.logRecords);
        if (started_ && run.record.key == key_)
            return true;
        started_ = true;
        key_ = run.record.key;
        if (run.record.tombstone)
            return true;
        ++census_.liveKeys;
        return visit_(run.record);
    }

    const PairVisitor& visit_;
    Census& census_;
    std::vector<std::unique_ptr<Run>> runs_;
    std::string key_;
    bool started_;
};

/// `after` lets it skip keys, if they are in order.
Result<Census> scanAfter(Database& database, const std::optional<std::string>& after, const PairVisitor& visit,
                         const Task& task) {
    Census inTables;
    Merge merge(visit, inTables, after);
    for (const bool ordered = database.ordered();;) {
        TableSet tables(database, inTables.problems, task);
        const Result<> read = !tables.whole() ? errorOf(Cause::TableMissing)
                              : ordered       ? merge.run(database, tables)
                                              : scanUnordered(database, tables, visit, inTables);
        if (!read.is(ErrorKind::NotFound)) {
            INTRAY_TRY(read);
            break;
        }
        const auto before = database.levels();
        INTRAY_TRY(database.refresh());
        if (database.levels() == before)
            return read.error();
        if (inTables.liveKeys > 0 && !(ordered && database.ordered()))
            return errorOf(Cause::DatabaseChanged, database.directory());
    }
    Census census = inTables;
    census.problems = database.problems();
    census.problems.add(inTables.problems);
    return census;
}

} // namespace

Result<Census> scan(Database& database, const PairVisitor& visit, const Task& task) {
    return scanAfter(database, std::nullopt, visit, task);
}

Result<PairPage> pairsAfter(Database& database, const std::optional<std::string>& key, std::size_t most,
                            const Task& task) {
    constexpr std::uint64_t mostBytes = 32 * MiB;
    const auto sizeOf = [](const auto& pair) { return pair.key.size() + pair.value.size(); };
    const bool ordered = database.ordered();
    std::vector<Record> pairs;
    std::uint64_t bytes = 0;
    std::optional<std::string> firstLeftOut;
    const auto keep = [&](const RecordView& pair) {
        if (pair.key <= key || (firstLeftOut && pair.key > *firstLeftOut))
            return true;
        pairs.insert(std::ranges::upper_bound(pairs, pair.key, {}, &Record::key), copyOf(pair));
        for (bytes += sizeOf(pair); pairs.size() > most || (bytes > mostBytes && pairs.size() > 1); pairs.pop_back()) {
            bytes -= sizeOf(pairs.back());
            firstLeftOut = pairs.back().key;
        }
        return !ordered || !firstLeftOut;
    };
    INTRAY_LET(Census census, scanAfter(database, key, keep, task));
    return PairPage{std::move(pairs), firstLeftOut.has_value(), std::move(census.problems)};
}

} // namespace intray::lsm
