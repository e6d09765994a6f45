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

/// The main header goes on from its checksum with numbers of varying length.
bool isRar5Volume(const QByteArray& head) {
    constexpr int mainHeader = 1, hasExtraArea = 1, volume = 1;
    qsizetype at = 12;
    const auto lowBitsOfNext = [&] {
        const auto first = numberAt<quint8>(head, at);
        while (numberAt<quint8>(head, at++) & 0x80) {
        }
        return first;
    };
    lowBitsOfNext(); // Its size.
    if (lowBitsOfNext() != mainHeader)
        return false;
    if (lowBitsOfNext() & hasExtraArea)
        lowBitsOfNext();
    return lowBitsOfNext() & volume;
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
        return {.kind = Kind::Rar, .isVolume = isRar5Volume(head)};
    if (starts("MSCF"))
        return {.kind = Kind::Cab,
                .isVolume = (numberAt<quint16>(head, 30) & 3) != 0,
                .isCutShort = numberAt<quint32>(head, 8) > file.size()};
    if (starts("7z\xbc\xaf\x27\x1c"))
        return {.kind = Kind::SevenZip,
                .isCutShort = 32 + numberAt<quint64>(head, 12) + numberAt<quint64>(head, 20) > quint64(file.size())};
    if (endsSplitZip(tail) || (starts("PK\7\x08") && !tail.contains("PK\5\6")))
        return {.kind = Kind::Zip, .isVolume = true};
    if (starts("PK\3\4"))
        return {.kind = Kind::Zip,
                .isCutShort = !tail.contains("PK\5\6"),
                .firstZipContent = 30 + numberAt<quint16>(head, 26) + numberAt<quint16>(head, 28)};
    return {.hasUdf = head.indexOf(QByteArrayView("\0NSR0"sv), 16 * 2048) % 2048 == 0};
}

} // namespace intray::converter
