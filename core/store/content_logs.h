#pragma once

#include "store/contents.h"
#include "store/index.h"
#include "store/index_keys.h"
#include "store/record_log.h"

#include <deque>
#include <map>

namespace intray {

/// The logs of blobs, and where each blob lies in them. The index learns of a blob only once it is durable; until then
/// it is *fresh*, and known in memory. One thread at a time changes them, and any may read beside it.
class ContentLogs {
public:
    enum class Use : std::uint8_t { Limited, Unlimited, ReadOnly };
    /// `Passing` is by the checksum too, for bytes that will not be read again soon.
    enum class Check : std::uint8_t { Hash, Checksum, Passing };

    /// What has been written up to a moment.
    struct Written {
        std::vector<std::pair<Hash, BlobPlace>> blobs; ///< The fresh ones.
        LogPosition end;
        std::shared_ptr<RecordLog> log;
    };

    ContentLogs(LogFamily family, Index& index, Use use) : family_(std::move(family)), index_(index), use_(use) {}

    /// Indexes the blobs beyond `seen`, drops a torn tail, and returns the end. Nothing if the logs end before `seen`.
    Result<std::optional<LogPosition>> load(const StoreSettings& settings, LogPosition seen);
    const LogFamily& family() const { return family_; }
    const StoreSettings& settings() const { return settings_; }
    bool isLimited() const { return use_ == Use::Limited; }
    bool failed() const { return failed_; }
    /// Without pins and memory.
    ContentUsage usage() const;

    Result<std::optional<BlobPlace>> locate(const Hash& hash) const;
    bool isFresh(const Hash& hash) const;
    Result<std::string> fetch(const Hash& hash, Check check) const;
    /// See `Contents::isSound`.
    Result<bool> isSound(const Hash& hash) const;
    Result<std::uint64_t> keptBytes(std::uint64_t log, const Contents::Keep& keep) const;

    void noteDamage(std::uint64_t log, const std::string& what) const;
    /// By log.
    std::map<std::uint64_t, std::string> damage() const;
    /// A damaged header hides its blob from a scan of the log, so the index says what lies in the damaged logs.
    Result<std::vector<Hash>> blobsInDamagedLogs() const;

    // Only for the thread that may change the logs.

    Result<> checkWritable() const;
    /// The log that takes the writes; null before the first.
    const std::shared_ptr<RecordLog>& last() const { return last_; }
    bool needsLog() const { return !last_ || last_->end() >= settings_.logSize; }
    Result<> startLog();
    Result<BlobPlace> append(const Hash& hash, const PackedRecord& record);
    /// See `Contents::drop`.
    Result<> drop(std::uint64_t log, const Contents::Keep& keep);
    Written written() const;

    // These may run beside that thread.

    Result<> spill(RecordLog& log);
    /// Without `durably`, it only hands the bytes to the kernel.
    Result<> sync(const Written& written, bool durably);
    /// To be called once the index has them.
    void indexed(const Written& written);

private:
    using BlobVisitor = std::function<Result<>(const Hash&, const BlobPlace&)>;

    Result<> loadDamage();
    Result<std::shared_ptr<RecordLog>> open(std::uint64_t log) const;
    Result<std::uint64_t> indexLog(const RecordLog& log, std::uint64_t from);
    Result<> visitBlobs(std::uint64_t log, const BlobVisitor& visit) const;
    std::uint64_t reserve() const { return isLimited() ? settings_.logSize : 0; }
    Error fail(Error error);

    const LogFamily family_;
    Index& index_;
    const Use use_;
    std::atomic<bool> failed_ = false;

    mutable std::mutex mutex_;
    StoreSettings settings_;
    std::shared_ptr<RecordLog> last_;
    std::map<std::uint64_t, ContentLog> logs_;
    mutable std::deque<std::shared_ptr<RecordLog>> readers_;
    mutable std::map<std::uint64_t, std::string> damaged_;
    std::unordered_map<Hash, BlobPlace, HashHasher> fresh_;
};

} // namespace intray
