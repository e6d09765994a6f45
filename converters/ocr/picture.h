#pragma once

#include "converters/ocr/basics.h"

#include <QSizeF>

namespace intray::ocr {

/// How a picture is meant to be shown.
struct Presentation {
    QSizeF dpi = {};     ///< Empty if the file does not say.
    int orientation = 1; ///< As TIFF and EXIF number them.
};

/// A picture in a form that a PDF can hold.
struct Picture {
    QSize pixels;
    int channels = 1; ///< Of the palette's colours, if there is one.
    int bits = 8;
    QByteArray data = {};
    QByteArray decoding = {}; ///< Entries of the stream's dictionary, such as "/Filter /DCTDecode".
    QByteArray palette = {};
    QByteArray profile = {};
    Presentation presentation = {};
};

/// What the EXIF block says, which begins with its TIFF header.
Presentation presentationInExif(QByteArrayView exif);

/// Compresses it, with white behind what is transparent. Only what was lossy before should be so again.
enum class Compression : std::uint8_t { Lossless, Lossy };
Picture pictureOf(Image image, Compression compression);

} // namespace intray::ocr
