#pragma once

#include "converters/image/metadata.h"

#include <QtEndian>
#include <functional>
#include <vips/vips8>

namespace intray::converter::image {

using vips::VImage;

/// Five times the largest phone photo.
constexpr qint64 mostMegapixels = 1000;
constexpr int mostFrames = 10'000;
/// Of all frames or pages together.
constexpr qint64 mostTotalMegapixels = 20'000;

/// A still picture, a page, or one whole view of an animation.
struct Frame {
    QSize size;
    Metadata metadata;
    /// Decodes it into memory at a size of the caller's choice. Each frame is
    /// asked at most once, and in order.
    std::function<VImage(QSize)> pixels;
    int milliseconds = 0;
    /// The source's own page of TIFF, if that is what it came from.
    Directory page = {};
    bool isChanged = false;
};

/// What a reader returns and a writer takes. It refers to the bytes of the file
/// that was read.
struct Picture {
    std::vector<Frame> frames;
    int plays = 0; ///< Of an animation. Zero is for ever.
    bool hasPages = false;
    bool hasPalette = false;
    bool isLosslessWebp = false;
};

[[noreturn]] void refuseAsDamaged();
[[noreturn]] void refuseAsUnreadable();
/// For what libvips throws while it decodes.
[[noreturn]] void refuseFor(const vips::VError& error);
/// These throw unless the picture is within the limits.
void checkLimits(QSize size, qint64 frames = 1);
void checkTotals(qint64 frames, qint64 pixels);
/// Decodes a frame only to learn that it is whole.
void checkPixels(const Frame& frame);

/// Options for a loader that reads from top to bottom, and fails on damage but
/// not on a mere warning.
vips::VOption* loading();
/// `loader` is such as "pngload_buffer". The bytes must outlive the image.
VImage load(const char* loader, QByteArrayView file, vips::VOption* options = loading());
/// `saver` is such as "pngsave_buffer".
QByteArray save(const char* saver, const VImage& image, vips::VOption* options = VImage::option());
/// Empty if the image has no such field.
QByteArray blobOf(const VImage& image, const char* field);

/// The frames of an image in which libvips has stacked them, with their timing.
Picture unstacked(const VImage& stack, const Metadata& metadata);
/// The reverse. The pixels lie in a file, so that memory does not grow with the
/// number of frames.
VImage stacked(const Picture& picture);

/// Throws if the disk does not take all of it.
void append(QIODevice& file, QByteArrayView bytes);

template <typename Number>
QByteArray bigEndian(qint64 number) {
    QByteArray bytes(sizeof(Number), '\0');
    qToBigEndian(static_cast<Number>(number), bytes.data());
    return bytes;
}

} // namespace intray::converter::image
