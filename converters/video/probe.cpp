#include "converters/video/probe.h"

#include "converters/common/program.h"
#include "converters/video/failures.h"

#include <QFile>
#include <QRegularExpression>
#include <QtEndian>

namespace intray::converter {
namespace {

constexpr size_t mostStreams = 1000; // As in ffmpeg.

/// Gathers the lines of ffprobe's flat format, such as `streams.stream.0.width=640`.
class Report {
public:
    void take(const QByteArray& line);
    Source source;

private:
    Stream& stream(size_t index);
    void takePacketField(QByteArrayView name, QByteArrayView value);

    size_t index_ = 0;
    std::optional<double> time_;
    double duration_ = 0;
};

void Report::take(const QByteArray& line) {
    const qsizetype equals = line.indexOf('=');
    if (equals < 0)
        return;
    const QByteArrayView key(line.constData(), equals);
    QByteArrayView value = QByteArrayView(line).sliced(equals + 1).trimmed();
    if (value.size() > 1 && value.startsWith('"'))
        value = value.sliced(1, value.size() - 2);
    if (key.startsWith("packets."))
        return takePacketField(key.sliced(key.lastIndexOf('.') + 1), value);
    if (value == "N/A" || value == "unknown")
        return;

    const QString name = QString::fromUtf8(key);
    if (name.startsWith(u"format."))
        source.facts[name.section('.', 1)] = QString::fromUtf8(value);
    if (name.startsWith(u"streams.")) {
        const QString fact = name.contains(u".side_data_list.") ? name.section('.', -1) : name.section('.', 3);
        stream(name.section('.', 2, 2).toUInt()).facts[fact] = QString::fromUtf8(value);
    }
}

Stream& Report::stream(size_t index) {
    while (source.streams.size() <= std::min(index, mostStreams))
        source.streams.push_back({.index = static_cast<int>(source.streams.size())});
    return source.streams.at(index);
}

/// A packet's fields come in this order.
void Report::takePacketField(QByteArrayView name, QByteArrayView value) {
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (name == "stream_index") {
        index_ = value.toUInt();
        time_.reset();
    } else if ((name == "pts_time" || name == "dts_time") && isNumber && !time_) {
        time_ = number;
    } else if (name == "duration_time") {
        duration_ = number;
    } else if (name == "side_data_type" && value == "Encryption info") {
        throw unreadablePicture(); // A decoder may make noise of it, and not complain.
    } else if (name == "flags") {
        Stream& of = stream(index_);
        ++of.packets;
        of.hasKeyFrame |= value.contains('K');
        if (time_)
            of.end = std::max(of.end, *time_ + duration_);
        if (time_ && of.hasKeyFrame && !value.contains('D')) // D: left out by an edit.
            of.times.push_back(*time_);
    }
}

bool says(const QByteArray& errors, const char* pattern) {
    return QString::fromUtf8(errors).contains(QRegularExpression(pattern));
}

/// The size that a WMV's header gives it. ffprobe keeps quiet about one that is shorter.
qint64 statedAsfSize(const QString& path) {
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(1 << 20) : QByteArray();
    const qsizetype at = head.indexOf(QByteArray::fromHex("a1dcab8c47a9cf118ee400c00c205365"));
    constexpr qsizetype sizeAt = 40, flagsAt = 88, isBroadcast = 1;
    if (at < 0 || at + flagsAt >= head.size() || (head[at + flagsAt] & isBroadcast))
        return 0;
    return qFromLittleEndian<qint64>(head.constData() + at + sizeAt);
}

/// A download that has stopped leaves zeros where its space was reserved. Formats with no index do not show that.
bool endsInZeros(const QString& path) {
    constexpr qint64 size = 64 * 1024;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.size() > size && file.seek(file.size() - size) &&
           file.read(size).count('\0') == size;
}

/// Whether the packets end well before the time that the header gives.
bool endsEarly(const Source& source) {
    const QString format = source.facts["format_name"];
    double end = 0;
    for (const Stream& stream : source.streams) {
        end = std::max(end, stream.end);
        const qint64 listed = stream["nb_frames"].toLongLong();
        if (stream["codec_type"] != u"video" || stream["disposition.attached_pic"] == u"1" || stream.packets >= listed)
            continue;
        // An AVI that was written to a pipe has a huge count in place of none.
        constexpr qint64 placeholder = 1 << 30;
        const double stated = format == u"avi" && listed < placeholder ? double(listed) * ratio(stream["time_base"])
                              : format.startsWith(u"mov")              ? stream["duration"].toDouble()
                                                                       : 0;
        if (stream.packets > 0 && stream.end < stated - 1)
            return true;
    }
    const double stated = source.facts["duration"].toDouble();
    return (format == u"flv" || format.startsWith(u"matroska") || format == u"mxf") && end < stated * 0.95 - 2;
}

} // namespace

double Source::lengthOf(const Stream& stream) const {
    if (stream.times.empty())
        return 0;
    if (!isMpegStream())
        return std::ranges::max(stream.times) - stream.times.front();
    constexpr double longestStep = 1;
    double length = 0;
    for (size_t i = 1; i < stream.times.size(); ++i)
        if (const double step = stream.times[i] - stream.times[i - 1]; std::abs(step) < longestStep)
            length += step;
    return std::max(length, 0.0);
}

QStringList inputArguments(const QString& path) {
    // A playlist could name any other file. In an MPEG stream a track may first appear minutes from the start.
    return QString("-protocol_whitelist file -format_whitelist mov,matroska,avi,asf,flv,mpeg,mpegts,mpegvideo,dv,"
                   "mxf -probesize 200M -analyzeduration 300M -i")
               .split(' ')
           << "file:" + path;
}

Source probe(const QString& path) {
    Report report;
    const ProgramEnd end =
        runProgram("ffprobe",
                   QString("-loglevel warning -threads 1 -of flat -show_streams -show_format -show_entries "
                           "packet=stream_index,pts_time,dts_time,duration_time,flags:"
                           "packet_side_data=side_data_type")
                           .split(' ') +
                       inputArguments(path),
                   {.onLine = [&](const QByteArray& line) { report.take(line); }});
    const Source& source = report.source;
    if (says(end.errors, "Skipped opening external track"))
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it only refers to other files; export it as a self-contained video")};
    if (!source.isMpegStream() && says(end.errors, "moov atom not found|partial file|File ended prematurely"))
        throw cutShort();
    if (!end.succeeded && says(end.errors, "encryption"))
        throw unreadablePicture();
    if (!end.succeeded && says(end.errors, "error reading header"))
        throw damaged();
    if (!end.succeeded)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is not a video of a kind that can be read; use MP4, MOV, MKV, "
                                                 "WebM or AVI")};
    if ((source.isMpegStream() || source.facts["format_name"] == u"asf") && endsInZeros(path))
        throw cutShort();
    if (source.isMpegStream())
        return source;

    if (says(end.errors, "invalid as first byte of an EBML|exceeds containing master|Invalid length 0x|Packet mismatch|"
                         "packet_obj_size|packet fragment position invalid"))
        throw damaged();
    if (says(end.errors, "Packet corrupt") || (!says(end.errors, "Estimating duration") && endsEarly(source)) ||
        (source.facts["format_name"] == u"asf" && statedAsfSize(path) * 0.99 > source.facts["size"].toDouble()))
        throw cutShort();
    return source;
}

double ratio(const QString& text) {
    const QStringList parts = QString(text).replace(':', '/').split('/');
    const double divisor = parts.value(1).toDouble();
    return divisor > 0 ? parts[0].toDouble() / divisor : 0;
}

} // namespace intray::converter
