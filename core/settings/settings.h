#pragma once

#include "base/clock.h"
#include "base/file_system.h"
#include "settings/transfer_names.h"

#include <optional>
#include <string>
#include <vector>

namespace intray {

enum class ProcessorKind : std::uint8_t { Copy, Compress, Command, Last = Command };
enum class Subfolders : std::uint8_t { Job, Mirror, Last = Mirror };
/// The numbers are the codec byte of a record log.
enum class Compression : std::uint8_t { None = 0, Snappy = 1, Zstd = 2, Last = Zstd };
enum class BackupMode : std::uint8_t { Continuous, Strict, Scheduled, Manual, Last = Manual };

struct StoreSettings {
    Path directory;
    bool sync = true;
    std::uint64_t logSize = 100 * MiB;
    Compression logCompression = Compression::None;
    bool verifyChecksums = true;
    bool paranoidChecks = true;
    std::uint64_t indexWriteBufferSize = 6 * MiB;
    std::uint64_t indexBlockSize = 4 * KiB;
    std::uint64_t indexCacheSize = 256 * MiB;
    std::uint32_t indexMaxOpenFiles = 1000;
    Compression indexCompression = Compression::Snappy;
    std::uint64_t usageLimit = 10 * GiB;
    std::uint64_t memoryLimit = 64 * MiB;
    std::uint32_t historyDays = 30;

    bool operator==(const StoreSettings&) const = default;
};

/// The store's limit must hold this many logs, and this many of the smallest size, for old ones to be dropped while
/// pinned content is copied forward.
inline constexpr std::uint64_t fewestContentLogs = 4;
inline constexpr std::uint64_t smallestLogSize = 64 * KiB;
inline constexpr std::uint64_t smallestUsageLimit = 8 * MiB;
inline constexpr std::uint64_t smallestMemoryLimit = 1 * MiB;

struct BackupSettings {
    Path to; ///< Empty for none.
    BackupMode mode = BackupMode::Continuous;
    std::uint32_t everyMinutes = 60;
    std::uint32_t historyDays = 365;

    bool operator==(const BackupSettings&) const = default;
};

/// One watched folder's settings as they apply: checked, with defaults and its recipe filled in, and paths absolute.
struct Settings {
    std::string name;
    Path path;
    bool enabled = true;
    ProcessorKind processor = ProcessorKind::Copy;
    std::vector<std::string> command;
    std::string recipe;
    std::uint32_t workers = 1;
    std::uint32_t batchSize = 0;
    std::optional<Millis> waitMs; ///< Unset, it depends on the file system: see `quietTime`.
    Millis pollMs = 5000;
    std::vector<std::string> include; ///< Empty takes all.
    std::vector<std::string> exclude = defaultExclude();
    Subfolders subfolders = Subfolders::Job;
    std::string outputPattern = "%F.%E";
    std::string outputSubfolder;
    std::string failureSubfolder;
    std::string preserveSubfolder;
    bool preserve = true;
    bool preserveOnFailure = true;
    bool overwrite = false;
    bool expectOutput = true;
    std::uint32_t timeoutS = 3600;
    std::uint32_t retries = 0;
    std::uint32_t retryDelayS = 30;
    std::string hours;           ///< Empty is always.
    std::string forwardTo;       ///< The name of a watched folder, or empty.
    Path forwardTree;            ///< That folder's `path`.
    std::uint32_t purgeDays = 0; ///< 0 is never.
    StoreSettings store;
    BackupSettings backup;

    Millis quietTime(bool remote) const { return waitMs.value_or(remote ? 30 * oneSecond : 5 * oneSecond); }
    bool operator==(const Settings&) const = default;
};

} // namespace intray
