#include "store/content_logs.h"

#include "base/log.h"

#include "base/errors.h"

namespace intray {
namespace {

constexpr std::size_t openReaders = 4;
constexpr std::size_t blobsPerBatch = 8192;

} // namespace

Pins::Pins(Pins&& other) noexcept : contents_(other.contents_), hashes_(std::exchange(other.hashes_, {})) {}

Pins& Pins::operator=(Pins other) noexcept {
    std::swap(contents_, other.contents_);
    std::swap(hashes_, other.hashes_);
    return *this;
}

Pins::~Pins() {
    if (!hashes_.empty())
        contents_->release(hashes_);
}

Result<std::uint64_t> ContentLogs::indexLog(const RecordLog& log, std::uint64_t from) {
    Batch batch;
    std::size_t count = 0;
    const auto note = [&](Record& record) -> Result<bool> {
        batch.put(IndexKey(Space::Blob).text(record.key),
                  BlobPlace{{log.number(), record.offset}, record.next - record.offset});
        if (++count % blobsPerBatch == 0)
            INTRAY_TRY(index_.write(batch));
        return true;
    };
    const auto onDamage = [&](const std::string& what) { noteDamage(log.number(), what); };
    INTRAY_LET(const std::uint64_t end,
               log.scan({.from = from, .depth = RecordLog::Depth::Headers, .visit = note, .onDamage = onDamage}));
    if (count > 0)
        INTRAY_TRY(index_.write(batch));
    return end;
}

Result<std::optional<LogPosition>> ContentLogs::load(const StoreSettings& settings, LogPosition seen) {
    failed_ = true;
    INTRAY_TRY(loadDamage());
    INTRAY_LET(const auto numbers, family_.numbers());
    std::map<std::uint64_t, ContentLog> logs;
    std::shared_ptr<RecordLog> last;
    LogPosition end;
    for (const std::uint64_t number : numbers) {
        if (number >= seen.log) {
            const bool resumes = number == numbers.back() && use_ != Use::ReadOnly;
            INTRAY_LET(const auto log, RecordLog::open(family_, number, resumes ? Open::Write : Open::Read));
            const std::uint64_t from = number == seen.log ? log->surelyBefore(seen.offset) : RecordLog::firstOffset;
            // What a killed process left is synced before it is indexed, or a power cut could leave only the index.
            if (resumes) {
                const auto pass = [](Record&) { return Result<bool>(true); };
                INTRAY_LET(const std::uint64_t sound, log->scan({from, UINT64_MAX, RecordLog::Depth::Headers, pass}));
                INTRAY_TRY(log->resume(sound, use_ == Use::Limited ? settings.logSize : 0));
                last = log;
            }
            end.log = number;
            INTRAY_LET(end.offset, indexLog(*log, from));
        }
        INTRAY_LET(const Stat stat, family_.fs.stat(family_.pathOf(number)));
        logs[number] = {number, stat.size, stat.size, stat.modified / nanosPerMilli};
    }
    if (end < seen)
        return std::optional<LogPosition>();

    const std::lock_guard lock(mutex_);
    settings_ = settings;
    last_ = std::move(last);
    logs_ = std::move(logs);
    std::erase_if(damaged_, [this](const auto& log) { return !logs_.contains(log.first); });
    readers_.clear();
    fresh_.clear();
    failed_ = false;
    return std::optional(end);
}

Result<> ContentLogs::loadDamage() {
    const std::string prefix = IndexKey(Space::Damage).str();
    Index::Cursor cursor(index_);
    for (bool more = cursor.seek(prefix, prefix); more; more = cursor.next(prefix)) {
        INTRAY_LET(std::string what, cursor.value<std::string>());
        const std::lock_guard lock(mutex_);
        damaged_.try_emplace(lastNumber(cursor.key()), std::move(what));
    }
    return cursor.check();
}

void ContentLogs::noteDamage(std::uint64_t log, const std::string& what) const {
    if (const std::lock_guard lock(mutex_); !damaged_.try_emplace(log, what).second)
        return;
    logWarning(what);
    Batch batch;
    batch.put(IndexKey(Space::Damage).number(log), what);
    (void)index_.write(batch); // It is found again at the next read.
}

std::vector<std::string> ContentLogs::damage() const {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> found;
    for (const auto& [log, what] : damaged_)
        found.push_back(what);
    return found;
}

Error ContentLogs::fail(Error error) {
    failed_ = true;
    return error;
}

Result<> ContentLogs::writable() const {
    if (failed_ || use_ == Use::ReadOnly)
        return errorOf(Cause::StoreTakesNoWrites, family_.directory);
    return {};
}

Result<ContentLogs::Synced> ContentLogs::sync(bool durably) {
    Synced synced;
    std::shared_ptr<RecordLog> last;
    {
        const std::lock_guard writing(writing_);
        INTRAY_TRY(writable());
        const std::lock_guard lock(mutex_);
        synced.blobs.assign(fresh_.begin(), fresh_.end());
        last = last_;
        if (last)
            synced.end = {last->number(), last->end()};
    }
    if (last)
        if (const auto made = durably ? last->sync() : last->flush(); !made)
            return fail(made.error());
    return synced;
}

void ContentLogs::indexed(const Synced& synced) {
    const std::lock_guard lock(mutex_);
    for (const auto& [hash, place] : synced.blobs)
        if (const auto found = fresh_.find(hash); found != fresh_.end() && found->second == place)
            fresh_.erase(found);
}

Result<std::optional<BlobPlace>> ContentLogs::locate(const Hash& hash) const {
    {
        const std::lock_guard lock(mutex_);
        if (const auto found = fresh_.find(hash); found != fresh_.end())
            return std::optional(found->second);
    }
    INTRAY_LET(const auto place, index_.get<BlobPlace>(IndexKey(Space::Blob).text(bytesOf(hash))));
    const std::lock_guard lock(mutex_);
    return place && logs_.contains(place->at.log) ? place : std::nullopt;
}

Result<std::shared_ptr<RecordLog>> ContentLogs::reader(std::uint64_t log) const {
    const std::lock_guard lock(mutex_);
    if (last_ && last_->number() == log)
        return last_;
    for (const auto& open : readers_)
        if (open->number() == log)
            return open;
    INTRAY_LET(const auto opened, RecordLog::open(family_, log, Open::Read));
    readers_.push_front(opened);
    readers_.resize(std::min(readers_.size(), openReaders));
    return opened;
}

Result<bool> ContentLogs::has(const Hash& hash) const {
    INTRAY_LET(const auto place, locate(hash));
    return place.has_value();
}

Result<bool> ContentLogs::isSound(const Hash& hash) const {
    const auto bytes = isFresh(hash) ? std::string() : fetch(hash, Check::Checksum);
    return bytes || !index_.damaged() ? Result<bool>(static_cast<bool>(bytes)) : bytes.error();
}

bool ContentLogs::isFresh(const Hash& hash) const {
    const std::lock_guard lock(mutex_);
    return fresh_.contains(hash);
}

Result<std::string> ContentLogs::get(const Hash& hash) const {
    return fetch(hash, Check::Hash);
}

Result<std::string> ContentLogs::getForCopy(const Hash& hash) const {
    return fetch(hash, Check::Passing);
}

Result<std::string> ContentLogs::fetch(const Hash& hash, Check check) const {
    // The second look is for a blob that was copied forward just after it was found.
    for (int look = 0; look < 2; ++look) {
        INTRAY_LET(const auto place, locate(hash));
        if (!place)
            continue;
        const auto log = reader(place->at.log);
        if (log.is(ErrorKind::NotFound))
            continue;
        INTRAY_TRY(log);
        auto record = (*log)->read(place->at.offset);
        if (record && (record->key != bytesOf(hash) || (check == Check::Hash && sha256(record->bytes) != hash)))
            record = errorOf(Cause::WrongBytes, family_.pathOf(place->at.log), place->at.offset);
        if (!record) {
            if (record.is(ErrorKind::Damaged))
                noteDamage(place->at.log, record.error().english());
            return record.error();
        }
        if (check == Check::Passing)
            (*log)->pass(*record);
        return std::move(record->bytes);
    }
    return errorOf(Cause::ContentNotKept, family_.directory);
}

Result<BlobPlace> ContentLogs::append(const Hash& hash, const PackedRecord& record) {
    const auto offset = last_->append(bytesOf(hash), record);
    if (!offset)
        return fail(offset.error());
    const BlobPlace place{{last_->number(), *offset}, last_->end() - *offset};
    const std::lock_guard lock(mutex_);
    fresh_[hash] = place;
    return place;
}

Result<> ContentLogs::put(const Hash& hash, std::string_view bytes, Pins* pins) {
    const PackedRecord record(bytes, settings_.logCompression);
    std::unique_lock writing(writing_);
    INTRAY_TRY(writable());
    INTRAY_LET(auto place, locate(hash));
    if (place && !isFresh(hash)) {
        writing.unlock();
        INTRAY_LET(const bool sound, isSound(hash));
        writing.lock();
        INTRAY_TRY(writable());
        INTRAY_LET(const auto now, locate(hash));
        place = sound || now != place ? now : std::nullopt;
    }
    if (!place) {
        if (needsLog())
            INTRAY_TRY(makeRoom());
        INTRAY_LET(place, append(hash, record));
    }
    if (pins != nullptr)
        take(*pins, hash, *place);
    const auto last = last_;
    writing.unlock();
    const auto spilled = last ? last->spill() : Result<>();
    return spilled ? spilled : fail(spilled.error());
}

Result<bool> ContentLogs::pin(const Hash& hash, Pins& pins) {
    const std::lock_guard writing(writing_);
    INTRAY_LET(const auto place, locate(hash));
    if (place)
        take(pins, hash, *place);
    return place.has_value();
}

void ContentLogs::take(Pins& pins, const Hash& hash, const BlobPlace& place) {
    attach(pins, hash);
    const std::lock_guard lock(mutex_);
    if (Pinned& pinned = pinned_[hash]; pinned.holders++ == 0) {
        pinned.size = place.size;
        pinnedBytes_ += place.size;
    }
}

void ContentLogs::release(const std::vector<Hash>& hashes) {
    const std::lock_guard lock(mutex_);
    for (const Hash& hash : hashes) {
        const auto pinned = pinned_.find(hash);
        if (--pinned->second.holders == 0) {
            pinnedBytes_ -= pinned->second.size;
            pinned_.erase(pinned);
        }
    }
}

ContentUsage ContentLogs::usage() const {
    const std::lock_guard lock(mutex_);
    ContentUsage usage{.pinnedBytes = pinnedBytes_, .memoryBytes = memoryBytes_};
    for (auto [number, log] : logs_) {
        if (last_ && number == last_->number()) {
            log.used = last_->end();
            log.size = std::max(log.size, log.used);
        }
        usage.logs.push_back(log);
        usage.diskBytes += log.size;
    }
    return usage;
}

Contents::Ticket ContentLogs::admit(std::uint64_t bytes) {
    std::unique_lock lock(mutex_);
    memoryFreed_.wait(lock, [&] { return memoryBytes_ == 0 || memoryBytes_ + bytes <= settings_.memoryLimit; });
    memoryBytes_ += bytes;
    return {nullptr, [this, bytes](void*) {
                const std::lock_guard giving(mutex_);
                memoryBytes_ -= bytes;
                memoryFreed_.notify_all();
            }};
}

} // namespace intray
