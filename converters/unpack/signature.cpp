#include "converters/unpack/signature.h"

#include <QtEndian>
#include <system_error>

namespace intray::converter {
namespace {

using namespace std::string_view_literals;
using Kind = Signature::Kind;

/// Holds a disc's volume descriptors at the start, and a zip's last record with the longest comment at the end.
constexpr qint64 endSize = 66 * 1024;

template <typename Number>
Number numberAt(const QByteArray& bytes, qsizetype at) {
    return at + qsizetype{sizeof(Number)} <= bytes.size() ? qFromLittleEndian<Number>(bytes.constData() + at) : 0;
}

/// Takes a number of RAR 5, which has seven bits in each byte, from the front.
qint64 takeNumber(QByteArrayView& bytes) {
    qint64 number = 0;
    for (int shift = 0; !bytes.isEmpty(); shift += 7) {
        const quint8 byte = bytes.front();
        bytes = bytes.sliced(1);
        if (shift < 56)
            number |= qint64{byte & 0x7f} << shift;
        if (byte < 0x80)
            break;
    }
    return number;
}

bool hasEncryptionRecord(QByteArrayView records) {
    while (!records.isEmpty()) {
        const qint64 size = takeNumber(records);
        if (size < 1 || size > records.size())
            return false;
        if (records.front() == 1)
            return true;
        records = records.sliced(size);
    }
    return false;
}

/// Goes from header to header, since libarchive takes a locked member for a plain one.
Signature rar5Signature(QFile& file) {
    enum Type : std::uint8_t { Main = 1, Member = 2, Encryption = 4, End = 5 };
    constexpr int hasRecords = 1, hasData = 2, isVolume = 1, checksumSize = 4, mostSizeBytes = 3;
    for (qint64 at = 8; at + checksumSize < file.size() && file.seek(at + checksumSize);) {
        const QByteArray start = file.peek(mostSizeBytes);
        QByteArrayView rest = start;
        const qint64 size = takeNumber(rest);
        file.skip(start.size() - rest.size());
        const QByteArray header = file.read(size);
        rest = header;
        const qint64 type = takeNumber(rest), flags = takeNumber(rest);
        const qint64 recordsSize = flags & hasRecords ? takeNumber(rest) : 0;
        at = file.pos() + (flags & hasData ? takeNumber(rest) : 0);
        if (type == Main && (takeNumber(rest) & isVolume))
            return {.kind = Kind::Rar, .isVolume = true};
        if (type == Encryption || (type == Member && hasEncryptionRecord(header.right(recordsSize))))
            return {.kind = Kind::Rar, .isLocked = true};
        if (type == End || size == 0)
            return {.kind = Kind::Rar};
    }
    return {.kind = Kind::Rar, .isCutShort = true};
}

/// The last record gives the number of its disk, and is followed by nothing but its comment.
bool endsSplitZip(const QByteArray& tail) {
    const qsizetype at = tail.lastIndexOf("PK\5\6");
    if (at < 0 || at + 22 + numberAt<quint16>(tail, at + 20) != tail.size())
        return false;
    const auto disk = numberAt<quint16>(tail, at + 4);
    return disk != 0 && disk != 0xffff;
}

} // namespace

Signature signatureOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error(file.errorString().toStdString());
    const QByteArray head = file.read(endSize);
    file.seek(std::max<qint64>(0, file.size() - endSize));
    const QByteArray tail = file.read(endSize);
    const auto starts = [&](std::string_view magic) { return head.startsWith(QByteArrayView(magic)); };

    if (head.mid(257, 5) == "ustar") // A tar starts with a name, which may look like any of the others.
        return {};
    if (starts("\x1f\x8b"))
        return {.kind = Kind::Gzip};
    // bzip2, xz, zstd, zstd with an index, lz4, lzip, lzma and compress.
    for (const auto magic : {"BZh"sv, "\xfd\x37zXZ"sv, "\x28\xb5\x2f\xfd"sv, "\x50\x2a\x4d\x18"sv, "\x04\x22\x4d\x18"sv,
                             "LZIP"sv, "\x5d\0\0"sv, "\x1f\x9d"sv})
        if (starts(magic))
            return {.kind = Kind::OtherCompressed};
    if (starts("Rar!\x1a\7\0"sv))
        return {.kind = Kind::Rar, .isVolume = (numberAt<quint16>(head, 10) & 1) != 0};
    if (starts("Rar!\x1a\7\1"))
        return rar5Signature(file);
    if (starts("MSCF"))
        return {.kind = Kind::Cab,
                .isVolume = (numberAt<quint16>(head, 30) & 3) != 0,
                .isCutShort = numberAt<quint32>(head, 8) > file.size()};
    if (starts("7z\xbc\xaf\x27\x1c"))
        return {.kind = Kind::SevenZip,
                .isCutShort = 32 + numberAt<quint64>(head, 12) + numberAt<quint64>(head, 20) > quint64(file.size())};
    if (endsSplitZip(tail) || (starts("PK\7\x08") && !tail.contains("PK\5\6")))
        return {.kind = Kind::Zip, .isVolume = true};
    if (starts("PK\5\6"))
        return {.kind = Kind::Zip, .isEmpty = true};
    if (starts("PK\3\4"))
        return {.kind = Kind::Zip,
                .isCutShort = !tail.contains("PK\5\6"),
                .firstZipContent = 30 + numberAt<quint16>(head, 26) + numberAt<quint16>(head, 28)};
    return {.hasUdf = head.indexOf(QByteArrayView("\0NSR0"sv), 16 * 2048) % 2048 == 0};
}

} // namespace intray::converter
