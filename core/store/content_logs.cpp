#include "store/content_logs.h"

#include "base/log.h"

#include "base/errors.h"

namespace intray {
namespace {

constexpr std::size_t openReaders = 4;
constexpr std::size_t blobsPerBatch = 8192;

} // namespace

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
    INTRAY_LET(
        const std::uint64_t end,
        log.reader().scan({.from = from, .depth = RecordReader::Depth::Headers, .visit = note, .onDamage = onDamage}));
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
            const std::uint64_t from =
                number == seen.log ? log->reader().surelyBefore(seen.offset) : RecordLog::firstOffset;
            // What a killed process left is synced before it is indexed, or a power cut could leave only the index.
            if (resumes) {
                const auto pass = [](Record&) { return Result<bool>(true); };
                INTRAY_LET(const std::uint64_t sound,
                           log->reader().scan({from, UINT64_MAX, RecordReader::Depth::Headers, pass}));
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

std::map<std::uint64_t, std::string> ContentLogs::damage() const {
    const std::lock_guard lock(mutex_);
    return damaged_;
}

Result<std::vector<Hash>> ContentLogs::blobsInDamagedLogs() const {
    const auto damaged = damage();
    const std::string prefix = IndexKey(Space::Blob).str();
    std::vector<Hash> found;
    Index::Cursor cursor(index_, Index::Cursor::Caching::No);
    for (bool more = cursor.seek(prefix, prefix); more; more = cursor.next(prefix)) {
        INTRAY_LET(const BlobPlace place, cursor.value<BlobPlace>());
        if (damaged.contains(place.at.log))
            found.push_back(hashFromBytes(cursor.key().substr(prefix.size())));
    }
    INTRAY_TRY(cursor.check());
    return found;
}

Error ContentLogs::fail(Error error) {
    failed_ = true;
    return error;
}

Result<> ContentLogs::checkWritable() const {
    if (failed_ || use_ == Use::ReadOnly)
        return errorOf(Cause::StoreTakesNoWrites, family_.directory);
    return {};
}

ContentLogs::Written ContentLogs::written() const {
    const std::lock_guard lock(mutex_);
    return {{fresh_.begin(), fresh_.end()}, last_ ? LogPosition{last_->number(), last_->end()} : LogPosition{}, last_};
}

Result<> ContentLogs::spill(RecordLog& log) {
    const auto spilled = log.spill();
    return spilled ? spilled : fail(spilled.error());
}

Result<> ContentLogs::sync(const Written& written, bool durably) {
    const auto synced = !written.log ? Result<>() : durably ? written.log->sync() : written.log->flush();
    return synced ? synced : fail(synced.error());
}

void ContentLogs::indexed(const Written& written) {
    const std::lock_guard lock(mutex_);
    for (const auto& [hash, place] : written.blobs)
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

Result<std::shared_ptr<RecordLog>> ContentLogs::open(std::uint64_t log) const {
    const std::lock_guard lock(mutex_);
    if (last_ && last_->number() == log)
        return last_;
    for (const auto& each : readers_)
        if (each->number() == log)
            return each;
    INTRAY_LET(const auto opened, RecordLog::open(family_, log, Open::Read));
    readers_.push_front(opened);
    readers_.resize(std::min(readers_.size(), openReaders));
    return opened;
}

Result<bool> ContentLogs::isSound(const Hash& hash) const {
    const auto bytes = isFresh(hash) ? std::string() : fetch(hash, Check::Checksum);
    return bytes || !index_.damaged() ? Result<bool>(static_cast<bool>(bytes)) : bytes.error();
}

bool ContentLogs::isFresh(const Hash& hash) const {
    const std::lock_guard lock(mutex_);
    return fresh_.contains(hash);
}

Result<std::string> ContentLogs::fetch(const Hash& hash, Check check) const {
    // The second look is for a blob that was copied forward just after it was found.
    for (int look = 0; look < 2; ++look) {
        INTRAY_LET(const auto place, locate(hash));
        if (!place)
            continue;
        const auto log = open(place->at.log);
        if (log.is(ErrorKind::NotFound))
            continue;
        INTRAY_TRY(log);
        auto record = (*log)->reader().read(place->at.offset);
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

Result<> ContentLogs::startLog() {
    const std::uint64_t number = last_ ? last_->number() + 1 : 1;
    if (last_)
        if (const auto sealed = last_->seal(); !sealed)
            return fail(sealed.error());
    auto log = RecordLog::create(family_, number, reserve());
    if (!log)
        return log.is(ErrorKind::NoSpace) ? log.error() : fail(log.error());
    const auto sealed = family_.fs.stat(family_.pathOf(number - 1));
    const std::lock_guard lock(mutex_);
    if (last_)
        logs_[number - 1] = {number - 1, last_->end(), last_->end(), sealed ? sealed->modified / nanosPerMilli : 0};
    logs_[number] = {number, reserve(), 0, 0};
    last_ = *std::move(log);
    return {};
}

Result<> ContentLogs::visitBlobs(std::uint64_t log, const BlobVisitor& visit) const {
    INTRAY_LET(const auto file, open(log));
    const auto take = [&](Record& record) -> Result<bool> {
        if (record.key.size() == sizeof(Hash))
            INTRAY_TRY(visit(hashFromBytes(record.key), {{log, record.offset}, record.next - record.offset}));
        return true;
    };
    INTRAY_TRY(file->reader().scan({.depth = RecordReader::Depth::Headers, .visit = take}));
    return {};
}

Result<std::uint64_t> ContentLogs::keptBytes(std::uint64_t log, const Contents::Keep& keep) const {
    std::uint64_t bytes = 0;
    INTRAY_TRY(visitBlobs(log, [&](const Hash& hash, const BlobPlace& place) {
        bytes += keep(hash) ? place.size : 0;
        return Result<>();
    }));
    return bytes;
}

Result<> ContentLogs::drop(std::uint64_t log, const Contents::Keep& keep) {
    INTRAY_LET(const auto file, open(log));
    Batch forgotten;
    INTRAY_TRY(visitBlobs(log, [&](const Hash& hash, const BlobPlace& place) -> Result<> {
        INTRAY_LET(const auto current, locate(hash));
        if (current != place)
            return {};
        const bool kept = keep(hash);
        const auto record = kept ? file->reader().read(place.at.offset) : Record();
        if (!kept || record.is(ErrorKind::Damaged)) {
            forgotten.erase(IndexKey(Space::Blob).text(bytesOf(hash)));
            return {};
        }
        INTRAY_TRY(record);
        if (needsLog())
            INTRAY_TRY(startLog());
        INTRAY_TRY(append(hash, PackedRecord(record->bytes, settings_.logCompression)));
        return {};
    }));
    if (const auto synced = last_->sync(); !synced)
        return fail(synced.error());
    INTRAY_TRY(family_.fs.removeFile(family_.pathOf(log)));
    {
        const std::lock_guard lock(mutex_);
        logs_.erase(log);
        if (damaged_.erase(log) > 0)
            forgotten.erase(IndexKey(Space::Damage).number(log));
        std::erase(readers_, file);
        std::erase_if(fresh_, [log](const auto& blob) { return blob.second.at.log == log; });
    }
    if (const auto written = index_.write(forgotten); !written)
        return fail(written.error());
    return {};
}

ContentUsage ContentLogs::usage() const {
    const std::lock_guard lock(mutex_);
    ContentUsage usage;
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

} // namespace intray
