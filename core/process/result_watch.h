#pragma once

#include "base/file_system.h"

#include <optional>

namespace intray {

/// Tells whether the results in a directory are still being written. One thread at a time uses it.
class ResultWatch {
public:
    struct Look {
        bool empty = true;
        /// A file is open for writing, or something has changed since the look before.
        bool beingWritten = false;
    };

    ResultWatch(FileSystem& fs, Path directory) : fs_(fs), directory_(std::move(directory)) {}

    Look look();

private:
    Writers writersOf(const Path& file) const;

    FileSystem& fs_;
    const Path directory_;
    std::optional<std::uint64_t> lastSeen_; ///< A checksum of names and sizes.
};

} // namespace intray
