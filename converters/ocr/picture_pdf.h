#pragma once

#include <QString>

namespace intray::ocr {

/// Writes a PDF with a page for each picture in the file, in the current directory, and returns its name.
QString pdfOfPicture(const QString& path);

} // namespace intray::ocr
