#pragma once

#include "converters/video/probe.h"

namespace intray::converter {

struct Settings {
    int mostHeight = 0; ///< 0 for any.
    int quality = 0;    ///< x264's CRF.
};

struct Plan {
    const Stream* video = nullptr; ///< The main one. ffmpeg prints `frame:… pts_time:…` for each of its frames.
    QStringList inputArguments, outputArguments;
};

/// Decides what becomes of each stream. Throws a `Refusal` if there is no video, or a track would be lost.
Plan planFor(const Source& source, const Settings& settings);

} // namespace intray::converter
