#include "converters/common/refusal.h"
#include "converters/image/codecs.h"
#include "converters/image/vips_module.h"

#include <QBuffer>

namespace intray::converter::image {
namespace {

/// A file without an ICC profile names its colours by the numbers of ITU-T
/// H.273, which libvips ignores.
QByteArray profileByNumbers(const QByteArray& file) {
    constexpr quint16 displayP3 = 12, perceptualQuantizer = 16, hybridLogGamma = 18;
    const qsizetype at = file.indexOf("colrnclx");
    if (at < 0 || at + 12 > file.size())
        return {};
    const quint16 primaries = qFromBigEndian<quint16>(file.data() + at + 8);
    const quint16 transfer = qFromBigEndian<quint16>(file.data() + at + 10);
    if (transfer == perceptualQuantizer || transfer == hybridLogGamma)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is an HDR picture whose colours would come out wrong; "
                                                 "export it as an ordinary JPEG first")};
    if (primaries != displayP3)
        return {};
    const VipsArea* profile = VIPS_AREA(VImage::profile_load("p3"));
    return {static_cast<const char*>(profile->data), static_cast<qsizetype>(profile->length)};
}

/// libvips knows a packet for XMP only if it has no wrapper.
QByteArray xmpOf(const VImage& image) {
    constexpr int mostBlocks = 16;
    for (int i = 0; i < mostBlocks; ++i)
        if (QByteArray block = blobOf(image, ("heif-mime-" + QByteArray::number(i)).constData());
            block.contains("<rdf:RDF"))
            return block;
    return blobOf(image, VIPS_META_XMP_NAME);
}

} // namespace

Picture readHeif(const QByteArray& file) {
    loadVipsModule("heif");
    const auto refuseAsSeries = [] {
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is a series of pictures, of which only one could be kept; "
                                                 "export them one by one")};
    };
    if (const QByteArray brand = file.mid(8, 4); brand == "avis" || brand == "msf1" || brand == "hevc")
        refuseAsSeries();
    const VImage image = load("heifload_buffer", file, loading()->set("unlimited", true));
    if (vips_image_get_n_pages(image.get_image()) > 1)
        refuseAsSeries();
    Metadata metadata;
    metadata.setExif(blobOf(image, VIPS_META_EXIF_NAME));
    metadata.xmp = xmpOf(image);
    if (metadata.orientation() != 1) // It repeats what the decoder has done already.
        metadata.exif.fields[Orientation] = Field::whole(Field::Short, 1);
    metadata.profile = blobOf(image, VIPS_META_ICC_NAME);
    if (metadata.profile.isEmpty())
        metadata.profile = profileByNumbers(file);
    return unstacked(image, metadata);
}

void writeHeif(const Picture& picture, Format format, int quality, QIODevice& result) {
    loadVipsModule("heif");
    // libvips writes only those EXIF fields that it has read from a file.
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    writePng(picture, png);
    const auto codec = format == Format::Avif ? VIPS_FOREIGN_HEIF_COMPRESSION_AV1 : VIPS_FOREIGN_HEIF_COMPRESSION_HEVC;
    append(result,
           save("heifsave_buffer", load("pngload_buffer", png.data()),
                VImage::option()->set("compression", codec)->set("Q", quality)->set("effort", 2)->set("bitdepth", 8)));
}

} // namespace intray::converter::image
