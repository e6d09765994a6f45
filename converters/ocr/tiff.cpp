#include "converters/ocr/tiff.h"

#include <cassert>
#include <tiffio.h>

namespace intray::ocr {
namespace {

using Tiff = std::unique_ptr<TIFF, void (*)(TIFF*)>;

/// What the decoders said of the current page. libtiff tells only in words that it made pixels up.
struct Complaints {
    bool endedEarly = false, hasBadFaxLines = false;
} complaints;

void note(const char* module, const char* format, va_list arguments) {
    const QString message = QString::vasprintf(format, arguments);
    complaints.endedEarly |=
        message.contains("premature end", Qt::CaseInsensitive) || message.contains("Premature EOF");
    complaints.hasBadFaxLines |= QByteArrayView(module).startsWith("Fax");
}

Tiff open(const QString& path) {
    TIFFSetWarningHandler(note);
    TIFFSetErrorHandler(note);
    Tiff tiff(TIFFOpen(QFile::encodeName(path).constData(), "rm"), TIFFClose);
    if (!tiff)
        throw damaged();
    return tiff;
}

template <typename Value>
Value field(TIFF* tiff, ttag_t tag, Value otherwise = {}) {
    TIFFGetField(tiff, tag, &otherwise);
    return otherwise;
}

/// The pixels in the order in which they are stored, whatever the orientation.
Image decode(TIFF* tiff) {
    const auto columns = field<uint32_t>(tiff, TIFFTAG_IMAGEWIDTH), rows = field<uint32_t>(tiff, TIFFTAG_IMAGELENGTH);
    checkPixels(columns, rows);
    const int width = static_cast<int>(columns), height = static_cast<int>(rows);
    const auto photometric = field<uint16_t>(tiff, TIFFTAG_PHOTOMETRIC);
    if (field<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE, 1) == 1 &&
        field<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL, 1) == 1 && photometric <= PHOTOMETRIC_MINISBLACK &&
        !TIFFIsTiled(tiff)) {
        Image image(pixCreate(width, height, 1));
        std::vector<uchar> row(TIFFScanlineSize(tiff));
        for (int y = 0; y < height; ++y) {
            if (TIFFReadScanline(tiff, row.data(), y) < 0)
                throw damaged();
            image.setRow(y, row.data());
        }
        return photometric == PHOTOMETRIC_MINISBLACK ? Image(pixInvert(nullptr, image)) : image;
    }

    if (std::array<char, 1024> reason; !TIFFRGBAImageOK(tiff, reason.data()))
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "this kind of TIFF cannot be read; save it as PNG or PDF")};
    Image image(pixCreate(width, height, 32));
    l_uint32* pixels = pixGetData(image);
    if (!TIFFReadRGBAImageOriented(tiff, columns, rows, pixels,
                                   field<uint16_t>(tiff, TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT), 1))
        throw damaged();
    // libtiff has multiplied colours by their alpha, but not greys whose alpha is unassociated.
    uint16_t extras = 0;
    const uint16_t* kinds = nullptr;
    TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &extras, &kinds);
    const bool multiply = photometric <= PHOTOMETRIC_MINISBLACK && extras > 0 && kinds[0] == EXTRASAMPLE_UNASSALPHA;
    std::transform(pixels, pixels + size_t{columns} * rows, pixels, [&](l_uint32 abgr) {
        const l_uint32 alpha = TIFFGetA(abgr);
        const auto onWhite = [&](l_uint32 value) {
            return std::min((multiply ? value * alpha / 255 : value) + 255 - alpha, 255U);
        };
        return onWhite(TIFFGetR(abgr)) << 24 | onWhite(TIFFGetG(abgr)) << 16 | onWhite(TIFFGetB(abgr)) << 8;
    });
    return image;
}

Picture currentPage(TIFF* tiff) {
    const auto compression = field<uint16_t>(tiff, TIFFTAG_COMPRESSION);
    const bool lossy = compression == COMPRESSION_JPEG || compression == COMPRESSION_OJPEG;
    complaints = {};
    const Image image = decode(tiff);
    // A received fax may have a few bad lines, after which Group 3 finds its place again. Group 4 never does.
    if (complaints.endedEarly || (complaints.hasBadFaxLines && compression == COMPRESSION_CCITTFAX4))
        throw damaged();
    Picture picture = pictureOf(image, lossy ? Compression::Lossy : Compression::Lossless);

    QSizeF dpi(field<float>(tiff, TIFFTAG_XRESOLUTION), field<float>(tiff, TIFFTAG_YRESOLUTION));
    if (field<uint16_t>(tiff, TIFFTAG_RESOLUTIONUNIT) == RESUNIT_CENTIMETER)
        dpi *= 2.54;
    picture.presentation = {dpi, field<uint16_t>(tiff, TIFFTAG_ORIENTATION)};
    const char* profile = nullptr;
    if (uint32_t size = 0; TIFFGetField(tiff, TIFFTAG_ICCPROFILE, &size, &profile))
        picture.profile = QByteArray(profile, size);
    return picture;
}

} // namespace

void forEachTiffPage(const QString& path, const std::function<void(const Picture&)>& take) {
    const Tiff tiff = open(path);
    checkPageCount(TIFFNumberOfDirectories(tiff.get()));
    for (bool first = true;; first = false) {
        const bool last = TIFFLastDirectory(tiff.get());
        if (first || !(field<uint32_t>(tiff.get(), TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)))
            take(currentPage(tiff.get()));
        if (last)
            return;
        if (!TIFFReadDirectory(tiff.get()))
            throw damaged();
    }
}

Picture faxPicture(const Image& image) {
    assert(pixGetDepth(image) == 1);
    const QString scratch = "fax.tif";
    l_uint8* data = nullptr;
    size_t size = 0;
    if (pixWriteMemTiff(&data, &size, image, IFF_TIFF_G4))
        throw std::bad_alloc();
    const std::unique_ptr<void, void (*)(void*)> owner(data, lept_free);
    writeFile(scratch, {data, static_cast<qsizetype>(size)});
    const Tiff tiff = open(scratch);
    assert(TIFFNumberOfStrips(tiff.get()) == 1);
    const QByteArrayView strip(data + TIFFGetStrileOffset(tiff.get(), 0),
                               static_cast<qsizetype>(TIFFGetStrileByteCount(tiff.get(), 0)));
    return {.pixels = image.size(),
            .bits = 1,
            .data = strip.toByteArray(),
            .decoding = "/Filter /CCITTFaxDecode /DecodeParms << /K -1 /Columns " +
                        QByteArray::number(image.size().width()) + " /Rows " +
                        QByteArray::number(image.size().height()) + " >>"};
}

} // namespace intray::ocr
