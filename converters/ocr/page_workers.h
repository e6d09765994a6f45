#pragma once

#include "converters/ocr/page_reading.h"

namespace intray::ocr {

/// Reads the pages in forks: `threads` at a time, and more while cores are idle. `take` gets each page's number and
/// outcome, in this process and in any order. The first refusal ends all the work.
void readPages(const QString& path, int pages, int threads, Reader& reader, const ReadingRules& rules,
               const std::function<void(int, const PageOutcome&)>& take);

} // namespace intray::ocr
