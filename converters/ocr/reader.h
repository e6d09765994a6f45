#pragma once

#include "converters/ocr/basics.h"

#include <QLineF>
#include <QRectF>

namespace tesseract {
class TessBaseAPI;
}

namespace intray::ocr {

struct Word {
    QString text; ///< From left to right, whatever its script.
    QRectF box;
    float confidence = 0; ///< Up to 100.
    bool followsSpace = true;
    bool isVerticalWriting = false;
};

struct Line {
    QLineF baseline;
    double height = 0;
    std::vector<Word> words; ///< Along the baseline.

    /// Where the baseline points, in quarter turns clockwise from the right.
    int direction() const { return -qRound(baseline.angle() / 90) & 3; }
};

/// Tesseract with its languages loaded. It works in one thread, and may be used in forks.
class Reader {
public:
    enum class Layout : std::uint8_t { Page, Block };

    explicit Reader(const QStringList& languages);
    ~Reader();

    const QStringList& languages() const { return languages_; }
    QString dataDirectory() const;
    /// In the image's pixels. No line is empty.
    std::vector<Line> read(const Image& image, Layout layout = Layout::Page);

private:
    QStringList languages_;
    std::unique_ptr<tesseract::TessBaseAPI> api_;
};

} // namespace intray::ocr
