#pragma once

#include <QFile>

namespace intray::converter {

/// What a file's first and last bytes tell of it. libarchive takes a file with a zip near its end for that zip, and
/// reads one volume of a set as though it were all.
struct Signature {
    enum class Kind : std::uint8_t { Other, Gzip, OtherCompressed, Zip, SevenZip, Rar, Cab };

    Kind kind = Kind::Other;
    bool isVolume = false;
    bool isCutShort = false;
    bool isLocked = false;
    bool isEmpty = false;
    bool hasUdf = false;        ///< A disc image with this file system, which libarchive does not read.
    qint64 firstZipContent = 0; ///< Where the header of a zip's first member ends.

    bool isCompressed() const { return kind == Kind::Gzip || kind == Kind::OtherCompressed; }
};

Signature signatureOf(const QString& path);

} // namespace intray::converter
