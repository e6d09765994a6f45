#pragma once

#include "base/clock.h"
#include "base/file_system.h"

namespace intray {

/// The numbers are the codec byte of a record log.
enum class Compression : std::uint8_t { None = 0, Snappy = 1, Zstd = 2, Last = Zstd };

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

} // namespace intray
