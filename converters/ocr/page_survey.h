#pragma once

#include "converters/ocr/qpdf_headers.h"

#include <QRectF>

namespace intray::ocr {

/// A page as a viewer shows it, cropped and turned, in the page's units from the top left corner.
struct View {
    explicit View(QPDFPageObjectHelper page);

    QRectF area;
    QPDFMatrix toPage, fromPage;
    double unitsPerInch = 72;
};

struct PlacedPicture {
    QPDFObjectHandle stream; ///< Null for one that lies within the page's content.
    QRectF area;             ///< In the view.
    QSizeF pixels;
    bool upright = false;
};

/// What a page draws, found without rendering it.
struct PageSurvey {
    std::vector<PlacedPicture> pictures;
    qint64 visibleText = 0, invisibleText = 0; ///< In bytes.
    qint64 segments = 0;                       ///< Of paths.
    bool drawsOnlyPictures = true;             ///< And clips none of them.
    bool lacksPart = false;                    ///< It names a picture or form that the file does not hold.
};

/// Throws a `QPDFExc` if its content cannot be decoded.
PageSurvey survey(QPDFPageObjectHelper page, const View& view);

} // namespace intray::ocr
