#include "lsm/database.h"

#include "base/errors.h"

#include <algorithm>
#include <fmt/format.h>

namespace intray::lsm {

Result<> Database::refresh() {
    // The owner removes a file only after an edit has made it obsolete. So a listing fits the MANIFEST if that did not
    // change while the listing was made and the logs were opened.
    constexpr int mostTries = 100;
    const Listing::Names tablesBefore = listing_.tables;
    bool changed = !manifest_ && listing_.tables.empty();
    for (int tries = 0;; ++tries) {
        if (tries == mostTries)
            return errorOf(Cause::DatabaseTooBusy, directory_);
        fileProblems_ = {};
        INTRAY_LET(listing_, listDatabase(fs_, directory_));
        openLogs();
        if (!followManifest())
            break;
        changed = true;
    }
    if (manifest_ && manifest_->facts().foreign)
        return errorOf(Cause::RocksOrPebble, directory_);
    if (changed || tablesBefore != listing_.tables)
        gatherTables();
    for (auto& [number, memtable] : memtables_)
        memtable.catchUp();
    return {};
}

Result<std::unique_ptr<File>> Database::openFile(std::string_view name) const {
    INTRAY_LET(const Path path, fs_.resolve(join(directory_, name)));
    INTRAY_LET(const Stat stat, fs_.stat(path));
    if (stat.kind != FileKind::File)
        return errorOf(Cause::NotAFile, name);
    return fs_.open(path, Open::Read);
}

Result<std::string> Database::currentName() const {
    const auto file = openFile("CURRENT");
    if (!file)
        return file.is(ErrorKind::NotFound) ? errorOf(Cause::CurrentMissing) : file.error();
    std::string name(64, '\0');
    INTRAY_LET(const std::size_t count, (*file)->read(0, name));
    name.resize(std::min(count, name.find_first_of("\r\n ")));
    if (!name.starts_with("MANIFEST-") || name.find_first_not_of("0123456789", 9) != std::string::npos)
        return errorOf(Cause::CurrentNamesNoManifest);
    return name;
}

/// Whether that file is now the one being followed.
bool Database::useManifest(const std::string& name) {
    auto file = openFile(name);
    if (!file) {
        fileProblems_.add(file.is(ErrorKind::NotFound) ? fmt::format("{}, which CURRENT names, is missing", name)
                                                       : file.error().english());
        return false;
    }
    const auto inodeOf = [](File& opened) {
        const auto stat = opened.stat();
        return stat ? stat->inode : 0;
    };
    if (!manifest_ || manifest_->reader().name() != name || inodeOf(manifest_->reader().file()) != inodeOf(**file))
        manifest_ = std::make_unique<Manifest>(LogReader(*std::move(file), name));
    return true;
}

/// Whether anything changed.
bool Database::followManifest() {
    const Manifest* before = manifest_.get();
    const auto named = currentName();
    if (!named || !useManifest(*named)) {
        const std::string newest = listing_.manifests.empty() ? "" : listing_.manifests.rbegin()->second;
        if (newest.empty() || !useManifest(newest))
            manifest_.reset();
        if (!named)
            fileProblems_.add(manifest_ ? fmt::format("{}; the newest, {}, was read", named.error().english(), newest)
                                        : named.error().english());
    }
    const bool replaced = manifest_.get() != before;
    if (replaced)
        memtables_.clear();
    return (manifest_ && manifest_->catchUp()) || replaced;
}

void Database::openLogs() {
    const auto flushed = [&](std::uint64_t number) {
        return manifest_ && number < manifest_->facts().log && number != manifest_->facts().previousLog;
    };
    std::erase_if(memtables_, [&](const auto& held) { return flushed(held.first); });
    for (const auto& [number, name] : listing_.logs) {
        if (flushed(number) || memtables_.contains(number))
            continue;
        if (auto file = openFile(name))
            memtables_.try_emplace(number, LogReader(*std::move(file), name));
        else
            fileProblems_.add(file.error().english());
    }
}

void Database::gatherTables() {
    tableProblems_ = {};
    Levels levels = manifest_ ? manifest_->levelsAfter(manifest_->edits().size()) : Levels();
    const bool namesLog = manifest_ && manifest_->facts().log;
    const std::uint64_t log = namesLog ? *manifest_->facts().log : 0;
    const bool broken = !namesLog || !manifest_->reader().problems().empty();
    if (!namesLog)
        tableProblems_.add(manifest_ ? fmt::format("{} is incomplete", manifest_->reader().name())
                                     : "there is no MANIFEST to read");

    // A MANIFEST that was cut short looks sound, but for the files that it names and later edits removed.
    bool behind = broken || (log != 0 && !listing_.logs.contains(log));
    Listing::Names strays = listing_.tables;
    for (std::vector<TableFile>& tables : levels) {
        std::erase_if(tables, [&](const TableFile& table) {
            if (strays.erase(table.number) > 0)
                return false;
            behind = true;
            if (!broken)
                tableProblems_.add(fmt::format("{:06}.ldb, a table of L{}, is missing", table.number, table.level));
            return true;
        });
    }
    salvaged_ = broken || (behind && !strays.empty());
    if (salvaged_ && !strays.empty()) {
        tableProblems_.add(fmt::format("tables that no MANIFEST lists were read as L0 ({} of them), so keys that were "
                                       "deleted may show again",
                                       strays.size()));
        for (const auto& [number, name] : strays)
            levels[0].push_back(describeStray(number));
        sortLevels(levels);
    }
    if (levels != *levels_)
        levels_ = std::make_shared<Levels>(std::move(levels));
}

TableFile Database::describeStray(std::uint64_t number) const {
    const auto table = openTable(number);
    if (!table)
        return {.number = number};
    TableFile stray{.number = number, .size = (*table)->size()};
    Problems foundAgainWhenRead;
    RecordView first;
    if (TableCursor cursor(*table, foundAgainWhenRead); cursor.next(first)) {
        stray.smallest = first.key;
        stray.largest = (*table)->blocks()[(*table)->dataBlocks() - 1].key;
    }
    return stray;
}

std::uint64_t Database::lastSequence() const {
    std::uint64_t last = manifest_ ? manifest_->facts().lastSequence : 0;
    for (const auto& [number, memtable] : memtables_)
        last = std::max(last, memtable.list().lastSequence());
    return last;
}

Problems Database::problems() const {
    Problems all = fileProblems_;
    if (manifest_)
        all.add(manifest_->reader().problems());
    all.add(tableProblems_);
    for (const auto& [number, memtable] : memtables_)
        all.add(memtable.reader().problems());
    return all;
}

Result<std::shared_ptr<File>> Database::openTableFile(std::uint64_t number) const {
    const auto listed = listing_.tables.find(number);
    if (listed == listing_.tables.end())
        return errorOf(Cause::TableRemoved, fmt::format("{:06}.ldb", number));
    INTRAY_LET(std::shared_ptr<File> file, openFile(listed->second));
    return file;
}

Result<std::shared_ptr<const Table>> Database::openTable(std::uint64_t number, std::shared_ptr<File> file) const {
    if (!file) {
        INTRAY_LET(file, openTableFile(number));
    }
    return Table::open(std::move(file), listing_.tables.at(number));
}

} // namespace intray::lsm
