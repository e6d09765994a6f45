#pragma once

#include "converters/ocr/qpdf_headers.h"
#include "converters/ocr/reader.h"

namespace intray::ocr {

/// Page content that writes the lines invisibly. `toPage` takes their pixels to the page's units.
QByteArray textLayer(const std::vector<Line>& lines, const QPDFMatrix& toPage);

/// The font of such content: its codes are UTF-16, and each has the same empty glyph, from Tesseract's data.
QPDFObjectHandle addInvisibleFont(QPDF& pdf, const QString& dataDirectory);

/// Puts a layer before the page's own content, where no state that the content leaves behind can move it.
void layUnder(QPDFPageObjectHelper page, const QPDFObjectHandle& layer, const QPDFObjectHandle& font);

} // namespace intray::ocr
