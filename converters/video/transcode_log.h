#pragma once

#include "converters/video/probe.h"

namespace intray::converter {

/// Follows what ffmpeg prints, and throws a `Refusal` as soon as that shows a damaged source. ffmpeg itself goes on
/// past damage, and ends well.
///
/// Errors are placed by the frames printed around them. Those before the first frame come from a start between two key
/// frames, and those at the end of an MPEG stream from a recording that stopped within a frame.
class TranscodeLog {
public:
    TranscodeLog(const Source& source, const Stream& video, int threads);

    void take(const QString& line);
    /// Checks that all of the picture came out.
    void finish(bool succeeded) const;

private:
    void takeFrame(double time);
    void takeError(int stream);

    const Source& source_;
    const Stream& video_;
    const double length_;
    const qint64 edgeFrames_; ///< How far from the frame that it is about an error may be printed.
    qint64 frames_ = 0;
    double firstTime_ = 0, lastTime_ = 0;
    std::optional<qint64> damagedAt_;
    int soundErrors_ = 0, laterErrors_ = 0;
    bool hadError_ = false;
};

} // namespace intray::converter
