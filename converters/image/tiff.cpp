#include "converters/image/codecs.h"
#include "converters/image/pixels.h"

#include <QFile>
#include <tiffio.h>

namespace intray::converter::image {
namespace {

constexpr int oldJpeg = 6, jpeg = 7;

/// Names, dates, rights and ratings. Other tags tell how the pixels are stored,
/// or are some program's own, and may hold offsets, layers or map coordinates
/// that the result would make untrue.
Directory descriptionIn(const Directory& page) {
    Directory description{.fields = {}, .children = page.children, .blocks = {}};
    for (const quint16 tag : {269, 270, 271, 272, 274, 285, 297, 305, 306, 315, 316, 18246, 18249, 33432, 40091, 40092,
                              40093, 40094, 40095})
        if (page.fields.contains(tag))
            description.fields[tag] = page.fields.at(tag);
    if (description.children.contains(ExifDirectory)) // It cannot stay at its offset, and is unreadable
                                                      // elsewhere.
        description.children[ExifDirectory].fields.erase(MakerNote);
    return description;
}

Metadata metadataOf(const Directory& page, bool isBigEndian) {
    Metadata metadata;
    metadata.exif = descriptionIn(page);
    metadata.isExifBigEndian = isBigEndian;
    metadata.takeResolution(page);
    metadata.xmp = page.bytes(XmpPacket);
    metadata.iptc = page.bytes(IptcRecords);
    metadata.profile = page.bytes(IccProfile);
    return metadata;
}

Directory described(Directory page, const Metadata& metadata) {
    std::erase_if(page.fields, [](const auto& entry) {
        const quint16 tag = entry.first;
        return tag > ReferenceBlackWhite || tag == SubDirectories || tag == FreeOffsets || tag == FreeByteCounts ||
               tag == XResolution || tag == YResolution || tag == ResolutionUnit;
    });
    Directory description = descriptionIn(metadata.exif);
    description.fields.merge(page.fields);
    description.blocks = page.blocks;
    if (!metadata.dpi.isEmpty()) {
        description.fields[XResolution] = Field::rational(metadata.dpi.width());
        description.fields[YResolution] = Field::rational(metadata.dpi.height());
        description.fields[ResolutionUnit] = Field::whole(Field::Short, 2);
    }
    for (const auto& [tag, field] : {std::pair(XmpPacket, Field{Field::Byte, metadata.xmp}),
                                     std::pair(IptcRecords, Field{Field::Undefined, metadata.iptc}),
                                     std::pair(IccProfile, Field{Field::Undefined, metadata.profile})})
        if (!field.value.isEmpty())
            description.fields[tag] = field;
    return description;
}

/// libtiff's own way to plain pixels, which holds the whole page at 8 bits.
VImage loadWhole(const QString& path, int index, const Directory& page, QSize size) {
    const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(TIFFOpen(QFile::encodeName(path).constData(), "r"), TIFFClose);
    std::vector<quint32> packed(std::size_t(size.width()) * size.height());
    // Asking for the orientation that it has leaves the turning to the caller.
    if (!tiff || !TIFFSetDirectory(tiff.get(), index) ||
        !TIFFReadRGBAImageOriented(tiff.get(), size.width(), size.height(), packed.data(),
                                   static_cast<int>(page.number(Orientation, 1)), 1))
        refuseAsUnreadable();
    qToLittleEndian<quint32>(packed.data(), std::ssize(packed), packed.data());
    const VImage image =
        VImage::new_from_memory(packed.data(), packed.size() * 4, size.width(), size.height(), 4, VIPS_FORMAT_UCHAR)
            .copy(VImage::option()->set("interpretation", VIPS_INTERPRETATION_sRGB));
    return (page.fields.contains(ExtraSamples) ? image.unpremultiply().cast(VIPS_FORMAT_UCHAR)
                                               : image.extract_band(0, VImage::option()->set("n", 3)))
        .copy_memory();
}

/// libvips lacks the JPEG of older scanners, other subsampled colour, and tiles of single channels.
bool needsLibtiff(const Directory& page) {
    constexpr int yCbCr = 6, separatePlanes = 2;
    return page.number(Compression) == oldJpeg ||
           (page.number(Photometric) == yCbCr && page.number(Compression) != jpeg) ||
           (page.number(PlanarConfiguration) == separatePlanes && page.fields.contains(TileWidth));
}

QByteArray encode(const Frame& frame, int quality) {
    const VImage pixels = frame.pixels(frame.size);
    const double compression = frame.page.number(Compression);
    vips::VOption* options =
        VImage::option()->set("strip", true)->set("compression", VIPS_FOREIGN_TIFF_COMPRESSION_DEFLATE);
    if ((compression == jpeg || compression == oldJpeg) && !pixels.has_alpha())
        options->set("compression", VIPS_FOREIGN_TIFF_COMPRESSION_JPEG)->set("Q", quality);
    else if (!frame.page.isEmpty() && frame.page.number(BitsPerSample, 1) == 1 && pixels.bands() == 1)
        // Black and white print needs greys to stay legible when it is shrunk, but
        // few.
        options->set("bitdepth", 4)->set("predictor", VIPS_FOREIGN_TIFF_PREDICTOR_NONE);
    return save("tiffsave_buffer", pixels, options);
}

} // namespace

Picture readTiff(const QByteArray& file, const QString& path) {
    const TiffFile tiff = parseTiff(file, mostFrames + 1);
    if (!tiff.isWhole)
        refuseAsDamaged();
    Picture picture{.frames = {}, .hasPages = true};
    qint64 total = 0;
    for (int i = 0; i < std::ssize(tiff.pages); ++i) {
        Directory page = tiff.pages[i];
        const auto whole = [&](Tag tag) { return static_cast<int>(std::min<double>(page.number(tag), INT_MAX)); };
        if (whole(SubfileType) % 2 == 1 && (tiff.pages.size() > 1 || page.fields.contains(SubDirectories)))
            continue; // A preview of another page.
        const QSize size(whole(ImageWidth), whole(ImageLength));
        checkLimits(size);
        total += qint64{size.width()} * size.height();
        // These blocks mean something else in a file of the other byte order, or at
        // another offset.
        if ((tiff.isBigEndian && whole(BitsPerSample) > 8) || whole(Compression) == oldJpeg)
            page.blocks.clear();
        const auto pixels = [=](QSize wanted) {
            return resized(needsLibtiff(page) ? loadWhole(path, i, page, size)
                                              : load("tiffload_buffer", file, loading()->set("page", i)),
                           wanted);
        };
        picture.frames.push_back({size, metadataOf(page, tiff.isBigEndian), pixels, 0, page});
    }
    if (picture.frames.empty())
        refuseAsUnreadable();
    checkTotals(std::ssize(tiff.pages), total);
    return picture;
}

void writeTiff(const Picture& picture, int quality, QIODevice& result) {
    TiffWriter writer(result, false);
    for (const Frame& frame : picture.frames) {
        if (frame.isChanged || frame.page.blocks.empty()) {
            const QByteArray file = encode(frame, quality);
            Directory page = parseTiff(file, 1).pages.at(0);
            page.fields.erase(Orientation);
            writer.add(described(page, frame.metadata));
        } else {
            checkPixels(frame);
            writer.add(described(frame.page, frame.metadata));
        }
    }
}

} // namespace intray::converter::image
