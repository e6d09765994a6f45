#pragma once

#include "converters/markdown/page.h"

namespace intray::converter {

/// For all the pictures of a page together.
inline constexpr qint64 mostPictureMebibytes = 256;

/// Embeds the pictures that lie in the job's folder. Any other gives way to its caption, unless it is embedded already,
/// or is on the web and meant for the screen.
QString withPictures(const QString& page, const Job& job, Medium medium);

} // namespace intray::converter
