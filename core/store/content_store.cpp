#include "store/content_store.h"

#include "base/errors.h"
#include "store/eviction.h"

namespace intray {

Result<std::optional<LogPosition>> ContentStore::load(const StoreSettings& settings, LogPosition seen) {
    memory_.setLimit(settings.memoryLimit);
    return logs_.load(settings, seen);
}

Result<ContentLogs::Written> ContentStore::sync(bool durably) {
    std::unique_lock writing(writing_);
    INTRAY_TRY(logs_.checkWritable());
    ContentLogs::Written written = logs_.written();
    writing.unlock();
    INTRAY_TRY(logs_.sync(written, durably));
    return written;
}

Result<bool> ContentStore::has(const Hash& hash) const {
    INTRAY_LET(const auto place, logs_.locate(hash));
    return place.has_value();
}

Result<> ContentStore::put(const Hash& hash, std::string_view bytes, Pins* pins) {
    const PackedRecord record(bytes, logs_.settings().logCompression);
    std::unique_lock writing(writing_);
    INTRAY_TRY(logs_.checkWritable());
    INTRAY_LET(auto place, logs_.locate(hash));
    if (place && !logs_.isFresh(hash)) {
        writing.unlock();
        INTRAY_LET(const bool sound, isSound(hash));
        writing.lock();
        INTRAY_TRY(logs_.checkWritable());
        INTRAY_LET(const auto now, logs_.locate(hash));
        place = sound || now != place ? now : std::nullopt;
    }
    if (!place) {
        if (logs_.needsLog())
            INTRAY_TRY(makeRoomKeepingPinned());
        INTRAY_LET(place, logs_.append(hash, record));
    }
    if (pins != nullptr)
        pins_.add(*pins, hash, place->size);
    const auto last = logs_.last();
    writing.unlock();
    return last ? logs_.spill(*last) : Result<>();
}

Result<bool> ContentStore::pin(const Hash& hash, Pins& pins) {
    const std::lock_guard writing(writing_);
    INTRAY_LET(const auto place, logs_.locate(hash));
    if (place)
        pins_.add(pins, hash, place->size);
    return place.has_value();
}

void ContentStore::pinAlso(std::function<Result<Keep>()> gather) {
    const std::lock_guard writing(writing_);
    gather_ = std::move(gather);
}

Contents::Keep ContentStore::orPinned(const Keep& keep) const {
    return [this, &keep](const Hash& hash) { return pins_.contains(hash) || (keep && keep(hash)); };
}

Result<> ContentStore::makeRoomKeepingPinned() {
    Keep also;
    return makeRoom(logs_, [&]() -> Result<Keep> {
        INTRAY_LET(also, gather_ ? gather_() : Keep());
        return orPinned(also);
    });
}

Result<> ContentStore::drop(std::uint64_t log, const Keep& keep) {
    const std::lock_guard writing(writing_);
    INTRAY_TRY(logs_.checkWritable());
    if (!logs_.last() || log >= logs_.last()->number())
        return errorOf(Cause::LogStillWritten, logs_.family().pathOf(log));
    return logs_.drop(log, orPinned(keep));
}

Result<> ContentStore::roll() {
    const std::lock_guard writing(writing_);
    INTRAY_TRY(logs_.checkWritable());
    if (!logs_.last())
        return {};
    if (logs_.last()->end() > RecordLog::firstOffset)
        INTRAY_TRY(logs_.startLog());
    return makeRoomKeepingPinned();
}

std::vector<std::string> ContentStore::damage() const {
    std::vector<std::string> found;
    for (auto& [log, what] : logs_.damage())
        found.push_back(std::move(what));
    return found;
}

Result<std::vector<Hash>> ContentStore::mend() {
    const std::lock_guard writing(writing_);
    INTRAY_TRY(logs_.checkWritable());
    return dropDamagedLogs(logs_);
}

ContentUsage ContentStore::usage() const {
    ContentUsage usage = logs_.usage();
    usage.pinnedBytes = pins_.bytes();
    usage.memoryBytes = memory_.used();
    return usage;
}

} // namespace intray
