#pragma once

#include "settings/store_settings.h"
#include "store/record_reader.h"

namespace intray {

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

/// One file of checksummed records, laid out as docs/formats.md says. One thread at a time appends; reads and syncs
/// may run beside it.
class RecordLog {
public:
    static constexpr std::uint64_t firstOffset = LogFile::firstOffset;

    /// Durably, with its name, and preallocated to `reserve`. Nothing is left if it fails.
    static Result<std::shared_ptr<RecordLog>> create(const LogFamily& family, std::uint64_t number,
                                                     std::uint64_t reserve);
    /// `Invalid` for a newer format.
    static Result<std::shared_ptr<RecordLog>> open(const LogFamily& family, std::uint64_t number, Open how);

    RecordLog(const LogFamily& family, std::uint64_t number, std::unique_ptr<File> file);

    std::uint64_t number() const { return number_; }
    /// From its header; empty if that is damaged.
    const std::string& storeId() const { return log_.storeId(); }
    std::uint64_t end() const { return end_; }

    RecordReader reader() const { return {log_, spare_ ? &spare_->log_ : nullptr}; }
    /// A hint that the log is being read once, in order, and that this record is done with.
    void pass(const Record& record) const;

    /// Drops what lies beyond the end that a scan found, and makes the rest durable, so that appends can go on.
    Result<> resume(std::uint64_t end, std::uint64_t reserve);
    /// Returns the record's offset. Small records of content wait in memory for others, until they are read or flushed.
    Result<std::uint64_t> append(std::string_view key, const PackedRecord& record);
    /// Writes the records that wait, if they are enough for a large write. Appends may go on beside it.
    Result<> spill();
    /// Hands the kernel what was appended, so that it outlives a kill.
    Result<> flush() { return log_.buffer().flush(); }
    /// Makes all that has been appended durable, and then moves the sync mark.
    Result<> sync();
    /// Syncs it for the last time, and gives back what was preallocated.
    Result<> seal();
    /// Brings a spare up to what its original has synced, durably.
    Result<> follow(const RecordLog& original);

private:
    /// Has the kernel begin to write, in steps, so that a sync finds little left to do.
    void startWriteBack(std::uint64_t until);
    /// Writes a stretch of a log, which may be this one, to the same place here.
    Result<> copyFrom(const LogFile& source, std::uint64_t from, std::uint64_t until);
    Result<bool> isBlankFrom(std::uint64_t offset) const;

    LogFile log_;
    std::shared_ptr<RecordLog> spare_;
    const LogKind kind_;
    const std::uint64_t number_;
    std::atomic<std::uint64_t> end_ = firstOffset;
    std::atomic<std::uint64_t> writtenBack_ = firstOffset;
    std::mutex syncMutex_;
    std::optional<Error> syncError_;
};

} // namespace intray
