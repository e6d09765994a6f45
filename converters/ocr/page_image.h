#pragma once

#include "converters/ocr/basics.h"
#include "converters/ocr/page_survey.h"

namespace intray::ocr {

inline const QStringList programsRun{"pdftoppm", "pdftotext", "prlimit"};

struct Page {
    QString file;
    int number = 0;
    View view;
    PageSurvey survey;
};

/// A page in grey, at a resolution that suits reading, which the image carries.
struct PageImage {
    Image image;
    QRectF area; ///< What it shows of the view.
};

/// Throws if the page or one of its pictures is damaged.
PageImage imageOf(const Page& page);

struct RealWord {
    QRectF area; ///< In the view.
    qsizetype letters = 0;
};

/// The text that a viewer already finds on the page.
std::vector<RealWord> realWordsOf(const Page& page);

} // namespace intray::ocr
