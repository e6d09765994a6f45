#pragma once

#include "control/explorer/key_words.h"
#include "control/requests/lsm_requests.h"
#include "lsm/browse.h"
#include "lsm/lookup.h"
#include "lsm/picture.h"
#include "lsm/scan.h"

#include <mutex>

namespace intray {

namespace lsm {
class Sandbox;
}

/// All that is shown of a database at one moment.
struct Scene {
    Vitals vitals;
    lsm::Picture picture;
    std::optional<lsm::Compaction> compaction;
    KeyWords words;

    bool isMerging(std::uint64_t table) const {
        return compaction &&
               std::ranges::count(compaction->upper, table) + std::ranges::count(compaction->lower, table) > 0;
    }
};

/// One database being looked at: its files are read in this process, and what they do not show is asked of whoever
/// runs it. Making one touches no disk. Its calls block, and are safe on any thread.
class Explorer {
public:
    /// `service` must outlive its calls.
    static std::shared_ptr<Explorer> ofFolder(Service& service, std::string folder);
    static std::shared_ptr<Explorer> ofSandbox(std::shared_ptr<lsm::Sandbox> sandbox);
    /// Anyone's database, which is only read.
    static std::shared_ptr<Explorer> ofDirectory(Path directory);
    virtual ~Explorer() = default;

    /// Catches up with the database. The calls after it see that moment, and need one to have succeeded.
    Result<Scene> look(const lsm::Focus& focus, const Task& task = {});
    Result<lsm::Lookup> lookUp(const std::string& key, const Task& task = {});
    Result<std::shared_ptr<const lsm::Table>> table(std::uint64_t number);
    /// The page of a log's memtable that holds `around`, or else the one with that index.
    Result<lsm::MemtablePage> page(std::uint64_t log, std::size_t index, const std::optional<lsm::Record>& around);
    Result<lsm::PairPage> pairsAfter(const std::optional<std::string>& key, const Task& task = {});
    /// Reads and checks all of it.
    Result<lsm::Census> census(const Task& task = {});

    virtual Result<> perform(lsm::Upkeep upkeep, const Task& task = {}) = 0;

private:
    virtual Result<Vitals> vitals(const Task& task) = 0;
    /// Adds to a lookup what the running database knows of it.
    virtual Result<> complete(lsm::Lookup& lookup, const Task& task) = 0;

    const std::unique_ptr<FileSystem> fs_ = nativeFileSystem();
    std::mutex mutex_;
    std::optional<lsm::Database> database_;
    KeyWords words_;
    lsm::Picture picture_;
};

} // namespace intray
