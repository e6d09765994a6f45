#pragma once

#include "converters/video/probe.h"

namespace intray::converter {

/// The most that H.264 allows, which is 8K.
inline constexpr qint64 mostPixels = qint64{8192} * 4352;

/// The filters that make a video stream progressive, 8-bit, of standard range and rightly tagged, with even sides. Its
/// height as it is shown is at most `mostHeight`, unless that is 0. ffmpeg itself turns it upright before them.
QStringList pictureFilters(const Source& source, const Stream& video, int mostHeight);

/// Whether all frames last as long as the stream's nominal rate says.
bool hasSteadyRate(const Stream& video);

} // namespace intray::converter
