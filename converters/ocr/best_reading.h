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

/// Another script, or the grain of a photo, is read as many Latin letters of which few are sure. Of such a reading only
/// the sure lines are kept, and unless they make a sentence, the writing counts as unread. Other letters are trusted:
/// Hebrew with its vowels is read well, but never with confidence.
void dropGibberish(Reading& reading);

} // namespace intray::ocr
