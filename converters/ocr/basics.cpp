#include "converters/ocr/basics.h"

#include <QtEndian>
#include <cassert>

namespace intray::ocr {

Image::Image(Pix* pix) : pix_(pix, [](Pix* owned) { pixDestroy(&owned); }) {
    if (!pix)
        throw std::bad_alloc();
}

void Image::setRow(int y, const void* bytes) {
    assert(y >= 0 && y < size().height());
    const qsizetype words = pixGetWpl(*this);
    l_uint32* row = pixGetData(*this) + y * words;
    std::memcpy(row, bytes, (qsizetype{size().width()} * pixGetDepth(*this) + 7) / 8);
    qFromBigEndian<l_uint32>(row, words, row);
}

MappedFile::MappedFile(const QString& path) : file_(path) {
    const bool opened = file_.open(QFile::ReadOnly);
    if (opened && file_.size() == 0)
        return;
    const uchar* start = opened ? file_.map(0, file_.size()) : nullptr;
    if (!start)
        throw std::runtime_error(file_.errorString().toStdString());
    bytes_ = {start, file_.size()};
}

void writeFile(const QString& path, QByteArrayView bytes) {
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush())
        throw std::runtime_error(file.errorString().toStdString());
}

Refusal damaged() {
    return {QT_TRANSLATE_NOOP("Cause", "it is damaged or cut short; scan or copy it again")};
}

Refusal damagedPage(int number) {
    return {QT_TRANSLATE_NOOP("Cause", "page %1 is damaged; scan or copy it again"), {QString::number(number)}};
}

Refusal animated() {
    return {QT_TRANSLATE_NOOP("Cause", "it is an animation; save the frame that you want as a picture")};
}

void checkPixels(qint64 width, qint64 height) {
    if (static_cast<double>(width) * static_cast<double>(height) > mostMegapixels * 1e6)
        throw Refusal{
            QT_TRANSLATE_NOOP("Cause", "it has a picture of more than %1 megapixels; scan it at a lower resolution"),
            {QString::number(mostMegapixels)}};
}

void checkPageCount(qint64 pages) {
    if (pages > mostPages)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it has more than %1 pages; split it"), {QString::number(mostPages)}};
}

} // namespace intray::ocr
