#include "base/text.h"
#include "store/content_logs.h"
#include "store/file_content.h"

#include "base/errors.h"

namespace intray {

void ContentLogs::pinAlso(std::function<Result<Keep>()> gather) {
    const std::lock_guard writing(writing_);
    gather_ = std::move(gather);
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

Result<> ContentLogs::visitBlobs(std::uint64_t log, const Keep& keep, const BlobVisitor& visit) const {
    INTRAY_LET(const auto file, reader(log));
    const auto take = [&](Record& record) -> Result<bool> {
        if (record.key.size() != sizeof(Hash))
            return true;
        const Hash hash = hashFromBytes(record.key);
        std::unique_lock lock(mutex_);
        const bool pinned = pinned_.contains(hash);
        lock.unlock();
        INTRAY_TRY(visit(hash, {{log, record.offset}, record.next - record.offset}, pinned || (keep && keep(hash))));
        return true;
    };
    INTRAY_TRY(file->scan({.depth = RecordLog::Depth::Headers, .visit = take}));
    return {};
}

Result<std::uint64_t> ContentLogs::keptBytes(std::uint64_t log, const Keep& keep) const {
    std::uint64_t bytes = 0;
    INTRAY_TRY(visitBlobs(log, keep, [&](const Hash&, const BlobPlace& place, bool kept) {
        bytes += kept ? place.size : 0;
        return Result<>();
    }));
    return bytes;
}

Result<> ContentLogs::dropLocked(std::uint64_t log, const Keep& keep) {
    INTRAY_LET(const auto file, reader(log));
    Batch forgotten;
    INTRAY_TRY(visitBlobs(log, keep, [&](const Hash& hash, const BlobPlace& place, bool kept) -> Result<> {
        INTRAY_LET(const auto current, locate(hash));
        if (current != place)
            return {};
        const auto record = kept ? file->read(place.at.offset) : Record();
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

Result<> ContentLogs::drop(std::uint64_t log, const Keep& keep) {
    const std::lock_guard writing(writing_);
    INTRAY_TRY(writable());
    if (!last_ || log >= last_->number())
        return errorOf(Cause::LogStillWritten, family_.pathOf(log));
    return dropLocked(log, keep);
}

Result<std::vector<Hash>> ContentLogs::mend() {
    const std::lock_guard writing(writing_);
    INTRAY_TRY(writable());
    std::unique_lock lock(mutex_);
    const auto damaged = damaged_;
    lock.unlock();
    std::vector<Hash> lost;
    if (damaged.empty())
        return lost;
    // A damaged header hides its blob from a scan of the log, so the index says what was there.
    {
        const std::string prefix = IndexKey(Space::Blob).str();
        Index::Cursor cursor(index_, Index::Cursor::Caching::No);
        for (bool more = cursor.seek(prefix, prefix); more; more = cursor.next(prefix)) {
            INTRAY_LET(const BlobPlace place, cursor.value<BlobPlace>());
            if (damaged.contains(place.at.log))
                lost.push_back(hashFromBytes(cursor.key().substr(prefix.size())));
        }
        INTRAY_TRY(cursor.check());
    }
    if (damaged.contains(last_->number()))
        INTRAY_TRY(startLog());
    for (const auto& [log, what] : damaged)
        INTRAY_TRY(dropLocked(log, [](const Hash&) { return true; }));
    std::erase_if(lost, [this](const Hash& hash) {
        const auto kept = has(hash);
        return kept && *kept;
    });
    return lost;
}

Result<std::optional<std::uint64_t>> ContentLogs::chooseVictim(const Keep& keep) const {
    // The oldest log is the one that a backup is surest to hold, but copying forward one that is mostly pinned gains
    // little, so such a log goes only when there is no better.
    constexpr double worthDropping = 0.75;
    double least = 0.95;
    std::optional<std::uint64_t> victim;
    for (const ContentLog& log : usage().logs) {
        if (log.number == last_->number() || least <= worthDropping)
            break;
        INTRAY_LET(const std::uint64_t kept, keptBytes(log.number, keep));
        if (const double share = static_cast<double>(kept) / static_cast<double>(log.size + 1); share < least) {
            least = share;
            victim = log.number;
        }
    }
    return victim;
}

Result<> ContentLogs::makeRoom() {
    // A log may run a chunk past its size, and there must always be room to begin one more and copy forward into it.
    const std::uint64_t oneLog = settings_.logSize + chunkSize;
    const auto fits = [&](std::uint64_t more) {
        return use_ != Use::Limited || usage().diskBytes + more <= settings_.usageLimit;
    };
    if (needsLog() && (!last_ || fits(2 * oneLog)))
        return startLog();
    if (!needsLog() && fits(oneLog))
        return {};

    Keep keep;
    if (gather_) {
        INTRAY_LET(keep, gather_());
    }
    while (needsLog() || !fits(oneLog)) {
        INTRAY_LET(const auto victim, chooseVictim(keep));
        if (victim && !fits(needsLog() ? 2 * oneLog : oneLog))
            INTRAY_TRY(dropLocked(*victim, keep));
        else if (needsLog() && fits(oneLog))
            INTRAY_TRY(startLog());
        else if (!needsLog())
            break;
        else
            return errorOf(Cause::StoreFull, sizeText(settings_.usageLimit), family_.directory);
    }
    return {};
}

Result<> ContentLogs::roll() {
    const std::lock_guard writing(writing_);
    INTRAY_TRY(writable());
    if (!last_)
        return {};
    if (last_->end() > RecordLog::firstOffset)
        INTRAY_TRY(startLog());
    return makeRoom();
}

} // namespace intray
