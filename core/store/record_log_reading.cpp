#include "store/compression.h"
#include "store/log_layout.h"
#include "store/record_log.h"

#include "base/errors.h"
#include <cerrno>
#include <fmt/format.h>

namespace intray {

using namespace layout;

Result<std::size_t> RecordLog::readBytes(std::uint64_t offset, std::span<char> into) const {
    INTRAY_TRY(flush(offset + into.size()));
    auto count = file_->read(offset, into);
    if (count || !salvaging_ || count.error().errorNumber != EIO)
        return count;
    // Pages that the disk cannot give are taken as zeros, which no checksum passes.
    constexpr std::uint64_t page = 4 * KiB;
    for (std::size_t done = 0, length = 0; done < into.size(); done += length) {
        length = std::min(page - (offset + done) % page, into.size() - done);
        if (const auto piece = into.subspan(done, length); !file_->read(offset + done, piece))
            std::ranges::fill(piece, '\0');
    }
    return std::min<std::uint64_t>(into.size(), size_ - std::min<std::uint64_t>(offset, size_));
}

Result<Record> RecordLog::read(std::uint64_t offset, Depth depth) const {
    auto record = readOwn(offset, depth);
    if (!record.is(ErrorKind::Damaged) || !spare_ || (markKnown_ && offset >= mark_))
        return record;
    auto spared = spare_->readOwn(offset, depth);
    if (!spared)
        return record;
    spared->fromSpare = true;
    return spared;
}

Result<Record> RecordLog::readOwn(std::uint64_t offset, Depth depth) const {
    const auto damaged = [&] { return errorOf(Cause::DamagedAtByte, path_, offset); };
    std::array<char, sizeof(RecordHeader) + longestKey> start{};
    INTRAY_TRY(readBytes(offset, start));
    const auto header = from<RecordHeader>(start.data());
    if (header.magic != recordMagic || header.keySize > longestKey)
        return damaged();
    const std::uint64_t payloadAt = offset + sizeof header + header.keySize;
    Record record{offset, payloadAt + header.storedSize, std::string(start.data() + sizeof header, header.keySize)};
    if (header.check != checkOf(header, record.key, salt_ ^ offset) || header.size > largestRecord ||
        header.storedSize > header.size || header.codec > static_cast<std::uint8_t>(Compression::Last))
        return damaged();
    if (record.next > size_) {
        INTRAY_LET(const Stat now, file_->stat());
        if (record.next > now.size)
            return damaged();
    }
    if (depth == Depth::Headers)
        return record;

    record.bytes.resize(header.storedSize);
    INTRAY_TRY(readBytes(payloadAt, record.bytes));
    if (checksum(record.bytes) != header.payloadCheck)
        return damaged();
    if (const auto codec = static_cast<Compression>(header.codec); codec != Compression::None) {
        auto bytes = decompress(codec, record.bytes, header.size);
        if (!bytes)
            return damaged();
        record.bytes = std::move(*bytes);
    }
    return record;
}

Result<std::uint64_t> RecordLog::scan(const Scan& scan) const {
    const auto report = [&](std::uint64_t from, std::uint64_t to) {
        if (scan.onDamage)
            scan.onDamage(fmt::format("{} is damaged from byte {} to byte {}", path_, from, to));
    };
    const std::uint64_t mark = mark_;
    if (storeId_.empty() && mark > firstOffset)
        report(0, sizeof(FileHeader));
    std::uint64_t offset = scan.from;
    while (offset < scan.until) {
        auto record = read(offset, offset < mark ? scan.depth : Depth::Payloads);
        if (record) {
            if (record->fromSpare && scan.onDamage)
                scan.onDamage(fmt::format("{} is damaged; what it lacks was read from its spare", path_));
            offset = record->next;
            INTRAY_LET(const bool more, scan.visit(*record));
            if (!more)
                break;
            continue;
        }
        if (!record.is(ErrorKind::Damaged))
            return record.error();
        if (markKnown_ && offset >= mark)
            break;
        // With no mark to go by, only a sound record further on shows that this is not the tail.
        const std::uint64_t limit = markKnown_ ? mark : size_.load();
        INTRAY_LET(const std::uint64_t next, nextSound(offset + 1, limit));
        if (!markKnown_ && next >= limit)
            break;
        report(offset, next);
        offset = next;
    }
    return offset;
}

Result<std::uint64_t> RecordLog::nextSound(std::uint64_t from, std::uint64_t until) const {
    std::string piece(64 * KiB, '\0');
    for (std::uint64_t base = from; base < until; base += piece.size()) {
        INTRAY_LET(const std::size_t count, readBytes(base, piece));
        const std::string_view bytes(piece.data(), std::min<std::uint64_t>(count, until - base));
        for (std::size_t at = bytes.find(recordMagic[0]); at != bytes.npos; at = bytes.find(recordMagic[0], at + 1))
            if ((at + 1 == bytes.size() || bytes[at + 1] == recordMagic[1]) && read(base + at, Depth::Headers))
                return base + at;
        if (count < piece.size())
            break;
    }
    return until;
}

Result<bool> RecordLog::isBlankFrom(std::uint64_t offset) const {
    std::array<char, sizeof(RecordHeader)> bytes{};
    INTRAY_TRY(file_->read(offset, bytes));
    return bytes == decltype(bytes){};
}

} // namespace intray
