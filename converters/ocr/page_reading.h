#pragma once

#include "converters/ocr/document.h"
#include "converters/ocr/page_image.h"
#include "converters/ocr/reader.h"

namespace intray::ocr {

struct ReadingRules {
    bool rotate = true;
    /// Leaves unread the pictures of a page that has real text, unless they fill it.
    bool scansOnly = false;
};

struct PageOutcome {
    bool hadText = false;
    bool hasLayer = false; ///< It is in `layerFile`.
    bool hasUnreadWriting = false;
    int turns = 0; ///< Quarter turns clockwise that the page should get.
};

QString layerFile(int page);

/// Reads what the page shows and does not yet have as text. Throws if the page is damaged.
PageOutcome readPage(Document& document, int number, Reader& reader, const ReadingRules& rules);

} // namespace intray::ocr
