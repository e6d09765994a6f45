#pragma once

#include "converters/ocr/picture.h"

namespace intray::ocr {

/// The PNG's own compressed data, unless a PDF cannot hold that. `decoded` is its picture.
Picture pngPicture(QByteArrayView png, const Image& decoded);

} // namespace intray::ocr
