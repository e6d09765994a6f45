#pragma once

#include "converters/common/refusal.h"

#include <QFile>
#include <QSize>
#include <leptonica/allheaders.h>
#include <memory>

namespace intray::ocr {

using converter::Refusal;

inline constexpr int mostPages = 10'000;
/// Of one picture. An A0 sheet at 400 dpi has 248 million.
inline constexpr int mostMegapixels = 300;

/// Owns one of Leptonica's pictures, and is never null.
class Image {
public:
    /// Throws for null, with which Leptonica says that it got no memory.
    explicit Image(Pix* pix);
    operator Pix*() const { return pix_.get(); }
    QSize size() const { return {pixGetWidth(*this), pixGetHeight(*this)}; }
    /// Sets a row from bytes in the order of a file.
    void setRow(int y, const void* bytes);

private:
    std::shared_ptr<Pix> pix_;
};

class MappedFile {
public:
    explicit MappedFile(const QString& path);
    QByteArrayView bytes() const { return bytes_; }

private:
    QFile file_;
    QByteArrayView bytes_;
};

void writeFile(const QString& path, QByteArrayView bytes);

inline const uchar* unsignedData(QByteArrayView bytes) {
    return reinterpret_cast<const uchar*>(bytes.data());
}

Refusal damaged();
Refusal damagedPage(int number);
Refusal animated();
void checkPixels(qint64 width, qint64 height);
void checkPageCount(qint64 pages);

} // namespace intray::ocr
