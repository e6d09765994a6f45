#include "converters/image/codecs.h"
#include "converters/image/vips_module.h"

#include <QFile>

namespace intray::converter::image {

Picture readBmp(const QString& path) {
    loadVipsModule("magick");
    // The prefix names ImageMagick's decoder, so that it never chooses one by
    // itself.
    const VImage image = VImage::magickload(QFile::encodeName("bmp:" + path).constData(), loading());
    Metadata metadata;
    metadata.profile = blobOf(image, VIPS_META_ICC_NAME);
    return unstacked(image, metadata);
}

void writeBmp(const Picture& picture, QIODevice& result) {
    loadVipsModule("magick");
    append(result, save("magicksave_buffer", stacked(picture), VImage::option()->set("format", "bmp")));
}

} // namespace intray::converter::image
