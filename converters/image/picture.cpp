#include "converters/image/picture.h"

#include "converters/common/refusal.h"
#include "converters/image/pixels.h"

#include <QFile>

namespace intray::converter::image {

void refuseAsDamaged() {
    throw Refusal{QT_TRANSLATE_NOOP("Cause", "the picture is damaged or cut short; copy it again from its source")};
}

void refuseAsUnreadable() {
    throw Refusal{QT_TRANSLATE_NOOP("Cause", "the picture is damaged, or stored in a rare way that cannot be "
                                             "read; open it and save a new copy")};
}

void refuseFor(const vips::VError& error) {
    qWarning("%s", error.what());
    if (QByteArrayView(error.what()).contains("out of memory"))
        throw std::bad_alloc();
    refuseAsUnreadable();
}

void checkLimits(QSize size, qint64 frames) {
    if (size.isEmpty() || frames < 1)
        refuseAsDamaged();
    const qint64 pixels = qint64{size.width()} * size.height();
    if (pixels > mostMegapixels * 1'000'000)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "the picture has more than %1 megapixels; cut it into parts"),
                      {QString::number(mostMegapixels)}};
    checkTotals(frames, frames * pixels);
}

void checkTotals(qint64 frames, qint64 pixels) {
    if (frames > mostFrames || pixels > mostTotalMegapixels * 1'000'000)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it has more than %1 frames or pages, or %2 "
                                                 "megapixels in all; split it"),
                      {QString::number(mostFrames), QString::number(mostTotalMegapixels)}};
}

void checkPixels(const Frame& frame) {
    constexpr int largest = 2048;
    frame.pixels(frame.size.boundedTo({largest, largest}));
}

vips::VOption* loading() {
    return VImage::option()->set("access", VIPS_ACCESS_SEQUENTIAL)->set("fail_on", VIPS_FAIL_ON_ERROR);
}

VImage load(const char* loader, QByteArrayView file, vips::VOption* options) {
    VImage image;
    VipsBlob* blob = vips_blob_new(nullptr, file.data(), file.size());
    options->set("buffer", blob)->set("out", &image);
    vips_area_unref(VIPS_AREA(blob));
    VImage::call(loader, options);
    return image;
}

QByteArray save(const char* saver, const VImage& image, vips::VOption* options) {
    VipsBlob* blob = nullptr;
    VImage::call(saver, options->set("in", image)->set("buffer", &blob));
    QByteArray bytes(static_cast<const char*>(blob->area.data), static_cast<qsizetype>(blob->area.length));
    vips_area_unref(VIPS_AREA(blob));
    return bytes;
}

QByteArray blobOf(const VImage& image, const char* field) {
    std::size_t size = 0;
    const void* data = image.get_typeof(field) == VIPS_TYPE_BLOB ? image.get_blob(field, &size) : nullptr;
    return {static_cast<const char*>(data), static_cast<qsizetype>(size)};
}

Picture unstacked(const VImage& stack, const Metadata& metadata) {
    const QSize size(stack.width(), vips_image_get_page_height(stack.get_image()));
    const int count = stack.height() / size.height();
    checkLimits(size, count);
    std::vector<int> delays = stack.get_typeof("delay") ? stack.get_array_int("delay") : std::vector<int>();
    delays.resize(count);
    Picture picture{.frames = {}, .plays = stack.get_typeof("loop") ? stack.get_int("loop") : 0};
    for (int i = 0; i < count; ++i) {
        const auto pixels = [=](QSize wanted) {
            // A frame is taken whole, since resizing reads ahead, and the decoder
            // cannot go back.
            return resized(count == 1 ? stack
                                      : stack.crop(0, i * size.height(), size.width(), size.height()).copy_memory(),
                           wanted);
        };
        picture.frames.push_back({size, i == 0 ? metadata : metadata.ofLaterFrame(), pixels, delays[i]});
    }
    return picture;
}

VImage stacked(const Picture& picture) {
    const QSize size = picture.frames.front().size;
    if (picture.frames.size() == 1)
        return picture.frames.front().pixels(size);
    QFile file("frames");
    file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    std::vector<int> delays;
    int bands = 0;
    for (const Frame& frame : picture.frames) {
        const VImage pixels = frame.pixels(size).colourspace(VIPS_INTERPRETATION_sRGB).copy_memory();
        bands = pixels.bands();
        append(file, {static_cast<const char*>(pixels.data()), qsizetype{size.width()} * size.height() * bands});
        delays.push_back(frame.milliseconds);
    }
    VImage stack = VImage::rawload("frames", size.width(), size.height() * static_cast<int>(delays.size()), bands)
                       .copy(VImage::option()->set("interpretation", VIPS_INTERPRETATION_sRGB));
    stack.set("page-height", size.height());
    stack.set("delay", delays);
    stack.set("loop", picture.plays);
    return stack;
}

void append(QIODevice& file, QByteArrayView bytes) {
    if (file.write(bytes.data(), bytes.size()) != bytes.size())
        throw std::runtime_error(file.errorString().toStdString());
}

} // namespace intray::converter::image
