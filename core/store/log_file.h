#pragma once

#include "store/log_family.h"
#include "store/write_buffer.h"

#include <atomic>

namespace intray {

/// The bytes of one log, with its header and its sync mark. It knows nothing of records. Reads are safe on any thread.
class LogFile {
public:
    static constexpr std::uint64_t firstOffset = 128;

    LogFile(const LogFamily& family, std::uint64_t number, std::unique_ptr<File> file);

    const Path& path() const { return path_; }
    File& file() const { return *file_; }
    WriteBuffer& buffer() const { return buffer_; }
    /// It differs for each log, and is part of every checksum but the header's.
    std::uint64_t salt() const { return salt_; }
    /// With what has been preallocated, and what waits in the buffer.
    std::uint64_t size() const { return size_; }
    void noteSize(std::uint64_t size) { size_ = size; }

    /// It sees what waits in the buffer too.
    Result<std::size_t> read(std::uint64_t offset, std::span<char> into) const;

    /// `Invalid` for a newer format.
    Result<> readHeader();
    Result<> writeHeader();
    /// From its header; empty if that is damaged.
    const std::string& storeId() const { return storeId_; }

    /// All before this offset was synced. It is `firstOffset` if the mark is damaged.
    std::uint64_t mark() const { return mark_; }
    bool hasMark() const { return hasMark_; }
    Result<> writeMark(std::uint64_t offset);

private:
    const std::unique_ptr<File> file_;
    mutable WriteBuffer buffer_;
    const Path path_;
    const LogKind kind_;
    const bool salvaging_;
    const std::uint64_t salt_;
    const std::string ownerId_;
    std::string storeId_;
    std::atomic<std::uint64_t> size_ = 0;
    std::atomic<std::uint64_t> mark_ = firstOffset;
    std::atomic<bool> hasMark_ = false;
};

} // namespace intray
