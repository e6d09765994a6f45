#include "converters/image/codecs.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace intray::converter::image {
namespace {

using namespace std::string_view_literals;

enum Marker : uchar {
    FirstRestart = 0xd0,
    StartOfImage = 0xd8,
    EndOfImage = 0xd9,
    StartOfScan = 0xda,
    Jfif = 0xe0,
    ExifOrXmp = 0xe1,
    Profile = 0xe2,
    Photoshop = 0xed,
    Adobe = 0xee,
    Comment = 0xfe,
};

constexpr qsizetype mostSegmentBytes = 0xffff - 2;
constexpr QByteArrayView jfifMark("JFIF\0"sv), exifMark("Exif\0\0"sv), xmpMark("http://ns.adobe.com/xap/1.0/\0"sv),
    moreXmpMark("http://ns.adobe.com/xmp/extension/\0"sv), profileMark("ICC_PROFILE\0"sv),
    photoshopMark("Photoshop 3.0\0"sv), iptcMark("8BIM\4\4"sv);

struct Segment {
    uchar marker;
    QByteArrayView data;
    QByteArrayView coded = {}; ///< The pixels that follow the header of a scan.
};

/// The position of the next marker that is not part of coded pixels, or else
/// the end.
qsizetype nextMarker(const QByteArray& file, qsizetype at) {
    for (; (at = file.indexOf('\xff', at)) >= 0 && at + 1 < file.size(); ++at)
        if (const uchar code = file[at + 1]; code > 1 && code != 0xff && (code < FirstRestart || code > StartOfImage))
            return at;
    return file.size();
}

std::vector<Segment> segmentsUntil(Marker last, const QByteArray& file) {
    std::vector<Segment> segments;
    for (qsizetype at = nextMarker(file, 0); at + 4 <= file.size() && uchar(file[at + 1]) != last;) {
        const qsizetype length = std::max<qsizetype>(qFromBigEndian<quint16>(file.data() + at + 2), 2);
        const qsizetype end = std::min(at + 2 + length, file.size());
        Segment segment{uchar(file[at + 1]), {file.data() + at + 4, file.data() + end}};
        at = nextMarker(file, end);
        if (segment.marker == StartOfScan)
            segment.coded = {file.data() + end, file.data() + at};
        segments.push_back(segment);
    }
    return segments;
}

QByteArray segment(uchar marker, QByteArrayView mark, QByteArrayView data = {}) {
    return QByteArray("\xff").append(char(marker)) +
           bigEndian<quint16>(2 + mark.size() + data.size()).append(mark).append(data);
}

/// Photoshop's other resources are its settings, a thumbnail, and copies of
/// EXIF and XMP.
QByteArray iptcAmong(const QByteArray& resources) {
    for (qsizetype at = 0; at + 12 <= resources.size();) {
        const qsizetype sizeAt = at + 6 + (uchar(resources[at + 6]) + 2) / 2 * 2;
        if (sizeAt + 4 > resources.size())
            break;
        const qsizetype size = qFromBigEndian<quint32>(resources.data() + sizeAt);
        if (QByteArrayView(resources).sliced(at).startsWith(iptcMark))
            return resources.mid(sizeAt + 4, size);
        at = sizeAt + 4 + size + size % 2;
    }
    return {};
}

/// `prefix` makes what goes before a piece, from its offset.
QByteArray inPieces(Marker marker, const QByteArray& data, const std::function<QByteArray(qsizetype)>& prefix) {
    QByteArray segments;
    const qsizetype step = mostSegmentBytes - prefix(0).size();
    for (qsizetype at = 0; at < data.size(); at += step)
        segments += segment(marker, prefix(at), data.mid(at, step));
    return segments;
}

QByteArray xmpSegments(const QByteArray& xmp) {
    if (xmp.size() <= mostSegmentBytes - xmpMark.size())
        return xmp.isEmpty() ? xmp : segment(ExifOrXmp, xmpMark, xmp);
    const QByteArray digest = QCryptographicHash::hash(xmp, QCryptographicHash::Md5).toHex().toUpper();
    const QByteArray pointer =
        R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)"
        R"(<rdf:Description rdf:about="" xmlns:xmpNote="http://ns.adobe.com/xmp/note/" xmpNote:HasExtendedXMP=")" +
        digest + R"("/></rdf:RDF></x:xmpmeta>)";
    return segment(ExifOrXmp, xmpMark, pointer) + inPieces(ExifOrXmp, xmp, [&](qsizetype at) {
               return moreXmpMark.toByteArray() + digest + bigEndian<quint32>(xmp.size()) + bigEndian<quint32>(at);
           });
}

QByteArray segmentsOf(const Metadata& metadata) {
    QByteArray segments;
    if (const QByteArray exif = metadata.exifBlock(mostSegmentBytes - exifMark.size()); !exif.isEmpty())
        segments += segment(ExifOrXmp, exifMark, exif);
    segments += xmpSegments(metadata.xmp);
    segments += inPieces(Profile, metadata.profile, [&](qsizetype at) {
        const qsizetype step = mostSegmentBytes - profileMark.size() - 2;
        return profileMark.toByteArray() + char(at / step + 1) + char((metadata.profile.size() + step - 1) / step);
    });
    if (const QByteArray& iptc = metadata.iptc; !iptc.isEmpty())
        segments += inPieces(Photoshop,
                             iptcMark.toByteArray() + QByteArray(2, '\0') + bigEndian<quint32>(iptc.size()) + iptc +
                                 QByteArray(iptc.size() % 2, '\0'),
                             [](qsizetype) { return photoshopMark.toByteArray(); });
    for (const QByteArray& comment : metadata.comments)
        segments += inPieces(Comment, comment, [](qsizetype) { return QByteArray(); });
    return segments;
}

} // namespace

Metadata jpegMetadata(const QByteArray& file) {
    Metadata metadata;
    QByteArray resources;
    std::map<uchar, QByteArray> profilePieces;
    QSizeF jfifDpi;
    for (const Segment& found : segmentsUntil(StartOfScan, file)) {
        QByteArray data;
        const auto is = [&](Marker marker, QByteArrayView mark) {
            if (found.marker != marker || !found.data.startsWith(mark))
                return false;
            data = found.data.sliced(mark.size()).toByteArray();
            return true;
        };
        if (is(Jfif, jfifMark) && data.size() >= 7 && (data[2] == 1 || data[2] == 2))
            jfifDpi = QSizeF(qFromBigEndian<quint16>(data.data() + 3), qFromBigEndian<quint16>(data.data() + 5)) *
                      (data[2] == 1 ? 1 : 2.54);
        else if (is(ExifOrXmp, exifMark))
            metadata.setExif(data);
        else if (is(ExifOrXmp, xmpMark) && metadata.xmp.isEmpty())
            metadata.xmp = data;
        else if (is(Profile, profileMark) && !data.isEmpty())
            profilePieces[data[0]] = data.mid(2);
        else if (is(Photoshop, photoshopMark))
            resources += data;
        else if (is(Comment, {}))
            metadata.comments << data;
    }
    for (const auto& [number, piece] : profilePieces)
        metadata.profile += piece;
    metadata.iptc = iptcAmong(resources);
    if (metadata.dpi.isEmpty())
        metadata.dpi = jfifDpi;
    return metadata;
}

QByteArray jpegWith(const QByteArray& file, const Metadata& metadata) {
    QByteArray head = "\xff\xd8", rest;
    for (const auto& [marker, data, coded] : segmentsUntil(EndOfImage, file))
        if (marker == Jfif && data.startsWith(jfifMark))
            head += segment(marker, data);
        else if (marker < Jfif || marker == Adobe)
            rest.append(segment(marker, data)).append(coded);
    return head + segmentsOf(metadata) + rest + "\xff\xd9";
}

} // namespace intray::converter::image
