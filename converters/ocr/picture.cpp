#include "converters/ocr/picture.h"

#include "converters/ocr/jpeg.h"
#include "converters/ocr/png.h"
#include "converters/ocr/tiff.h"

#include <libexif/exif-data.h>

namespace intray::ocr {
namespace {

constexpr int jpegQuality = 90;

/// The same picture with no alpha, in 1, 8 or 32 bits: the fewest that hold its colours.
Image simplified(Image image) {
    if (pixGetColormap(image))
        image = Image(pixRemoveColormap(image, REMOVE_CMAP_BASED_ON_SRC));
    if (pixGetDepth(image) == 1)
        return image;
    if (pixGetSpp(image) == 4)
        image = Image(pixAlphaBlendUniform(image, 0xffffff00));
    if (pixGetDepth(image) == 32) {
        const l_uint32* pixels = pixGetData(image);
        const auto isColoured = [](l_uint32 rgba) { return (rgba >> 16) != ((rgba >> 8) & 0xffff); };
        if (std::any_of(pixels, pixels + qsizetype{pixGetWpl(image)} * pixGetHeight(image), isColoured))
            return image;
    }
    return Image(pixConvertTo8(image, 0));
}

} // namespace

Presentation presentationInExif(QByteArrayView exif) {
    const QByteArray block = QByteArray("Exif\0\0", 6).append(exif);
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(exif_data_new(), exif_data_unref);
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION); // It would make up a resolution.
    exif_data_load_data(data.get(), unsignedData(block), block.size());
    const ExifByteOrder order = exif_data_get_byte_order(data.get());
    const auto number = [&](ExifTag tag) -> double {
        const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], tag);
        if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
            return exif_get_short(entry->data, order);
        if (!entry || entry->format != EXIF_FORMAT_RATIONAL || entry->size < 8)
            return 0;
        const ExifRational value = exif_get_rational(entry->data, order);
        return value.denominator == 0 ? 0 : static_cast<double>(value.numerator) / value.denominator;
    };
    const double unitsPerInch = number(EXIF_TAG_RESOLUTION_UNIT) == 3 ? 2.54 : 1;
    return {QSizeF(number(EXIF_TAG_X_RESOLUTION), number(EXIF_TAG_Y_RESOLUTION)) * unitsPerInch,
            static_cast<int>(number(EXIF_TAG_ORIENTATION))};
}

Picture pictureOf(Image image, Compression compression) {
    image = simplified(image);
    if (pixGetDepth(image) == 1)
        return faxPicture(image);
    const bool lossy = compression == Compression::Lossy;
    l_uint8* data = nullptr;
    size_t size = 0;
    if (lossy ? pixWriteMemJpeg(&data, &size, image, jpegQuality, 0) : pixWriteMemPng(&data, &size, image, 0))
        throw std::bad_alloc();
    const std::unique_ptr<void, void (*)(void*)> owner(data, lept_free);
    const QByteArrayView bytes(data, static_cast<qsizetype>(size));
    return lossy ? jpegPicture(bytes) : pngPicture(bytes, image);
}

} // namespace intray::ocr
