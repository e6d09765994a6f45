#pragma once

#include "converters/ocr/reader.h"

namespace intray::ocr {

/// Below this confidence a word is as likely to be made of specks, or of letters that are upside down.
inline constexpr float sureConfidence = 75;

struct Reading {
    std::vector<Line> lines; ///< In the pixels of the image as it was given.
    int turns = 0;           ///< The quarter turns clockwise that set the writing upright.
    bool hasUnreadWriting = false;
};

/// Reads a grey image as it lies. Only if that goes badly does it try other ways, so an ordinary page is read once.
Reading bestReading(Reader& reader, const Image& image);

} // namespace intray::ocr
