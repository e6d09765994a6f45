#pragma once

#include "store/log_file.h"

#include <functional>

namespace intray {

inline constexpr std::uint64_t largestRecord = 512 * MiB;

struct Record {
    std::uint64_t offset = 0;
    std::uint64_t next = 0;
    std::string key;
    std::string bytes; ///< Empty where a scan needed only the header.
    bool fromSpare = false;
};

/// Reads and checks the records of a log. Safe on any thread, also beside appends.
class RecordReader {
public:
    enum class Depth : bool { Headers, Payloads };
    struct Scan {
        std::uint64_t from = LogFile::firstOffset;
        std::uint64_t until = UINT64_MAX;
        Depth depth = Depth::Payloads;
        /// Returns false to stop.
        std::function<Result<bool>(Record&)> visit;
        std::function<void(const std::string&)> onDamage;
    };

    /// The spare may be null. Both must outlive it.
    RecordReader(const LogFile& log, const LogFile* spare) : log_(log), spare_(spare) {}

    /// Where to scan from to find every record that may be torn, given an offset up to which they were once seen.
    std::uint64_t surelyBefore(std::uint64_t seen) const { return log_.hasMark() ? std::min(seen, log_.mark()) : seen; }
    /// `Damaged` unless a sound record begins there, or when salvaging, there in its spare.
    Result<Record> read(std::uint64_t offset, Depth depth = Depth::Payloads) const;
    /// Visits the sound records and returns where the log ends. Before the sync mark, what is unsound is damage, and is
    /// passed over; from there on, it is the torn tail.
    Result<std::uint64_t> scan(const Scan& scan) const;

private:
    Result<std::uint64_t> nextSound(std::uint64_t from, std::uint64_t until) const;

    const LogFile& log_;
    const LogFile* spare_;
};

} // namespace intray
