#pragma once

#include "base/task.h"
#include "settings/store_settings.h"

#include <atomic>
#include <functional>
#include <mutex>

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

/// A payload made ready to append, which is work that needs no lock.
class PackedRecord {
public:
    /// `bytes` must outlive it.
    PackedRecord(std::string_view bytes, Compression codec);

private:
    friend class RecordLog;
    std::string_view stored() const { return packed_ ? *packed_ : bytes_; }

    std::string_view bytes_;
    std::optional<std::string> packed_;
    Compression codec_;
    std::uint64_t check_;
};

struct Record {
    std::uint64_t offset = 0;
    std::uint64_t next = 0;
    std::string key;
    std::string bytes; ///< Empty where a scan needed only the header.
    bool fromSpare = false;
};

/// One file of checksummed records, laid out as docs/formats.md says. One thread at a time appends; reads and syncs
/// may run beside it.
class RecordLog {
public:
    static constexpr std::uint64_t firstOffset = 128;
    static constexpr std::uint64_t largestRecord = 512 * MiB;

    enum class Depth : bool { Headers, Payloads };
    struct Scan {
        std::uint64_t from = firstOffset;
        std::uint64_t until = UINT64_MAX;
        Depth depth = Depth::Payloads;
        /// Returns false to stop.
        std::function<Result<bool>(Record&)> visit;
        std::function<void(const std::string&)> onDamage;
    };

    /// Durably, with its name, and preallocated to `reserve`. Nothing is left if it fails.
    static Result<std::shared_ptr<RecordLog>> create(const LogFamily& family, std::uint64_t number,
                                                     std::uint64_t reserve);
    /// `Invalid` for a newer format.
    static Result<std::shared_ptr<RecordLog>> open(const LogFamily& family, std::uint64_t number, Open how);

    RecordLog(const LogFamily& family, std::uint64_t number, std::unique_ptr<File> file);

    std::uint64_t number() const { return number_; }
    /// From its header; empty if that is damaged.
    const std::string& storeId() const { return storeId_; }
    std::uint64_t end() const { return end_; }
    /// Where to scan from to find every record that may be torn, given an offset up to which they were once seen.
    std::uint64_t surelyBefore(std::uint64_t seen) const {
        return markKnown_ ? std::min<std::uint64_t>(seen, mark_) : seen;
    }

    /// `Damaged` unless a sound record begins there, or when salvaging, there in its spare.
    Result<Record> read(std::uint64_t offset, Depth depth = Depth::Payloads) const;
    /// Visits the sound records and returns where the log ends. Before the sync mark, what is unsound is damage, and is
    /// passed over; from there on, it is the torn tail.
    Result<std::uint64_t> scan(const Scan& scan) const;
    /// A hint that the log is being read once, in order, and that this record is done with.
    void pass(const Record& record) const;

    /// Drops what lies beyond the end that a scan found, and makes the rest durable, so that appends can go on.
    Result<> resume(std::uint64_t end, std::uint64_t reserve);
    /// Returns the record's offset. Small records of content wait in memory for others, until they are read or flushed.
    Result<std::uint64_t> append(std::string_view key, const PackedRecord& record);
    /// Writes the records that wait, if they are enough for a large write. Appends may go on beside it.
    Result<> spill();
    /// Hands the kernel what was appended before that offset, so that it outlives a kill.
    Result<> flush(std::uint64_t until = UINT64_MAX) const;
    /// Makes all that has been appended durable, and then moves the sync mark.
    Result<> sync();
    /// Syncs it for the last time, and gives back what was preallocated.
    Result<> seal();
    /// Brings a spare up to what its original has synced, durably.
    Result<> follow(const RecordLog& original);

private:
    struct Gathered {
        std::mutex mutex;
        std::uint64_t offset = 0;
        std::string bytes;
    };

    Result<> writeGathered(std::uint64_t until, std::uint64_t least) const;
    void flowTo(std::uint64_t offset);
    Result<Record> readOwn(std::uint64_t offset, Depth depth) const;
    Result<std::size_t> readBytes(std::uint64_t offset, std::span<char> into) const;
    Result<> readHeader();
    Result<> writeHeader();
    Result<> writeMark(std::uint64_t offset);
    Result<std::uint64_t> nextSound(std::uint64_t from, std::uint64_t until) const;
    Result<bool> isBlankFrom(std::uint64_t offset) const;

    std::unique_ptr<File> file_;
    std::shared_ptr<RecordLog> spare_;
    Path path_;
    LogKind kind_;
    bool salvaging_;
    std::uint64_t number_;
    std::uint64_t salt_;
    std::string storeId_;
    std::string ownerId_;
    std::atomic<std::uint64_t> size_ = 0;
    std::atomic<std::uint64_t> end_ = firstOffset;
    std::atomic<std::uint64_t> mark_ = firstOffset;
    std::atomic<bool> markKnown_ = false;
    std::atomic<std::uint64_t> flowed_ = firstOffset;
    mutable Gathered gathered_;
    mutable Gathered outgoing_; ///< What is being written. Its mutex is taken first.
    mutable Result<> written_;  ///< Under that mutex. A failure stays, since it lost records that had been appended.
    std::mutex syncMutex_;
    std::optional<Error> syncError_;
};

} // namespace intray
