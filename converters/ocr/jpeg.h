#pragma once

#include "converters/ocr/picture.h"

namespace intray::ocr {

/// The JPEG with its bytes as they are. Throws if it is damaged.
Picture jpegPicture(QByteArrayView jpeg);

/// Decodes it at 1/`shrink` of its size, which is 1, 2, 4 or 8. Unset if any part of the picture is missing or garbled.
/// The pixels that it gives for CMYK mean nothing.
std::optional<Image> greyOfJpeg(QByteArrayView jpeg, int shrink);

} // namespace intray::ocr
