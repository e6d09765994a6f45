#pragma once

#include "converters/ocr/basics.h"
#include "converters/ocr/qpdf_headers.h"

namespace intray::ocr {

bool isPdf(const QString& path);

/// How many quarter turns clockwise a viewer gives the page, from 0 to 3.
int turnsOf(QPDFPageObjectHelper page);

/// A PDF whose streams stay on the disk. It must not be used across a fork, which shares its place in the file.
class Document {
public:
    /// One with no pages.
    Document();
    /// Throws if it needs a password or is no PDF.
    explicit Document(const QString& path);

    /// Throws unless it has all its pages and parts. A wrong table of offsets, which viewers mend silently, passes.
    void checkWhole();
    /// Whether something could not be read since the last call.
    bool hasLostData();
    bool isSigned();

    const QString& path() const { return path_; }
    QPDF& pdf() { return pdf_; }
    int pageCount() { return static_cast<int>(pdf_.getAllPages().size()); }
    /// Counted from 1.
    QPDFPageObjectHelper page(int number) { return pdf_.getAllPages().at(number - 1); }

    /// A new stream, for which the file is read when the document is written.
    QPDFObjectHandle streamOf(const QString& file);
    /// Keeps the encryption, and the bytes of each stream that `checkWhole` has seen.
    void write(const char* file);

private:
    QString path_;
    QPDF pdf_;
};

} // namespace intray::ocr
