#pragma once

#include "store/contents.h"
#include "store/index.h"
#include "store/index_keys.h"

#include <condition_variable>
#include <deque>
#include <map>
#include <unordered_map>

namespace intray {

/// The store's own `Contents`. The index learns of a blob only once it is durable; until then it is *fresh*, and known
/// in memory.
class ContentLogs final : public Contents {
public:
    enum class Use : std::uint8_t { Limited, Unlimited, ReadOnly };

    /// What a sync made durable.
    struct Synced {
        std::vector<std::pair<Hash, BlobPlace>> blobs;
        LogPosition end;
    };

    ContentLogs(LogFamily family, Index& index, Use use) : family_(std::move(family)), index_(index), use_(use) {}

    /// Indexes the blobs beyond `seen`, drops a torn tail, and returns the end. Nothing if the logs end before `seen`.
    Result<std::optional<LogPosition>> load(const StoreSettings& settings, LogPosition seen);
    /// Without `durably` it only gathers.
    Result<Synced> sync(bool durably);
    /// To be called once the index holds them.
    void indexed(const Synced& synced);
    bool failed() const { return failed_; }
    void noteDamage(std::uint64_t log, const std::string& what) const;

    Result<bool> has(const Hash& hash) const override;
    Result<bool> isSound(const Hash& hash) const override;
    Result<std::string> get(const Hash& hash) const override;
    Result<std::string> getForCopy(const Hash& hash) const override;
    Result<> put(const Hash& hash, std::string_view bytes, Pins* pins) override;
    Result<bool> pin(const Hash& hash, Pins& pins) override;
    Result<> drop(std::uint64_t log, const Keep& keep) override;
    Result<std::uint64_t> keptBytes(std::uint64_t log, const Keep& keep) const override;
    Result<> roll() override;
    void pinAlso(std::function<Result<Keep>()> gather) override;
    std::vector<std::string> damage() const override;
    Result<std::vector<Hash>> mend() override;
    ContentUsage usage() const override;
    Ticket admit(std::uint64_t bytes) override;

private:
    struct Pinned {
        std::uint64_t holders = 0;
        std::uint64_t size = 0;
    };
    /// `Passing` is by the checksum too, for bytes that will not be read again soon.
    enum class Check : std::uint8_t { Hash, Checksum, Passing };
    using BlobVisitor = std::function<Result<>(const Hash&, const BlobPlace&, bool kept)>;

    void release(const std::vector<Hash>& hashes) override;
    void take(Pins& pins, const Hash& hash, const BlobPlace& place);
    Result<std::optional<BlobPlace>> locate(const Hash& hash) const;
    Result<std::string> fetch(const Hash& hash, Check check) const;
    bool isFresh(const Hash& hash) const;
    Result<> loadDamage();
    Result<std::shared_ptr<RecordLog>> reader(std::uint64_t log) const;
    Result<std::uint64_t> indexLog(const RecordLog& log, std::uint64_t from);
    std::uint64_t reserve() const { return use_ == Use::Limited ? settings_.logSize : 0; }
    Error fail(Error error);

    // These need `writing_`.
    Result<> writable() const;
    bool needsLog() const { return !last_ || last_->end() >= settings_.logSize; }
    Result<BlobPlace> append(const Hash& hash, const PackedRecord& record);
    Result<> startLog();
    Result<> makeRoom();
    Result<> dropLocked(std::uint64_t log, const Keep& keep);
    Result<std::optional<std::uint64_t>> chooseVictim(const Keep& keep) const;

    Result<> visitBlobs(std::uint64_t log, const Keep& keep, const BlobVisitor& visit) const;

    const LogFamily family_;
    Index& index_;
    const Use use_;
    std::atomic<bool> failed_ = false;

    /// Held across each put, pin and drop, so that no blob is dropped between being found and being pinned.
    std::mutex writing_;
    std::function<Result<Keep>()> gather_;

    /// Guards the rest, briefly. `settings_` and `last_` change only under both.
    mutable std::mutex mutex_;
    StoreSettings settings_;
    std::shared_ptr<RecordLog> last_;
    std::map<std::uint64_t, ContentLog> logs_;
    mutable std::deque<std::shared_ptr<RecordLog>> readers_;
    mutable std::map<std::uint64_t, std::string> damaged_; ///< By log.
    std::unordered_map<Hash, BlobPlace, HashHasher> fresh_;
    std::unordered_map<Hash, Pinned, HashHasher> pinned_;
    std::uint64_t pinnedBytes_ = 0;
    std::uint64_t memoryBytes_ = 0;
    std::condition_variable memoryFreed_;
};

} // namespace intray
