#include "converters/ocr/page_reading.h"

#include "converters/ocr/best_reading.h"
#include "converters/ocr/text_layer.h"

namespace intray::ocr {
namespace {

/// Parts of a page that pictures cover: less than the first is a logo, and more than the second a scan.
constexpr double leastShareRead = 0.03, shareOfAScan = 0.6;
/// More invisible text than this comes from an earlier reading.
constexpr qint64 mostBytesOfAHiddenMark = 24;
/// More real text than this over the pictures is no stamp, header or footer, but the page's own on a background.
constexpr qsizetype mostLettersOfAStamp = 1000;
/// A page may have had its letters turned into outlines if it has this many more segments than letters.
constexpr qint64 segmentsOfOutlinedText = 5000, segmentsPerRealLetter = 50;

double pictureShare(const Page& page) {
    double covered = 0;
    for (const PlacedPicture& picture : page.survey.pictures) {
        const QRectF shown = picture.area & page.view.area;
        covered += shown.width() * shown.height();
    }
    return covered / (page.view.area.width() * page.view.area.height());
}

qsizetype lettersOnPictures(const Page& page, const std::vector<RealWord>& words) {
    qsizetype letters = 0;
    for (const RealWord& word : words)
        if (std::ranges::any_of(page.survey.pictures, [&](const PlacedPicture& picture) {
                return picture.area.contains(word.area.center());
            }))
            letters += word.letters;
    return letters;
}

QPDFMatrix pixelsToView(const PageImage& shown) {
    const QSize pixels = shown.image.size();
    return {shown.area.width() / pixels.width(),
            0,
            0,
            shown.area.height() / pixels.height(),
            shown.area.x(),
            shown.area.y()};
}

QRectF inPixels(const QRectF& area, const PageImage& shown) {
    const QPDFMatrix m = pixelsToView(shown);
    return {(area.x() - m.e) / m.a, (area.y() - m.f) / m.d, area.width() / m.a, area.height() / m.d};
}

Image picturesAlone(const Page& page, const PageImage& shown) {
    Image white(pixCreateTemplate(shown.image));
    pixSetAll(white);
    for (const PlacedPicture& picture : page.survey.pictures) {
        const QRect part = inPixels(picture.area & page.view.area, shown).toAlignedRect();
        pixRasterop(white, part.x(), part.y(), part.width(), part.height(), PIX_SRC, shown.image, part.x(), part.y());
    }
    return white;
}

/// Leaves out what the page has as text. A watermark lies over many words, but is far larger than they are.
void dropKnownWords(std::vector<Line>& lines, const std::vector<RealWord>& known, const PageImage& shown) {
    std::vector<QRectF> boxes;
    for (const RealWord& word : known)
        boxes.push_back(inPixels(word.area, shown));
    for (Line& line : lines)
        std::erase_if(line.words, [&](const Word& word) {
            double covered = 0;
            for (const QRectF& box : boxes)
                if (const QRectF both = box & word.box; std::min(box.width(), box.height()) < 2.5 * line.height)
                    covered += both.width() * both.height();
            return covered > word.box.width() * word.box.height() / 3;
        });
    std::erase_if(lines, [](const Line& line) { return line.words.empty(); });
}

/// What is left beside real text is often the grain of a photo.
void dropUnsureLines(std::vector<Line>& lines) {
    std::erase_if(lines, [](const Line& line) {
        return std::ranges::none_of(
            line.words, [](const Word& word) { return word.confidence >= sureConfidence && word.text.size() > 1; });
    });
}

Page surveyed(Document& document, int number) try {
    const View view(document.page(number));
    Page page{document.path(), number, view, survey(document.page(number), view)};
    if (page.survey.lacksPart || document.hasLostData())
        throw damagedPage(number);
    return page;
} catch (const QPDFExc&) {
    throw damagedPage(number);
}

} // namespace

QString layerFile(int page) {
    return QString("layer-%1").arg(page);
}

PageOutcome readPage(Document& document, int number, Reader& reader, const ReadingRules& rules) {
    const Page page = surveyed(document, number);
    const PageSurvey& drawn = page.survey;
    const qint64 text = drawn.visibleText + drawn.invisibleText;
    if (page.view.area.isEmpty() || (drawn.pictures.empty() && drawn.segments == 0))
        return {.hadText = text > 0};

    const double share = pictureShare(page);
    const bool hasOutlines = !rules.scansOnly && drawn.segments > segmentsOfOutlinedText + segmentsPerRealLetter * text;
    const bool hasPictures = share >= (rules.scansOnly ? shareOfAScan : leastShareRead);
    if (drawn.invisibleText > mostBytesOfAHiddenMark || (text > 0 && !hasPictures && !hasOutlines))
        return {.hadText = true};
    const std::vector<RealWord> known = text > 0 ? realWordsOf(page) : std::vector<RealWord>();
    if (lettersOnPictures(page, known) > mostLettersOfAStamp)
        return {.hadText = true};

    const PageImage shown = imageOf(page);
    Reading reading = bestReading(reader, known.empty() || hasOutlines ? shown.image : picturesAlone(page, shown));
    if (known.empty()) {
        dropGibberish(reading);
    } else {
        dropKnownWords(reading.lines, known, shown);
        dropUnsureLines(reading.lines);
    }
    const bool isScan = known.empty() || share >= shareOfAScan;
    if (!reading.lines.empty()) {
        QPDFMatrix toPage = page.view.toPage;
        toPage.concat(pixelsToView(shown));
        writeFile(layerFile(number), textLayer(reading.lines, toPage));
    }
    return {.hadText = !isScan,
            .hasLayer = !reading.lines.empty(),
            .hasUnreadWriting = reading.hasUnreadWriting,
            .turns = rules.rotate && isScan ? reading.turns : 0};
}

} // namespace intray::ocr
