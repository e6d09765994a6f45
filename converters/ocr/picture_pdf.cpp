#include "converters/ocr/picture_pdf.h"

#include "converters/ocr/document.h"
#include "converters/ocr/jpeg.h"
#include "converters/ocr/png.h"
#include "converters/ocr/tiff.h"

#include <gif_lib.h>
#include <webp/decode.h>
#include <webp/demux.h>

namespace intray::ocr {
namespace {

using Object = QPDFObjectHandle;

/// In points, before the picture is turned.
QSizeF paperFor(const Picture& picture) {
    constexpr double usualDpi = 300, screenDpi = 96.5, leastDpi = 30, mostDpi = 10'000;
    constexpr double longSideOfA3 = 17 * 72, longestPdfPage = 14'400;
    const auto at = [&](QSizeF dpi) {
        return QSizeF(picture.pixels.width() * 72 / dpi.width(), picture.pixels.height() * 72 / dpi.height());
    };
    const auto longSide = [](QSizeF size) { return std::max(size.width(), size.height()); };
    const QSizeF dpi = picture.presentation.dpi;
    // Cameras and editors write a screen's resolution when they know none.
    const bool credible = std::min(dpi.width(), dpi.height()) >= leastDpi && longSide(dpi) <= mostDpi &&
                          (longSide(dpi) > screenDpi || longSide(at(dpi)) <= longSideOfA3);
    const QSizeF paper = at(credible ? dpi : QSizeF(usualDpi, usualDpi));
    return paper * std::min(1.0, longestPdfPage / longSide(paper));
}

/// Turns or mirrors the unit square, in which a PDF draws a picture.
QPDFMatrix orienting(int orientation) {
    static const std::array<QPDFMatrix, 7> from2{{{-1, 0, 0, 1, 1, 0},
                                                  {-1, 0, 0, -1, 1, 1},
                                                  {1, 0, 0, -1, 0, 1},
                                                  {0, -1, -1, 0, 1, 1},
                                                  {0, -1, 1, 0, 0, 1},
                                                  {0, 1, 1, 0, 0, 0},
                                                  {0, 1, -1, 0, 1, 0}}};
    return orientation >= 2 && orientation <= 8 ? from2[orientation - 2] : QPDFMatrix();
}

Object colourSpaceOf(const Picture& picture, Document& document, const QString& scratch) {
    const int channels = picture.channels;
    Object space = Object::newName(channels == 1 ? "/DeviceGray" : channels == 3 ? "/DeviceRGB" : "/DeviceCMYK");
    if (picture.profile.mid(16, 4) == (channels == 1 ? "GRAY" : channels == 3 ? "RGB " : "CMYK")) {
        writeFile(scratch, picture.profile);
        Object profile = document.streamOf(scratch);
        profile.getDict().replaceKey("/N", Object::newInteger(channels));
        space = Object::newArray({Object::newName("/ICCBased"), profile});
    }
    if (picture.palette.isEmpty())
        return space;
    return Object::newArray({Object::newName("/Indexed"), space, Object::newInteger(picture.palette.size() / 3 - 1),
                             Object::newString(picture.palette.toStdString())});
}

void addPage(Document& document, const Picture& picture) {
    const QString file = QString("picture-%1").arg(document.pageCount() + 1);
    writeFile(file, picture.data);
    Object image = document.streamOf(file);
    image.replaceDict(Object::parse(QString("<< /Subtype /Image /Width %1 /Height %2 /BitsPerComponent %3 %4 >>")
                                        .arg(picture.pixels.width())
                                        .arg(picture.pixels.height())
                                        .arg(picture.bits)
                                        .arg(picture.decoding)
                                        .toStdString()));
    image.getDict().replaceKey("/ColorSpace", colourSpaceOf(picture, document, file + ".icc"));
    image.setFilterOnWrite(false);

    QPDFMatrix placement = orienting(picture.presentation.orientation);
    const QSizeF paper = placement.a == 0 ? paperFor(picture).transposed() : paperFor(picture);
    QPDFMatrix matrix(paper.width(), 0, 0, paper.height(), 0, 0);
    matrix.concat(placement);
    Object page = Object::parse("<< /Type /Page /Resources << /XObject << >> >> >>");
    page.replaceKey("/MediaBox", Object::newFromRectangle({0, 0, paper.width(), paper.height()}));
    page.replaceKey("/Contents", document.pdf().newStream("q " + matrix.unparse() + " cm /Scan Do Q\n"));
    page.getKey("/Resources").getKey("/XObject").replaceKey("/Scan", image);
    document.pdf().addPage(document.pdf().makeIndirectObject(page), false);
}

Image decode(QByteArrayView bytes) {
    int width = 0, height = 0;
    if (pixReadHeaderMem(unsignedData(bytes), bytes.size(), nullptr, &width, &height, nullptr, nullptr, nullptr) == 0)
        checkPixels(width, height);
    Pix* pix = pixReadMem(unsignedData(bytes), bytes.size());
    if (!pix)
        throw damaged();
    return Image(pix);
}

Picture plainPicture(QByteArrayView bytes) {
    const Image image = decode(bytes);
    Picture picture = pictureOf(image, Compression::Lossless);
    picture.presentation = {QSizeF(pixGetXRes(image), pixGetYRes(image))};
    return picture;
}

Picture gifPicture(const QString& path, QByteArrayView bytes) {
    const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
        DGifOpenFileName(QFile::encodeName(path).constData(), nullptr),
        [](GifFileType* file) { DGifCloseFile(file, nullptr); });
    if (gif)
        checkPixels(gif->SWidth, gif->SHeight);
    if (!gif || DGifSlurp(gif.get()) != GIF_OK)
        throw damaged();
    if (gif->ImageCount > 1)
        throw animated();
    const Image image = decode(bytes);
    GraphicsControlBlock control{};
    if (DGifSavedExtensionToGCB(gif.get(), 0, &control) == GIF_OK && control.TransparentColor >= 0)
        pixcmapResetColor(pixGetColormap(image), control.TransparentColor, 255, 255, 255);
    return pictureOf(image, Compression::Lossless);
}

Picture webpPicture(QByteArrayView bytes) {
    const WebPData data{unsignedData(bytes), static_cast<size_t>(bytes.size())};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> chunks(WebPDemux(&data), WebPDemuxDelete);
    WebPBitstreamFeatures features{};
    if (!chunks || WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK)
        throw damaged();
    if (features.has_animation)
        throw animated();
    const auto chunk = [&](const char* name) {
        WebPChunkIterator found{};
        WebPDemuxGetChunk(chunks.get(), name, 1, &found);
        return QByteArrayView(found.chunk.bytes, static_cast<qsizetype>(found.chunk.size));
    };
    Picture picture = pictureOf(decode(bytes), features.format == 1 ? Compression::Lossy : Compression::Lossless);
    picture.presentation = presentationInExif(chunk("EXIF"));
    picture.profile = chunk("ICCP").toByteArray();
    return picture;
}

} // namespace

QString pdfOfPicture(const QString& path) {
    const MappedFile file(path);
    const QByteArrayView bytes = file.bytes();
    int format = IFF_UNKNOWN;
    if (bytes.size() >= 12)
        findFileFormatBuffer(unsignedData(bytes), &format);

    Document document;
    if (format == IFF_TIFF)
        forEachTiffPage(path, [&](const Picture& picture) { addPage(document, picture); });
    else if (format == IFF_JFIF_JPEG)
        addPage(document, jpegPicture(bytes));
    else if (format == IFF_PNG)
        addPage(document, pngPicture(bytes, decode(bytes)));
    else if (format == IFF_GIF)
        addPage(document, gifPicture(path, bytes));
    else if (format == IFF_WEBP)
        addPage(document, webpPicture(bytes));
    else if (format == IFF_BMP || format == IFF_PNM || format == IFF_JP2)
        addPage(document, plainPicture(bytes));
    else
        throw Refusal{QT_TRANSLATE_NOOP(
            "Cause", "it is not a PDF or a picture that can be read; save it as PDF, PNG, JPEG or TIFF")};
    const char* name = "pictures.pdf";
    document.write(name);
    return name;
}

} // namespace intray::ocr
