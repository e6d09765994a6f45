#pragma once

#include <QMap>
#include <QStringList>
#include <vector>

namespace intray::converter {

/// What ffprobe says of a file or a stream, by its names: "width", "tags.language", "disposition.default".
using Facts = QMap<QString, QString>;

struct Stream {
    int index = 0;
    Facts facts;
    qint64 packets = 0;
    double end = 0; ///< The time at which its last packet ends.
    /// When each packet is shown, from the first key frame on, in the file's order.
    std::vector<double> times;
    bool hasKeyFrame = false;

    QString operator[](const QString& name) const { return facts.value(name); }
};

struct Source {
    Facts facts;
    std::vector<Stream> streams;

    /// An MPEG stream, as broadcasts, camcorders and discs have. It may start and end anywhere, and its clock may jump.
    bool isMpegStream() const { return facts["format_name"].startsWith(u"mpeg"); }
    /// How many seconds of a stream there are to decode.
    double lengthOf(const Stream& stream) const;
};

/// The arguments that make ffprobe or ffmpeg read this file and no other.
QStringList inputArguments(const QString& path);

/// Reads all packets without decoding them. Throws a `Refusal` if the file is no container, or shows that it is not
/// whole.
Source probe(const QString& path);

/// The value of "30000/1001" or "16:9", or 0 if it has none.
double ratio(const QString& text);

} // namespace intray::converter
