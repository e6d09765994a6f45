#pragma once

#include "base/fields.h"
#include "base/file_system.h"

namespace intray {

/// The format of stores and backups that this version writes, and the newest that it reads.
inline constexpr std::uint32_t formatVersion = 2;

enum class LogKind : std::uint8_t { Journal = 1, Content = 2 };

/// Where one kind of log lives. They are numbered from 1, and only the last is written.
struct LogFamily {
    FileSystem& fs;
    Path directory;
    LogKind kind;
    std::string storeId;
    /// For logs that are only read: a bad sector counts as damage, and what is not a file as no log.
    bool salvaging = false;
    /// The second copies of the logs, which a backup keeps of its journal: one damaged commit may name every file.
    bool spare = false;

    LogFamily spares() const { return {fs, directory, kind, storeId, salvaging, true}; }
    bool readsSpares() const { return salvaging && kind == LogKind::Journal && !spare; }
    Path pathOf(std::uint64_t number) const;
    Result<std::vector<std::uint64_t>> numbers() const;
    /// The size of all its files.
    std::uint64_t bytes() const;
};

struct LogPosition {
    std::uint64_t log = 0;
    std::uint64_t offset = 0;

    INTRAY_FIELDS(log, offset)
    auto operator<=>(const LogPosition&) const = default;
};

} // namespace intray
