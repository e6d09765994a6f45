#include "converters/ocr/best_reading.h"

#include <span>

namespace intray::ocr {
namespace {

bool isLetterOrFigure(QChar c) {
    return c.isLetterOrNumber();
}

bool isLetter(QChar c) {
    return c.isLetter();
}

bool isLatin(QChar c) {
    return c.script() == QChar::Script_Latin;
}

qsizetype count(std::span<const Line> lines, bool (*isCounted)(QChar), float leastConfidence = 0) {
    qsizetype found = 0;
    for (const Line& line : lines)
        for (const Word& word : line.words)
            if (word.confidence >= leastConfidence)
                found += std::ranges::count_if(word.text, isCounted);
    return found;
}

/// How many letters were read with confidence, by the turns that would set them upright.
using Votes = std::array<qsizetype, 4>;

Votes votesOf(const std::vector<Line>& lines) {
    Votes votes{};
    for (const Line& line : lines)
        for (const Word& word : line.words)
            if (word.confidence >= sureConfidence)
                votes[(word.isVerticalWriting - line.direction()) & 3] +=
                    std::ranges::count_if(word.text, isLetterOrFigure);
    return votes;
}

qsizetype sureLetters(const std::vector<Line>& lines) {
    return count(lines, isLetterOrFigure, sureConfidence);
}

/// A page stays as it is unless much speaks for turning it.
int winner(const Votes& votes) {
    constexpr qsizetype leastLead = 5;
    const auto most = std::ranges::max_element(votes);
    return *most >= votes[0] * 3 / 2 + leastLead ? static_cast<int>(most - votes.begin()) : 0;
}

bool isGood(const std::vector<Line>& lines) {
    constexpr double leastSureShare = 0.7;
    constexpr qsizetype leastLetters = 20;
    const qsizetype letters = count(lines, isLetterOrFigure);
    return letters >= leastLetters && sureLetters(lines) >= leastSureShare * letters;
}

std::vector<Line> readTurned(Reader& reader, const Image& image, int turns,
                             Reader::Layout layout = Reader::Layout::Page) {
    std::vector<Line> lines = reader.read(turns == 0 ? image : Image(pixRotateOrth(image, turns)), layout);
    const QSize size = image.size();
    const auto back = [&](QPointF p) {
        return std::array<QPointF, 4>{p,
                                      {p.y(), size.height() - p.x()},
                                      {size.width() - p.x(), size.height() - p.y()},
                                      {size.width() - p.y(), p.x()}}[turns];
    };
    for (Line& line : lines) {
        line.baseline = {back(line.baseline.p1()), back(line.baseline.p2())};
        for (Word& word : line.words)
            word.box = QRectF(back(word.box.topLeft()), back(word.box.bottomRight())).normalized();
    }
    return lines;
}

/// The patches of ink that are of a letter's size.
std::vector<QRect> marksOf(const Image& image) {
    const int dpi = pixGetXRes(image);
    const std::unique_ptr<Boxa, void (*)(Boxa*)> boxes(pixConnCompBB(Image(pixThresholdToBinary(image, 170)), 8),
                                                       [](Boxa* owned) { boxaDestroy(&owned); });
    std::vector<QRect> marks;
    for (int i = 0; i < boxaGetCount(boxes.get()); ++i) {
        int x = 0, y = 0, width = 0, height = 0;
        boxaGetBoxGeometry(boxes.get(), i, &x, &y, &width, &height);
        if (const int size = std::max(width, height); size >= dpi / 25 && size <= dpi && std::min(width, height) > 1)
            marks.emplace_back(x, y, width, height);
    }
    return marks;
}

/// The square of some lines' height that has the most marks.
Image sampleOf(const Image& image, std::vector<QRect> marks) {
    constexpr int lettersAcross = 24, placesTried = 200;
    const auto sizeOf = [](const QRect& mark) { return std::max(mark.width(), mark.height()); };
    std::ranges::sort(marks, {}, sizeOf);
    const int side = lettersAcross * sizeOf(marks[marks.size() * 3 / 4]);
    QRect best;
    qsizetype most = 0;
    for (size_t i = 0; i < marks.size(); i += marks.size() / placesTried + 1) {
        QRect square(0, 0, side, side);
        square.moveCenter(marks[i].center());
        const auto count = std::ranges::count_if(marks, [&](const QRect& mark) { return square.contains(mark); });
        if (count > most)
            std::tie(best, most) = std::pair(square, count);
    }
    Box box{best.x(), best.y(), side, side, 1};
    return Image(pixClipRectangle(image, &box, nullptr));
}

/// Tesseract's own detector knows few scripts and needs a full page. Reading a small part each way costs no more.
int likeliestTurns(Reader& reader, const Image& sample) {
    Votes votes{};
    for (int turns = 0; turns < 4; ++turns) {
        const Votes found = votesOf(readTurned(reader, sample, turns));
        std::ranges::transform(votes, found, votes.begin(), [](qsizetype a, qsizetype b) { return std::max(a, b); });
    }
    return winner(votes);
}

Image evenlyLit(const Image& image) {
    Pix* even = pixBackgroundNormSimple(image, nullptr, nullptr); // It gives up on a picture that has no light part.
    return even ? Image(even) : image;
}

/// The part of it that Tesseract's one threshold for the whole image takes for ink.
float darkShare(const Image& image) {
    Pix* dark = nullptr;
    pixOtsuAdaptiveThreshold(image, 10'000, 10'000, 0, 0, 0, nullptr, &dark);
    float share = 0;
    pixForegroundFraction(Image(dark), &share);
    return share;
}

/// Whether a shadow or a tint would pass for ink, and so hide the writing in it.
bool isShaded(const Image& image) {
    constexpr int sideLookedAt = 400;
    constexpr float leastShade = 0.08F;
    const int shortSide = std::min(image.size().width(), image.size().height());
    if (shortSide < sideLookedAt)
        return false;
    const Image small(pixScaleByIntSampling(image, shortSide / sideLookedAt));
    const float dark = darkShare(small);
    return dark > leastShade && dark - darkShare(evenlyLit(small)) > leastShade;
}

} // namespace

Reading bestReading(Reader& reader, const Image& given) {
    constexpr size_t marksOfAParagraph = 100;
    Image image = given;
    std::vector<Line> lines = reader.read(image);
    const auto keepIfBetter = [&](std::vector<Line> other) {
        const bool better = sureLetters(other) > sureLetters(lines);
        if (better)
            lines = std::move(other);
        return better;
    };
    if (isShaded(given)) {
        image = evenlyLit(given);
        keepIfBetter(reader.read(image));
    }
    if (isGood(lines))
        return {lines, winner(votesOf(lines))};

    const std::vector<QRect> marks = marksOf(image);
    if (!marks.empty()) {
        if (const int turns = likeliestTurns(reader, sampleOf(image, marks)); turns != 0)
            keepIfBetter(readTurned(reader, image, turns));
        if (lines.empty()) // The search for columns overlooks a lone word or number.
            keepIfBetter(reader.read(image, Reader::Layout::Block));
    }
    return {lines, winner(votesOf(lines)), lines.empty() && marks.size() >= marksOfAParagraph};
}

void dropGibberish(Reading& reading) {
    // Other scripts give up to 13% sure letters, and a poor scan that is still of use 29%.
    constexpr double leastSureShare = 0.2;
    constexpr qsizetype lettersOfASentence = 20;
    // Figures are left out, since they are the same in most scripts.
    const qsizetype all = count(reading.lines, isLetter);
    if (all < lettersOfASentence || 2 * count(reading.lines, isLatin) < all ||
        count(reading.lines, isLetter, sureConfidence) >= leastSureShare * all)
        return;
    std::erase_if(reading.lines, [](const Line& line) {
        return 2 * count({&line, 1}, isLetter, sureConfidence) < count({&line, 1}, isLetter);
    });
    reading.hasUnreadWriting = count(reading.lines, isLetter, sureConfidence) < lettersOfASentence;
    if (reading.hasUnreadWriting)
        reading.turns = 0;
}

} // namespace intray::ocr
