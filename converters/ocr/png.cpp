#include "converters/ocr/png.h"

#include <QMap>
#include <QtEndian>

namespace intray::ocr {
namespace {

/// The data of each type of chunk, joined.
QMap<QByteArray, QByteArray> chunksOf(QByteArrayView png) {
    constexpr qsizetype signature = 8, frame = 12;
    QMap<QByteArray, QByteArray> chunks;
    for (QByteArrayView rest = png.sliced(signature); rest.size() >= frame && !chunks.contains("IEND");) {
        const qsizetype size = qFromBigEndian<quint32>(rest.data());
        if (size > rest.size() - frame)
            throw damaged();
        chunks[rest.sliced(4, 4).toByteArray()].append(rest.sliced(8, size));
        rest = rest.sliced(frame + size);
    }
    return chunks;
}

/// The chunk holds a name, a zero, a byte for the method, and zlib's data.
QByteArray profileIn(const QByteArray& chunk) {
    const QByteArray unknownSize(4, '\0');
    return chunk.isEmpty() ? chunk : qUncompress(unknownSize + chunk.mid(chunk.indexOf('\0') + 2));
}

} // namespace

Picture pngPicture(QByteArrayView png, const Image& decoded) {
    const auto chunks = chunksOf(png);
    const QByteArray header = chunks["IHDR"];
    if (header.size() != 13)
        throw damaged();
    if (chunks.contains("acTL"))
        throw animated();
    constexpr int usesPalette = 1, usesColour = 2, usesAlpha = 4;
    const int bits = header[8], type = header[9];
    const bool interlaced = header[12] != 0;

    Picture picture;
    if (interlaced || (type & usesAlpha) || chunks.contains("tRNS")) {
        picture = pictureOf(decoded, Compression::Lossless);
    } else {
        picture = {.pixels = decoded.size(),
                   .channels = type & usesColour ? 3 : 1,
                   .bits = bits,
                   .data = chunks["IDAT"],
                   .palette = type & usesPalette ? chunks["PLTE"] : QByteArray()};
        picture.decoding = QByteArray::fromStdString(
            QString("/Filter /FlateDecode /DecodeParms << /Predictor 15 /Colors %1 /BitsPerComponent %2 /Columns %3 >>")
                .arg(type & usesPalette ? 1 : picture.channels)
                .arg(bits)
                .arg(picture.pixels.width())
                .toStdString());
    }
    picture.profile = profileIn(chunks["iCCP"]);
    picture.presentation = presentationInExif(chunks["eXIf"]);
    if (const QByteArray physical = chunks["pHYs"]; physical.size() == 9 && physical[8] == 1) // Pixels per metre.
        picture.presentation.dpi = QSizeF(std::round(qFromBigEndian<quint32>(physical.data()) * 0.0254),
                                          std::round(qFromBigEndian<quint32>(physical.data() + 4) * 0.0254));
    return picture;
}

} // namespace intray::ocr
