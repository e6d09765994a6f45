#include "store/record_reader.h"

#include "base/errors.h"
#include "store/compression.h"
#include "store/log_layout.h"

namespace intray {
namespace {

using namespace layout;

Result<Record> readRecord(const LogFile& log, std::uint64_t offset, RecordReader::Depth depth) {
    const auto damaged = [&] { return errorOf(Cause::DamagedAtByte, log.path(), offset); };
    std::array<char, sizeof(RecordHeader) + longestKey> start{};
    INTRAY_TRY(log.read(offset, start));
    const auto header = from<RecordHeader>(start.data());
    if (header.magic != recordMagic || header.keySize > longestKey)
        return damaged();
    const std::uint64_t payloadAt = offset + sizeof header + header.keySize;
    Record record{offset, payloadAt + header.storedSize, std::string(start.data() + sizeof header, header.keySize)};
    if (header.check != checkOf(header, record.key, log.salt() ^ offset) || header.size > largestRecord ||
        header.storedSize > header.size || header.codec > static_cast<std::uint8_t>(Compression::Last))
        return damaged();
    if (record.next > log.size()) {
        INTRAY_LET(const Stat now, log.file().stat());
        if (record.next > now.size)
            return damaged();
    }
    if (depth == RecordReader::Depth::Headers)
        return record;

    record.bytes.resize(header.storedSize);
    INTRAY_TRY(log.read(payloadAt, record.bytes));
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

} // namespace

Result<Record> RecordReader::read(std::uint64_t offset, Depth depth) const {
    auto record = readRecord(log_, offset, depth);
    if (!record.is(ErrorKind::Damaged) || spare_ == nullptr || (log_.hasMark() && offset >= log_.mark()))
        return record;
    auto spared = readRecord(*spare_, offset, depth);
    if (!spared)
        return record;
    spared->fromSpare = true;
    return spared;
}

Result<std::uint64_t> RecordReader::scan(const Scan& scan) const {
    const auto report = [&](std::uint64_t from, std::uint64_t to) {
        if (scan.onDamage)
            scan.onDamage(fmt::format("{} is damaged from byte {} to byte {}", log_.path(), from, to));
    };
    const std::uint64_t mark = log_.mark();
    if (log_.storeId().empty() && mark > LogFile::firstOffset)
        report(0, sizeof(FileHeader));
    std::uint64_t offset = scan.from;
    while (offset < scan.until) {
        auto record = read(offset, offset < mark ? scan.depth : Depth::Payloads);
        if (record) {
            if (record->fromSpare && scan.onDamage)
                scan.onDamage(fmt::format("{} is damaged; what it lacks was read from its spare", log_.path()));
            offset = record->next;
            INTRAY_LET(const bool more, scan.visit(*record));
            if (!more)
                break;
            continue;
        }
        if (!record.is(ErrorKind::Damaged))
            return record.error();
        if (log_.hasMark() && offset >= mark)
            break;
        // With no mark to go by, only a sound record further on shows that this is not the tail.
        const std::uint64_t limit = log_.hasMark() ? mark : log_.size();
        INTRAY_LET(const std::uint64_t next, nextSound(offset + 1, limit));
        if (!log_.hasMark() && next >= limit)
            break;
        report(offset, next);
        offset = next;
    }
    return offset;
}

Result<std::uint64_t> RecordReader::nextSound(std::uint64_t from, std::uint64_t until) const {
    std::string piece(64 * KiB, '\0');
    for (std::uint64_t base = from; base < until; base += piece.size()) {
        INTRAY_LET(const std::size_t count, log_.read(base, piece));
        const std::string_view bytes(piece.data(), std::min<std::uint64_t>(count, until - base));
        for (std::size_t at = bytes.find(recordMagic[0]); at != bytes.npos; at = bytes.find(recordMagic[0], at + 1))
            if ((at + 1 == bytes.size() || bytes[at + 1] == recordMagic[1]) && read(base + at, Depth::Headers))
                return base + at;
        if (count < piece.size())
            break;
    }
    return until;
}

} // namespace intray
