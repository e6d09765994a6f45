#include "converters/video/picture.h"

#include "converters/common/refusal.h"

#include <QRegularExpression>
#include <QSize>

namespace intray::converter {
namespace {

struct Colour {
    QString matrix, primaries, transfer;

    bool isHdr() const { return transfer == u"smpte2084" || transfer == u"arib-std-b67"; }
};

bool isRgb(const Stream& video) {
    return video["pix_fmt"].contains(QRegularExpression("rgb|bgr|gbr|pal8"));
}

/// Where the stream does not say, this is what players take a picture of its size for.
Colour colourOf(const Stream& video) {
    const int height = video["height"].toInt();
    const bool isHd = video["width"].toInt() >= 1280 || height > 576 || isRgb(video);
    const auto said = [&](const char* fact, const char* known, const QString& otherwise) {
        return QString(known).split(' ').contains(video[fact]) ? video[fact] : otherwise;
    };
    Colour colour;
    colour.transfer = said("color_transfer",
                           "bt709 bt470m bt470bg smpte170m smpte240m linear iec61966-2-1 iec61966-2-4 bt2020-10 "
                           "bt2020-12 smpte2084 arib-std-b67",
                           "bt709");
    colour.matrix = said("color_space", "bt709 fcc bt470bg smpte170m smpte240m ycgco bt2020nc bt2020c",
                         colour.isHdr() ? "bt2020nc"
                         : isHd         ? "bt709"
                                        : "smpte170m");
    colour.primaries = said("color_primaries", "bt709 bt470m bt470bg smpte170m smpte240m film bt2020 smpte431 smpte432",
                            colour.matrix.startsWith(u"bt2020") ? "bt2020" : "bt709");
    return colour;
}

QString tags(const Colour& colour) {
    return QString("setparams=range=tv:colorspace=%1:color_primaries=%2:color_trc=%3")
        .arg(colour.matrix, colour.primaries, colour.transfer);
}

int even(double side) {
    return std::max(2, static_cast<int>(side / 2) * 2);
}

} // namespace

QStringList pictureFilters(const Source& source, const Stream& video, int mostHeight) {
    if (video["dv_profile"] == u"5") // Only Dolby's own decoder knows its colours.
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "its colours are in a form of Dolby Vision that cannot be read; "
                                                 "export it again as HDR10 or SDR")};
    QStringList filters;
    QSize size(video["width"].toInt(), video["height"].toInt());
    if (std::abs(video["rotation"].toInt()) % 180 == 90)
        size.transpose();
    // A broadcast may turn interlaced at any frame.
    if ((video["field_order"] != u"progressive" || source.isMpegStream()) && video["pix_fmt"].startsWith(u"yuv") &&
        std::min(size.width(), size.height()) >= 8)
        filters << "bwdif=mode=send_frame:deint=interlaced";

    const bool shrinks = mostHeight > 0 && size.height() > mostHeight;
    if (shrinks) {
        size = {even(1.0 * size.width() * even(mostHeight) / size.height() + 1), even(mostHeight)};
    } else if (const QSize evenSize(even(size.width()), even(size.height())); evenSize != size) {
        // Scaling by one pixel would blur all the others.
        filters << "crop=max(1\\,iw-mod(iw\\,2)):max(1\\,ih-mod(ih\\,2)):0:0:exact=1";
        size = evenSize;
    }
    if (qint64{size.width()} * size.height() > mostPixels)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "its picture is larger than 8K; set the option max_height")};

    Colour colour = colourOf(video);
    const bool isFull = video["color_range"] == u"pc" || video["pix_fmt"].startsWith(u"yuvj");
    QString scale = QString("scale=%1:%2:out_range=tv").arg(size.width()).arg(size.height());
    if (isRgb(video)) {
        scale += ":out_color_matrix=bt709";
        colour.matrix = "bt709";
    } else if (isFull) {
        scale += ":in_range=pc";
    }
    filters << scale;
    const double pixelShape = ratio(video["sample_aspect_ratio"]);
    if (pixelShape == 0 || pixelShape == 1)
        filters << "setsar=1";

    if (colour.isHdr() || colour.primaries == u"bt2020") {
        filters << "format=yuv420p10le" << tags(colour);
        // White is 203 cd/m² in HDR (ITU-R BT.2408). The curve leaves dark and middle tones alone.
        if (colour.isHdr())
            filters << "zscale=transfer=linear:primaries=bt709:npl=203"
                    << "format=gbrpf32le"
                    << "tonemap=mobius:desat=0:peak=4.93";
        filters << "zscale=transfer=bt709:primaries=bt709:matrix=bt709:range=tv";
        colour = {"bt709", "bt709", "bt709"};
    }
    return filters << "format=yuv420p" << tags(colour);
}

bool hasSteadyRate(const Stream& video) {
    std::vector<double> times = video.times;
    std::ranges::sort(times);
    const double rate = ratio(video["r_frame_rate"]);
    for (size_t i = 1; i < times.size(); ++i)
        if (std::abs((times[i] - times[0]) * rate - static_cast<double>(i)) > 0.25)
            return false;
    return rate > 0;
}

} // namespace intray::converter
