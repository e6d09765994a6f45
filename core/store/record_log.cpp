#include "store/record_log.h"

#include "store/compression.h"
#include "store/log_layout.h"

#include "base/errors.h"
#include <charconv>
#include <fmt/format.h>

namespace intray {
namespace {

using namespace layout;

/// The kernel takes a few large writes at twice the speed of many small ones.
constexpr std::uint64_t bytesPerWrite = MiB;
constexpr std::uint64_t mostGathered = 2 * bytesPerWrite;
constexpr std::uint64_t largestGathered = 512 * KiB;
constexpr std::uint64_t flowStep = 4 * MiB;

std::string_view prefixOf(LogKind kind) {
    return kind == LogKind::Journal ? "journal-" : "content-";
}

bool readsSpares(const LogFamily& family) {
    return family.salvaging && family.kind == LogKind::Journal && !family.spare;
}

} // namespace

Path LogFamily::pathOf(std::uint64_t number) const {
    return join(directory, fmt::format("{}{:06}.{}", prefixOf(kind), number, spare ? "spare" : "log"));
}

Result<std::vector<std::uint64_t>> LogFamily::numbers() const {
    std::vector<std::uint64_t> found;
    INTRAY_TRY(fs.list(directory, [&](std::string_view name, FileKind is) {
        std::uint64_t number = 0;
        if (name.starts_with(prefixOf(kind)))
            std::from_chars(name.data() + prefixOf(kind).size(), name.data() + name.size(), number);
        const bool named =
            nameOf(pathOf(number)) == name || (readsSpares(*this) && nameOf(spares().pathOf(number)) == name);
        if (number > 0 && named && (is == FileKind::File || !salvaging))
            found.push_back(number);
        return true;
    }));
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::uint64_t LogFamily::bytes() const {
    std::uint64_t total = 0;
    if (const auto found = numbers())
        for (const std::uint64_t number : *found)
            if (const auto stat = fs.stat(pathOf(number)))
                total += stat->size;
    return total;
}

PackedRecord::PackedRecord(std::string_view bytes, Compression codec)
    : bytes_(bytes), packed_(compress(codec, bytes)), codec_(packed_ ? codec : Compression::None),
      check_(checksum(stored())) {}

RecordLog::RecordLog(const LogFamily& family, std::uint64_t number, std::unique_ptr<File> file)
    : file_(std::move(file)), path_(family.pathOf(number)), kind_(family.kind), salvaging_(family.salvaging),
      number_(number), salt_(checksum(bytesIn(number), static_cast<std::uint64_t>(family.kind))),
      ownerId_(family.storeId) {}

Result<std::shared_ptr<RecordLog>> RecordLog::create(const LogFamily& family, std::uint64_t number,
                                                     std::uint64_t reserve) {
    INTRAY_LET(auto file, family.fs.open(family.pathOf(number), Open::Create, 0600));
    auto log = std::make_shared<RecordLog>(family, number, std::move(file));
    auto made = log->resume(firstOffset, reserve);
    if (made)
        made = family.fs.sync(family.directory);
    if (!made) {
        (void)family.fs.removeFile(log->path_);
        return made.error();
    }
    return log;
}

Result<std::shared_ptr<RecordLog>> RecordLog::open(const LogFamily& family, std::uint64_t number, Open how) {
    auto file = family.fs.open(family.pathOf(number), how);
    if (!file)
        return file.is(ErrorKind::NotFound) && readsSpares(family) ? open(family.spares(), number, how) : file.error();
    auto log = std::make_shared<RecordLog>(family, number, *std::move(file));
    INTRAY_TRY(log->readHeader());
    if (readsSpares(family))
        if (auto spare = open(family.spares(), number, Open::Read))
            log->spare_ = *std::move(spare);
    // Its creator may have been killed before it had made the name durable.
    if (how == Open::Write && log->mark_ == firstOffset)
        INTRAY_TRY(family.fs.sync(family.directory));
    return log;
}

Result<> RecordLog::readHeader() {
    INTRAY_LET(const Stat stat, file_->stat());
    if (stat.kind != FileKind::File)
        return errorOf(Cause::NotAFile, path_);
    size_ = stat.size;
    std::array<char, firstOffset> bytes{};
    INTRAY_TRY(readBytes(0, bytes));
    if (const auto header = from<FileHeader>(bytes.data()); header.check == checkOf(header)) {
        if (header.version > formatVersion)
            return errorOf(Cause::LogTooNew, path_, header.version, formatVersion);
        storeId_.assign(header.storeId.begin(), std::find(header.storeId.begin(), header.storeId.end(), '\0'));
    }
    const auto mark = from<SyncMark>(bytes.data() + sizeof(FileHeader));
    markKnown_ = mark.check == checksum(bytesIn(mark.offset), salt_) && mark.offset >= firstOffset;
    if (markKnown_)
        mark_ = mark.offset;
    return {};
}

Result<> RecordLog::writeHeader() {
    FileHeader header{.version = formatVersion, .kind = static_cast<std::uint32_t>(kind_)};
    ownerId_.copy(header.storeId.data(), header.storeId.size());
    header.check = checkOf(header);
    storeId_ = ownerId_;
    return file_->write(0, std::string(bytesIn(header)).append(firstOffset - sizeof header, '\0'));
}

Result<> RecordLog::writeMark(std::uint64_t offset) {
    INTRAY_TRY(file_->write(sizeof(FileHeader), bytesIn(SyncMark{offset, checksum(bytesIn(offset), salt_)})));
    mark_ = offset;
    markKnown_ = true;
    return {};
}

Result<> RecordLog::resume(std::uint64_t end, std::uint64_t reserve) {
    end_ = flowed_ = end;
    INTRAY_LET(const bool blank, isBlankFrom(end));
    const bool whole = markKnown_ && !storeId_.empty() && mark_ == end;
    if (whole && blank)
        return {};
    if (storeId_.empty())
        INTRAY_TRY(writeHeader());
    // After a failed sync the kernel still serves bytes that it will never write, so the tail is written again.
    std::string piece;
    for (std::uint64_t offset = mark_; offset < end; offset += piece.size()) {
        piece.resize(std::min(MiB, end - offset));
        INTRAY_TRY(file_->read(offset, piece));
        INTRAY_TRY(file_->write(offset, piece));
    }
    if (size_ > end)
        INTRAY_TRY(file_->resize(end));
    // A log that exists must open on a full disk too, where it does without its preallocation.
    if (reserve > end)
        if (auto reserved = file_->reserve(reserve); !reserved && (size_ == 0 || !reserved.is(ErrorKind::NoSpace)))
            return reserved;
    size_ = std::max(end, reserve);
    if (end == firstOffset)
        INTRAY_TRY(writeMark(end));
    INTRAY_TRY(file_->sync());
    return end == firstOffset ? Result<>() : writeMark(end);
}

Result<std::uint64_t> RecordLog::append(std::string_view key, const PackedRecord& record) {
    if (record.bytes_.size() > largestRecord)
        return errorOf(Cause::RecordTooLarge, path_);
    const std::uint64_t offset = end_;
    const std::string_view payload = record.stored();
    RecordHeader header{.codec = static_cast<std::uint8_t>(record.codec_),
                        .keySize = static_cast<std::uint8_t>(key.size()),
                        .storedSize = static_cast<std::uint32_t>(payload.size()),
                        .size = static_cast<std::uint32_t>(record.bytes_.size()),
                        .payloadCheck = record.check_};
    header.check = checkOf(header, key, salt_ ^ offset);
    const bool apart = payload.size() > largestGathered;
    const std::uint64_t next = offset + sizeof header + key.size() + payload.size();
    std::unique_lock lock(gathered_.mutex);
    if (gathered_.bytes.empty())
        gathered_.offset = offset;
    gathered_.bytes.append(bytesIn(header)).append(key).append(apart ? "" : payload);
    const bool due = apart || kind_ == LogKind::Journal || gathered_.bytes.size() >= mostGathered;
    lock.unlock();
    if (due) {
        INTRAY_TRY(flush());
        if (apart)
            INTRAY_TRY(file_->write(next - payload.size(), payload));
    }
    size_ = std::max<std::uint64_t>(size_, next);
    end_ = next;
    if (due)
        flowTo(next);
    return offset;
}

Result<> RecordLog::spill() {
    std::unique_lock lock(gathered_.mutex);
    const std::uint64_t until = gathered_.offset + gathered_.bytes.size();
    if (gathered_.bytes.size() < bytesPerWrite)
        return {};
    lock.unlock();
    INTRAY_TRY(writeGathered(until, bytesPerWrite));
    flowTo(until);
    return {};
}

Result<> RecordLog::flush(std::uint64_t until) const {
    return writeGathered(until, 1);
}

Result<> RecordLog::writeGathered(std::uint64_t until, std::uint64_t least) const {
    const std::lock_guard writing(outgoing_.mutex);
    if (!written_)
        return until > outgoing_.offset ? written_ : Result<>();
    {
        const std::lock_guard lock(gathered_.mutex);
        if (until <= gathered_.offset || gathered_.bytes.size() < least)
            return {};
        outgoing_.offset = gathered_.offset;
        outgoing_.bytes.swap(gathered_.bytes);
        gathered_.bytes.clear();
    }
    written_ = file_->write(outgoing_.offset, outgoing_.bytes);
    return written_;
}

void RecordLog::flowTo(std::uint64_t offset) {
    if (std::uint64_t from = flowed_; offset >= from + flowStep && flowed_.compare_exchange_strong(from, offset))
        file_->startSync(from, offset - from);
}

void RecordLog::pass(const Record& record) const {
    // Other threads may be a little behind.
    if (const std::uint64_t step = record.next / flowStep; step > record.offset / flowStep && step >= 2)
        file_->uncache((step - 2) * flowStep, flowStep);
}

Result<> RecordLog::sync() {
    const std::lock_guard lock(syncMutex_);
    // The kernel reports a lost write once, and the next sync would seem to succeed.
    if (syncError_)
        return *syncError_;
    const std::uint64_t end = end_;
    if (end == mark_)
        return {};
    INTRAY_TRY(flush());
    if (auto synced = file_->sync(); !synced) {
        syncError_ = synced.error();
        return synced;
    }
    return writeMark(end);
}

Result<> RecordLog::follow(const RecordLog& original) {
    const std::uint64_t end = original.mark_;
    if (storeId_.empty() || mark_ > std::min<std::uint64_t>(end, size_)) {
        INTRAY_TRY(writeHeader());
        INTRAY_TRY(writeMark(firstOffset));
    }
    std::string piece;
    for (std::uint64_t offset = mark_; offset < end; offset += piece.size()) {
        piece.resize(std::min(MiB, end - offset));
        INTRAY_TRY(original.file_->read(offset, piece));
        INTRAY_TRY(file_->write(offset, piece));
    }
    end_ = size_ = end;
    return sync();
}

Result<> RecordLog::seal() {
    INTRAY_TRY(sync());
    if (size_ > end_)
        INTRAY_TRY(file_->resize(end_));
    size_ = end_.load();
    return file_->sync();
}

} // namespace intray
