#include "converters/ocr/text_layer.h"

#include <QDir>
#include <QtEndian>
#include <cassert>

namespace intray::ocr {
namespace {

using Object = QPDFObjectHandle;

constexpr const char* fontName = "/IntrayInvisible";
/// Of the glyph, as a part of the font's size.
constexpr double glyphWidth = 0.5;

/// Whether it belongs to Chinese or Japanese, which put no spaces between words.
bool isUnspaced(QChar c) {
    const char16_t code = c.unicode();
    return c.script() == QChar::Script_Han || (code >= 0x3000 && code <= 0x312f) || (code >= 0xff01 && code <= 0xff9f);
}

/// Text with no space in it, and where it lies along its line.
struct Run {
    QString text;
    double from = 0, to = 0;
};

/// Tesseract cuts Chinese and Japanese into words of a character or two. A viewer would put a space in each gap.
std::vector<Run> runsOf(const Line& line, QPointF along) {
    std::vector<Run> runs;
    for (const Word& word : line.words) {
        const auto [from, to] = std::minmax(
            {QPointF::dotProduct(word.box.topLeft(), along), QPointF::dotProduct(word.box.bottomRight(), along)});
        if (!runs.empty()) {
            Run& last = runs.back();
            const double gap = (from - last.to) / line.height;
            const bool unspaced = isUnspaced(last.text.back()) && isUnspaced(word.text.front());
            // A wider gap parts the cells of a table, unless it follows one character of a spread-out heading.
            if ((!word.followsSpace && gap < 2) || (unspaced && gap < (word.text.size() == 1 ? 2 : 1))) {
                last.text += word.text;
                last.to = std::max(last.to, to);
                continue;
            }
            last.to = std::min(last.to, std::max(from - line.height / 5, (last.from + from) / 2));
        }
        runs.push_back({word.text, from, to});
    }
    return runs;
}

QByteArray number(double value) {
    return QByteArray::number(value, 'f', 2);
}

/// Writes the text so that each of its characters takes `advance`.
QByteArray show(QStringView text, double advance, double size) {
    QByteArray codes(text.size() * 2, Qt::Uninitialized);
    qToBigEndian<char16_t>(text.utf16(), text.size(), codes.data());
    return number(100 * advance / (size * glyphWidth)) + " Tz <" + codes.toHex() + "> Tj ";
}

QByteArray show(const Run& run, double size) {
    const auto wide = std::ranges::count_if(run.text, isUnspaced);
    const double narrowAdvance = std::max(run.to - run.from, 1.0) / static_cast<double>(run.text.size() + wide);
    QByteArray content;
    for (auto start = run.text.begin(); start != run.text.end();) {
        const bool isWide = isUnspaced(*start);
        const auto end = std::find_if(start, run.text.end(), [&](QChar c) { return isUnspaced(c) != isWide; });
        content += show({start, end}, narrowAdvance * (isWide ? 2 : 1), size);
        start = end;
    }
    return content;
}

QByteArray show(const Line& line) {
    assert(!line.words.empty() && line.height > 0);
    const QPointF along = std::array<QPointF, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}[line.direction()];
    const QPointF up(along.y(), -along.x());
    const QPointF middle = line.baseline.center(), span = line.baseline.p2() - line.baseline.p1();
    const double size = line.height, rise = QPointF::dotProduct(span, up);
    // Viewers break a line that climbs by half its height, so one that is only a little askew is laid flatter.
    const double laidRise = std::abs(rise) < 1.4 * size ? std::clamp(rise, -0.4 * size, 0.4 * size) : rise;
    const double slope = laidRise / std::max(QPointF::dotProduct(span, along), 1.0);

    QByteArray content = fontName + (" " + number(size)) + " Tf\n";
    const std::vector<Run> runs = runsOf(line, along);
    for (const Run& run : runs) {
        const double fromMiddle = (run.from + run.to) / 2 - QPointF::dotProduct(middle, along);
        const QPointF start = along * run.from + up * (QPointF::dotProduct(middle, up) + slope * fromMiddle);
        content += QPDFMatrix(along.x(), along.y(), up.x(), up.y(), start.x(), start.y()).unparse().c_str();
        content += " Tm " + show(run, size) + show(u" ", size / 5, size) + '\n';
    }
    return content;
}

std::string identityToUnicode() {
    QString map = "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                  "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                  "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                  "1 begincodespacerange <0000> <ffff> endcodespacerange\n";
    for (int high = 0; high < 256; ++high) // A range may run only through its last byte.
        map += QString::asprintf("1 beginbfrange <%02x00> <%02xff> <%02x00> endbfrange\n", high, high, high);
    return (map + "endcmap CMapName currentdict /CMap defineresource pop end end\n").toStdString();
}

} // namespace

QByteArray textLayer(const std::vector<Line>& lines, const QPDFMatrix& toPage) {
    QByteArray content = "q " + QByteArray::fromStdString(toPage.unparse()) + " cm BT 3 Tr\n";
    for (const Line& line : lines)
        content += show(line);
    return content + "ET Q\n";
}

Object addInvisibleFont(QPDF& pdf, const QString& dataDirectory) {
    const MappedFile file(QDir(dataDirectory).filePath("pdf.ttf"));
    Object program = pdf.newStream(file.bytes().toByteArray().toStdString());
    program.getDict().replaceKey("/Length1", Object::newInteger(file.bytes().size()));
    Object descriptor =
        Object::parse("<< /Type /FontDescriptor /FontName /GlyphLessFont /Flags 5 /ItalicAngle 0 /StemV 80"
                      " /FontBBox [0 -200 500 800] /Ascent 800 /Descent -200 /CapHeight 800 >>");
    descriptor.replaceKey("/FontFile2", program);
    Object glyphs = Object::parse("<< /Type /Font /Subtype /CIDFontType2 /BaseFont /GlyphLessFont /DW 500"
                                  " /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> >>");
    glyphs.replaceKey("/FontDescriptor", pdf.makeIndirectObject(descriptor));
    glyphs.replaceKey("/CIDToGIDMap", pdf.newStream(QByteArray("\0\1", 2).repeated(0x10000).toStdString()));
    Object font = Object::parse("<< /Type /Font /Subtype /Type0 /BaseFont /GlyphLessFont /Encoding /Identity-H >>");
    font.replaceKey("/DescendantFonts", Object::newArray({pdf.makeIndirectObject(glyphs)}));
    font.replaceKey("/ToUnicode", pdf.newStream(identityToUnicode()));
    return pdf.makeIndirectObject(font);
}

void layUnder(QPDFPageObjectHelper page, const Object& layer, const Object& font) {
    // Resources may be shared with other pages, which one more font does not harm.
    Object resources = page.getAttribute("/Resources", false);
    if (!resources.isDictionary())
        resources = page.getObjectHandle().replaceKeyAndGetNew("/Resources", Object::newDictionary());
    if (!resources.getKey("/Font").isDictionary())
        resources.replaceKey("/Font", Object::newDictionary());
    resources.getKey("/Font").replaceKey(fontName, font);
    page.addPageContents(layer, true);
}

} // namespace intray::ocr
