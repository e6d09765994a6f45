#include "converters/ocr/page_image.h"

#include "converters/common/program.h"
#include "converters/ocr/jpeg.h"

#include <QRegularExpression>
#include <cmath>
#include <zlib.h>

namespace intray::ocr {
namespace {

/// A larger page is read at a lower resolution. Tesseract counts coordinates in 16 bits.
constexpr double mostPixelsRead = 100e6, longestSideRead = 32'000;

double areaOf(QSizeF size) {
    return size.width() * size.height();
}

double pixelsPerUnit(const PlacedPicture& picture) {
    const QSizeF pixels = picture.pixels, size = picture.area.size();
    return picture.upright ? std::max(pixels.width() / size.width(), pixels.height() / size.height())
                           : std::sqrt(areaOf(pixels) / areaOf(size));
}

/// Pixels for each unit of the page: the scan's own, unless they are too few to read well or more than is of use.
double readingScale(const Page& page) {
    constexpr double usualPixels = 9e6; // A4 at 300 dpi.
    const QSizeF size = page.view.area.size();
    const double at300Dpi = 300 / page.view.unitsPerInch, atUsualPixels = std::sqrt(usualPixels / areaOf(size));
    double largest = 0, scale = 0;
    for (const PlacedPicture& picture : page.survey.pictures)
        largest = std::max(largest, areaOf(picture.area.size()));
    for (const PlacedPicture& picture : page.survey.pictures)
        if (areaOf(picture.area.size()) > largest / 10)
            scale = std::max(scale, pixelsPerUnit(picture));

    if (scale == 0 || (page.survey.segments > 100 && scale < at300Dpi))
        scale = at300Dpi;
    else if (const double enough = std::max(at300Dpi, atUsualPixels); scale > enough * 1.4)
        scale = enough;
    else if (scale < std::min(at300Dpi, atUsualPixels) * 0.6)
        scale = std::min(at300Dpi, atUsualPixels);
    return std::min(
        {scale, std::sqrt(mostPixelsRead / areaOf(size)), longestSideRead / std::max(size.width(), size.height())});
}

bool hasFilter(QPDFObjectHandle stream, const char* name) {
    if (!stream.isStream())
        return false;
    QPDFObjectHandle filter = stream.getDict().getKey("/Filter");
    return (filter.isArray() && filter.getArrayNItems() == 1 ? filter.getArrayItem(0) : filter).isNameAndEquals(name);
}

/// Some programs write no checksum or a wrong one, so that counts only if the data does not make whole rows either.
bool inflatesWhole(QPDFObjectHandle picture) {
    const auto data = picture.getRawStreamData();
    z_stream stream{.next_in = data->getBuffer(), .avail_in = static_cast<uInt>(data->getSize())};
    int status = inflateInit(&stream);
    for (std::array<Bytef, 64 * 1024> discarded; status == Z_OK; status = inflate(&stream, Z_NO_FLUSH)) {
        stream.next_out = discarded.data();
        stream.avail_out = discarded.size();
    }
    inflateEnd(&stream);
    unsigned long long rows = 0;
    picture.getDict().getKey("/Height").getValueAsUInt(rows);
    return status == Z_STREAM_END || (rows > 0 && stream.total_out > 0 && stream.total_out % rows == 0);
}

Image greyOf(QPDFObjectHandle jpeg, int shrink, const Page& page) {
    const auto data = jpeg.getRawStreamData();
    const auto image = greyOfJpeg({data->getBuffer(), static_cast<qsizetype>(data->getSize())}, shrink);
    if (!image)
        throw damagedPage(page.number);
    return *image;
}

/// Most scanned pages show one JPEG and nothing else, and decoding that takes a fifth of the time of rendering it.
bool isPlainJpeg(const Page& page) {
    if (!page.survey.drawsOnlyPictures || page.survey.pictures.size() != 1)
        return false;
    PlacedPicture picture = page.survey.pictures.front();
    if (!hasFilter(picture.stream, "/DCTDecode") || !picture.upright ||
        !page.view.area.adjusted(-1, -1, 1, 1).contains(picture.area))
        return false;
    QPDFObjectHandle entries = picture.stream.getDict(), space = entries.getKey("/ColorSpace");
    const bool hasProfile = space.isArray() && space.getArrayItem(0).isNameAndEquals("/ICCBased") &&
                            space.getArrayItem(1).isStream() &&
                            space.getArrayItem(1).getDict().getKey("/N").unparse() != "4";
    return (hasProfile || space.isNameAndEquals("/DeviceGray") || space.isNameAndEquals("/DeviceRGB")) &&
           std::ranges::none_of(std::array{"/Decode", "/DecodeParms", "/Mask", "/SMask", "/OC"},
                                [&](const char* key) { return entries.hasKey(key); });
}

PageImage decoded(const Page& page, double scale) {
    const PlacedPicture& picture = page.survey.pictures.front();
    int shrink = 1;
    while (shrink < 8 && pixelsPerUnit(picture) / (shrink * 2) > scale * 0.98)
        shrink *= 2;
    Image image = greyOf(picture.stream, shrink, page);
    const QSize wanted = (picture.area.size() * scale).toSize().expandedTo({1, 1}), difference = wanted - image.size();
    if (std::abs(difference.width()) > wanted.width() / 50 || std::abs(difference.height()) > wanted.height() / 50)
        image = Image(pixScaleGeneral(image, static_cast<float>(wanted.width()) / image.size().width(),
                                      static_cast<float>(wanted.height()) / image.size().height(), 0, 0));
    return {image, picture.area};
}

/// Many times what a sound page takes. Poppler can work for minutes on a damaged picture before it gives up.
qint64 mostCpuSeconds(const Page& page) {
    constexpr double forAnyPage = 15, pixelsASecond = 2e6, segmentsASecond = 2000, mostOfAll = 600;
    double seconds = forAnyPage + static_cast<double>(page.survey.segments) / segmentsASecond;
    for (const PlacedPicture& picture : page.survey.pictures)
        seconds += areaOf(picture.pixels) / pixelsASecond;
    return std::llround(std::clamp(seconds, forAnyPage, mostOfAll));
}

converter::ProgramEnd runPoppler(const QString& program, const Page& page, const QStringList& options) {
    const QString number = QString::number(page.number), limit = QString("--cpu=%1").arg(mostCpuSeconds(page));
    auto end =
        converter::runProgram("prlimit", QStringList{limit, program, "-f", number, "-l", number, "-cropbox"} + options);
    if (!end.succeeded)
        throw Refusal{
            QT_TRANSLATE_NOOP("Cause", "page %1 could not be drawn, so it is probably damaged; scan or copy it again"),
            {number}};
    return end;
}

/// A received fax may have a few bad lines, after which Group 3 finds its place again. Group 4 never does.
bool isGroup4(PlacedPicture picture) {
    return hasFilter(picture.stream, "/CCITTFaxDecode") &&
           QByteArrayView(picture.stream.getDict().getKey("/DecodeParms").unparseResolved()).contains("/K -");
}

PageImage rendered(const Page& page, double scale) {
    // Poppler draws what it can of a damaged picture and ends well, often without a complaint.
    for (const PlacedPicture& picture : page.survey.pictures)
        if (hasFilter(picture.stream, "/DCTDecode"))
            greyOf(picture.stream, 8, page);
        else if (hasFilter(picture.stream, "/FlateDecode") && !inflatesWhole(picture.stream))
            throw damagedPage(page.number);
    // At exactly a scan's resolution it would stretch the scan by one pixel, and so blur it.
    scale -= 0.1 / std::max(page.view.area.width(), page.view.area.height());
    const auto end = runPoppler("pdftoppm", page,
                                {"-gray", "-hide-annotations", "-r", QString::number(scale * 72, 'f', 6), page.file});
    static const QRegularExpression loss("Error.*(flate|LZW|JBIG2|JPX|JPEG2000|Bad image)|Out of memory|Bogus",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression header(R"(^P5\s(\d+)\s(\d+)\s255\s)");
    const auto match = header.match(QString::fromLatin1(end.output.left(32)));
    const qsizetype width = match.captured(1).toInt(), height = match.captured(2).toInt();
    if (!match.hasMatch() || end.output.size() != match.capturedLength() + width * height ||
        loss.match(QString::fromLatin1(end.errors)).hasMatch() ||
        (end.errors.contains("CCITTFax") && std::ranges::any_of(page.survey.pictures, isGroup4)))
        throw damagedPage(page.number);
    Image image(pixCreateNoInit(static_cast<int>(width), static_cast<int>(height), 8));
    for (int y = 0; y < height; ++y)
        image.setRow(y, end.output.constData() + match.capturedLength() + y * width);
    return {image, QRectF({}, QSizeF(image.size()) / scale)};
}

} // namespace

PageImage imageOf(const Page& page) {
    const double scale = readingScale(page);
    PageImage made = isPlainJpeg(page) ? decoded(page, scale) : rendered(page, scale);
    const int dpi = std::clamp(qRound(scale * page.view.unitsPerInch), 70, 2400); // What Tesseract believes.
    pixSetResolution(made.image, dpi, dpi);
    return made;
}

std::vector<RealWord> realWordsOf(const Page& page) {
    static const QRegularExpression word(R"re(<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">([^<]+)<)re");
    const QString listing = QString::fromUtf8(runPoppler("pdftotext", page, {"-bbox", page.file, "-"}).output);
    std::vector<RealWord> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(listing)) {
        const auto corner = [&](int x) {
            return QPointF(match.captured(x).toDouble(), match.captured(x + 1).toDouble());
        };
        words.push_back({QRectF(corner(1), corner(3)).normalized(), match.capturedLength(5)});
    }
    return words;
}

} // namespace intray::ocr
