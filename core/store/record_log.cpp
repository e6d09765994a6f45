#include "store/record_log.h"

#include "base/errors.h"
#include "store/compression.h"
#include "store/log_layout.h"

namespace intray {
namespace {

using namespace layout;

constexpr std::uint64_t bytesPerWrite = MiB;
constexpr std::uint64_t mostGathered = 2 * bytesPerWrite;
constexpr std::uint64_t largestGathered = 512 * KiB;
constexpr std::uint64_t writeBackStep = 4 * MiB;

} // namespace

PackedRecord::PackedRecord(std::string_view bytes, Compression codec)
    : bytes_(bytes), packed_(compress(codec, bytes)), codec_(packed_ ? codec : Compression::None),
      check_(checksum(stored())) {}

RecordLog::RecordLog(const LogFamily& family, std::uint64_t number, std::unique_ptr<File> file)
    : log_(family, number, std::move(file)), kind_(family.kind), number_(number) {}

Result<std::shared_ptr<RecordLog>> RecordLog::create(const LogFamily& family, std::uint64_t number,
                                                     std::uint64_t reserve) {
    INTRAY_LET(auto file, family.fs.open(family.pathOf(number), Open::Create, 0600));
    auto log = std::make_shared<RecordLog>(family, number, std::move(file));
    auto made = log->resume(firstOffset, reserve);
    if (made)
        made = family.fs.sync(family.directory);
    if (!made) {
        (void)family.fs.removeFile(log->log_.path());
        return made.error();
    }
    return log;
}

Result<std::shared_ptr<RecordLog>> RecordLog::open(const LogFamily& family, std::uint64_t number, Open how) {
    auto file = family.fs.open(family.pathOf(number), how);
    if (!file)
        return file.is(ErrorKind::NotFound) && family.readsSpares() ? open(family.spares(), number, how) : file.error();
    auto log = std::make_shared<RecordLog>(family, number, *std::move(file));
    INTRAY_TRY(log->log_.readHeader());
    if (family.readsSpares())
        if (auto spare = open(family.spares(), number, Open::Read))
            log->spare_ = *std::move(spare);
    // Its creator may have been killed before it had made the name durable.
    if (how == Open::Write && log->log_.mark() == firstOffset)
        INTRAY_TRY(family.fs.sync(family.directory));
    return log;
}

Result<> RecordLog::resume(std::uint64_t end, std::uint64_t reserve) {
    end_ = writtenBack_ = end;
    INTRAY_LET(const bool blank, isBlankFrom(end));
    const bool whole = log_.hasMark() && !log_.storeId().empty() && log_.mark() == end;
    if (whole && blank)
        return {};
    if (log_.storeId().empty())
        INTRAY_TRY(log_.writeHeader());
    // After a failed sync the kernel still serves bytes that it will never write, so the tail is written again.
    INTRAY_TRY(copyFrom(log_, log_.mark(), end));
    if (log_.size() > end)
        INTRAY_TRY(log_.file().resize(end));
    // A log that exists must open on a full disk too, where it does without its preallocation.
    if (reserve > end)
        if (auto reserved = log_.file().reserve(reserve);
            !reserved && (log_.size() == 0 || !reserved.is(ErrorKind::NoSpace)))
            return reserved;
    log_.noteSize(std::max(end, reserve));
    if (end == firstOffset)
        INTRAY_TRY(log_.writeMark(end));
    INTRAY_TRY(log_.file().sync());
    return end == firstOffset ? Result<>() : log_.writeMark(end);
}

Result<std::uint64_t> RecordLog::append(std::string_view key, const PackedRecord& record) {
    if (record.bytes_.size() > largestRecord)
        return errorOf(Cause::RecordTooLarge, log_.path());
    const std::uint64_t offset = end_;
    const std::string_view payload = record.stored();
    RecordHeader header{.codec = static_cast<std::uint8_t>(record.codec_),
                        .keySize = static_cast<std::uint8_t>(key.size()),
                        .storedSize = static_cast<std::uint32_t>(payload.size()),
                        .size = static_cast<std::uint32_t>(record.bytes_.size()),
                        .payloadCheck = record.check_};
    header.check = checkOf(header, key, log_.salt() ^ offset);
    const bool apart = payload.size() > largestGathered;
    const std::uint64_t next = offset + sizeof header + key.size() + payload.size();
    const std::uint64_t waiting = log_.buffer().add(offset, {bytesIn(header), key, apart ? "" : payload});
    const bool due = apart || kind_ == LogKind::Journal || waiting >= mostGathered;
    if (due) {
        INTRAY_TRY(flush());
        if (apart)
            INTRAY_TRY(log_.file().write(next - payload.size(), payload));
    }
    log_.noteSize(std::max(log_.size(), next));
    end_ = next;
    if (due)
        startWriteBack(next);
    return offset;
}

Result<> RecordLog::spill() {
    const auto [offset, size] = log_.buffer().waiting();
    if (size < bytesPerWrite)
        return {};
    INTRAY_TRY(log_.buffer().flush(offset + size, bytesPerWrite));
    startWriteBack(offset + size);
    return {};
}

void RecordLog::startWriteBack(std::uint64_t until) {
    if (std::uint64_t from = writtenBack_;
        until >= from + writeBackStep && writtenBack_.compare_exchange_strong(from, until))
        log_.file().startSync(from, until - from);
}

void RecordLog::pass(const Record& record) const {
    // Other threads may be a little behind.
    if (const std::uint64_t step = record.next / writeBackStep; step > record.offset / writeBackStep && step >= 2)
        log_.file().uncache((step - 2) * writeBackStep, writeBackStep);
}

Result<> RecordLog::sync() {
    const std::lock_guard lock(syncMutex_);
    // The kernel reports a lost write once, and the next sync would seem to succeed.
    if (syncError_)
        return *syncError_;
    const std::uint64_t end = end_;
    if (end == log_.mark())
        return {};
    INTRAY_TRY(flush());
    if (auto synced = log_.file().sync(); !synced) {
        syncError_ = synced.error();
        return synced;
    }
    return log_.writeMark(end);
}

Result<> RecordLog::follow(const RecordLog& original) {
    const std::uint64_t end = original.log_.mark();
    if (log_.storeId().empty() || log_.mark() > std::min(end, log_.size())) {
        INTRAY_TRY(log_.writeHeader());
        INTRAY_TRY(log_.writeMark(firstOffset));
    }
    INTRAY_TRY(copyFrom(original.log_, log_.mark(), end));
    end_ = end;
    log_.noteSize(end);
    return sync();
}

Result<> RecordLog::seal() {
    INTRAY_TRY(sync());
    if (log_.size() > end_)
        INTRAY_TRY(log_.file().resize(end_));
    log_.noteSize(end_.load());
    return log_.file().sync();
}

Result<> RecordLog::copyFrom(const LogFile& source, std::uint64_t from, std::uint64_t until) {
    std::string piece;
    for (std::uint64_t offset = from; offset < until; offset += piece.size()) {
        piece.resize(std::min(MiB, until - offset));
        INTRAY_TRY(source.file().read(offset, piece));
        INTRAY_TRY(log_.file().write(offset, piece));
    }
    return {};
}

Result<bool> RecordLog::isBlankFrom(std::uint64_t offset) const {
    std::array<char, sizeof(RecordHeader)> bytes{};
    INTRAY_TRY(log_.file().read(offset, bytes));
    return bytes == decltype(bytes){};
}

} // namespace intray
