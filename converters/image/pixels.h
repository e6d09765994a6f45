#pragma once

#include "converters/image/format.h"
#include "converters/image/picture.h"

namespace intray::converter::image {

/// Computes it into memory.
VImage resized(VImage image, QSize size);
/// `orientation` is that of EXIF, from 1 to 8.
VImage upright(const VImage& image, int orientation);

/// Whether a file of this format can carry the ICC profile, and with it the
/// colours as they are.
bool takesProfile(Format format, const QByteArray& profile);
/// With the same look, in the channels and depth that the format has. `profile`
/// is the source's.
VImage storable(VImage image, Format format, const QByteArray& profile);

} // namespace intray::converter::image
