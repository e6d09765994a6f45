#include "converters/video/transcode_log.h"

#include "converters/common/channel.h"
#include "converters/video/failures.h"

#include <QRegularExpression>

namespace intray::converter {
namespace {

/// Sound that was cut or joined has a broken packet at each such place, which is too short to hear.
constexpr int mostSoundErrors = 4;

} // namespace

TranscodeLog::TranscodeLog(const Source& source, const Stream& video, int threads)
    : source_(source), video_(video), length_(source.lengthOf(video)), edgeFrames_(8 + threads) {}

void TranscodeLog::take(const QString& line) {
    static const QRegularExpression frame(R"(frame:\d+ +pts:\S+ +pts_time:(\S+))");
    static const QRegularExpression streamError(R"((?:corrupt decoded frame in stream |decoding stream #0:)(\d+))");
    static const QRegularExpression pictureError("Could not find ref with POC|Error parsing NAL unit|outside the valid "
                                                 "range|error while decoding MB|Error at MB|ac-tex damaged|error y=");
    static const QRegularExpression lateTrack("New (video|audio|subtitle) stream");

    if (const auto seen = frame.match(line); seen.hasMatch())
        takeFrame(seen.captured(1).toDouble());
    else if (line.startsWith(u"out_time_us=") && length_ > 0)
        reportProgress(std::clamp(line.section('=', 1).toDouble() / 1e6 / length_, 0.0, 1.0));
    else if (const auto error = streamError.match(line); error.hasMatch())
        takeError(error.captured(1).toInt());
    else if (line.contains(pictureError))
        takeError(video_.index);
    else if (line.contains(lateTrack))
        throw Refusal{
            QT_TRANSLATE_NOOP("Cause", "one of its tracks begins long after the others; save it as MKV first")};
    else if (line.contains(u"No space left on device"))
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "the disk has no room for the new video; free some space")};
}

void TranscodeLog::takeFrame(double time) {
    if (frames_++ == 0)
        firstTime_ = time;
    lastTime_ = std::max(lastTime_, time);
    if (damagedAt_ && frames_ > *damagedAt_ + edgeFrames_)
        throw damaged();
}

void TranscodeLog::takeError(int stream) {
    hadError_ = true;
    if (frames_ <= (source_.isMpegStream() ? edgeFrames_ : 0))
        return;
    const QString type = source_.streams.at(stream)["codec_type"];
    // More than one frame can cause, and no frames come that would show the damage to lie in the middle.
    if (damagedAt_ && type == u"video" && ++laterErrors_ > 4 * edgeFrames_)
        throw damaged();
    if (!damagedAt_ && (type == u"video" || (type == u"audio" && ++soundErrors_ > mostSoundErrors)))
        damagedAt_ = frames_;
}

void TranscodeLog::finish(bool succeeded) const {
    if (damagedAt_ && !source_.isMpegStream())
        throw damaged();
    if (frames_ == 0 && (succeeded || hadError_))
        throw unreadablePicture();
    if (!succeeded)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "one of its tracks could not be converted; export it again with H.264 "
                                                 "and AAC")};
    // Times are printed with six digits.
    if (lastTime_ - firstTime_ < length_ * 0.9999 - 1)
        throw damaged();
}

} // namespace intray::converter
