#pragma once

#include "converters/ocr/picture.h"

namespace intray::ocr {

/// Gives each page in turn, leaving out thumbnails. Throws if any is damaged or missing.
void forEachTiffPage(const QString& path, const std::function<void(const Picture&)>& take);

/// A black and white picture in Group 4. That coding leaves no choices, so a scan that had it gets the same bytes
/// again.
Picture faxPicture(const Image& image);

} // namespace intray::ocr
