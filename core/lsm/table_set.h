#pragma once

#include "base/task.h"
#include "lsm/database.h"

namespace intray::lsm {

/// The tables of a database at one moment, for a scan. Up to a limit they are kept open, so that a compaction cannot
/// take them away.
class TableSet {
public:
    TableSet(const Database& database, Problems& problems, const Task& task);

    /// By their smallest keys.
    const std::vector<const TableFile*>& tables() const { return tables_; }
    /// Whether none was removed before it could be opened.
    bool whole() const { return whole_; }
    /// Null, with a problem noted, for one that cannot be read. `NotFound` for one that has been removed.
    Result<std::shared_ptr<const Table>> open(const TableFile& table);
    /// For a pass over all tables after the first.
    void restartProgress() { progress_.done = 0; }

private:
    const Database& database_;
    Problems& problems_;
    const Task& task_;
    std::shared_ptr<const Levels> levels_;
    std::vector<const TableFile*> tables_;
    std::map<std::uint64_t, std::shared_ptr<File>> held_;
    bool whole_ = true;
    Progress progress_;
};

} // namespace intray::lsm
