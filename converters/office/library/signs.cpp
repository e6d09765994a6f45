#include "converters/office/library/signs.h"

#include <QtEndian>

namespace intray::converter {
namespace {

constexpr QByteArrayView compound = "\xd0\xcf\x11\xe0";

/// A compound file ([MS-CFB]) is a header and numbered sectors, with a table of the sector that follows each.
bool lacksSectors(QByteArrayView file) {
    constexpr qint64 headerSize = 512, shiftAt = 30, tableLengthAt = 44, nextListAt = 68, listAt = 76;
    constexpr quint32 lastSector = 0xfffffffa; // Higher numbers are marks.
    if (file.size() < headerSize)
        return true;
    const auto numberAt = [&](qint64 offset) { return qFromLittleEndian<quint32>(file.sliced(offset, 4).data()); };
    const qint64 sectorSize = file[shiftAt] == 12 ? 4096 : 512;
    const auto startOf = [&](qint64 sector) { return (sector + 1) * sectorSize; };
    if (startOf(numberAt(tableLengthAt)) > file.size())
        return true;

    // The list of the table's own sectors begins in the header, and goes on in a chain of sectors.
    qint64 entry = listAt, listEnd = headerSize, nextList = numberAt(nextListAt);
    for (quint32 left = numberAt(tableLengthAt); left > 0; --left, entry += 4) {
        if (entry == listEnd) {
            if (startOf(nextList + 1) > file.size())
                return true;
            entry = startOf(nextList);
            listEnd = entry + sectorSize - 4;
            nextList = numberAt(listEnd);
        }
        const qint64 table = startOf(numberAt(entry));
        if (table >= file.size())
            return true;
        for (qint64 at = table; at + 4 <= std::min<qint64>(table + sectorSize, file.size()); at += 4)
            if (numberAt(at) <= lastSector && startOf(numberAt(at)) >= file.size())
                return true;
    }
    return false;
}

} // namespace

bool isCutShort(QByteArrayView file) {
    return file.startsWith(compound) && lacksSectors(file);
}

bool looksEncrypted(QByteArrayView file) {
    constexpr char16_t packageOfOffice[] = u"EncryptedPackage";
    constexpr QByteArrayView tokenOfPowerPoint = "\xdf\xc4\xd1\xf3";
    if (file.startsWith(compound))
        return file.contains(QByteArrayView(reinterpret_cast<const char*>(packageOfOffice), sizeof packageOfOffice)) ||
               file.contains(tokenOfPowerPoint);
    return file.startsWith("PK") && file.contains("encrypted-package");
}

} // namespace intray::converter
