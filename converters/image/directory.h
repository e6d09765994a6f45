#pragma once

#include <QIODevice>
#include <map>
#include <vector>

namespace intray::converter::image {

enum Tag : quint16 {
    SubfileType = 254,
    ImageWidth = 256,
    ImageLength = 257,
    BitsPerSample = 258,
    Compression = 259,
    Photometric = 262,
    StripOffsets = 273,
    Orientation = 274,
    StripByteCounts = 279,
    XResolution = 282,
    YResolution = 283,
    PlanarConfiguration = 284,
    FreeOffsets = 288,
    FreeByteCounts = 289,
    ResolutionUnit = 296,
    TileWidth = 322,
    TileOffsets = 324,
    TileByteCounts = 325,
    SubDirectories = 330,
    ExtraSamples = 338,
    ThumbnailOffset = 513,
    ThumbnailLength = 514,
    ReferenceBlackWhite = 532,
    XmpPacket = 700,
    IptcRecords = 33723,
    PhotoshopResources = 34377,
    ExifDirectory = 34665,
    IccProfile = 34675,
    GpsDirectory = 34853,
    SubjectArea = 37396,
    MakerNote = 37500,
    PixelXDimension = 40962,
    PixelYDimension = 40963,
    InteropDirectory = 40965,
    SubjectLocation = 41492,
};

struct Field {
    enum Type : quint16 { Byte = 1, Short = 3, Long = 4, Rational = 5, Undefined = 7 };

    static Field whole(Type type, quint32 number);
    static Field rational(double number);

    quint16 type = Undefined;
    QByteArray value;   ///< Little-endian, whatever the file is.
    qint64 foundAt = 0; ///< The value's offset in the file that it was read from.
};

/// The tags of one page of a TIFF file. EXIF data is such a file, with no
/// pixels.
struct Directory {
    /// The first value of a field of whole or rational numbers.
    double number(Tag tag, double otherwise = 0) const;
    QByteArray bytes(Tag tag) const;
    bool isEmpty() const { return fields.empty() && children.empty(); }

    std::map<quint16, Field> fields;
    std::map<quint16, Directory> children;
    std::vector<QByteArrayView> blocks; ///< Strips or tiles, in the file that was read.
};

struct TiffFile {
    std::vector<Directory> pages;
    bool isBigEndian = false;
    bool isWhole = true; ///< No page, and no block of one, lies beyond the end.
};

/// Reads what can be read, up to `mostPages`. A field that lies outside the
/// file is left out.
TiffFile parseTiff(QByteArrayView file, std::size_t mostPages);

/// Writes a TIFF file to an empty device, a page at a time. Throws if the
/// device fails.
class TiffWriter {
public:
    TiffWriter(QIODevice& device, bool isBigEndian);

    /// A maker's note points into itself by offsets from the start of the file,
    /// so it must stay where it was.
    void pinMakerNote(const Field& note);
    void add(Directory page);

private:
    struct Table {
        quint32 start, link;
    };

    Table writeTable(const Directory& directory);
    quint32 allocate(qsizetype size);
    void put(qint64 offset, QByteArrayView bytes);
    QByteArray ordered(const Field& field) const;

    QIODevice& device_;
    bool isBigEndian_;
    qint64 end_ = 8, link_ = 4, noteStart_ = 0, noteEnd_ = 0;
};

} // namespace intray::converter::image
