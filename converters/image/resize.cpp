#include "converters/image/resize.h"

#include "converters/image/codecs.h"
#include "converters/image/pixels.h"

#include <QFile>

namespace intray::converter::image {
namespace {

Picture read(Format format, const QByteArray& file, const QString& path) try {
    switch (format) {
    case Format::Jpeg:
        return readJpeg(file);
    case Format::Png:
        return readPng(file);
    case Format::Gif:
        return readGif(file);
    case Format::Webp:
        return readWebp(file);
    case Format::Tiff:
        return readTiff(file, path);
    case Format::Bmp:
        return readBmp(path);
    default:
        return readHeif(file);
    }
} catch (const vips::VError& error) {
    refuseFor(error);
}

void write(const Picture& picture, Format format, int quality, QIODevice& result) {
    switch (format) {
    case Format::Jpeg:
        return writeJpeg(picture, quality, result);
    case Format::Png:
        return writePng(picture, result);
    case Format::Gif:
        return writeGif(picture, result);
    case Format::Webp:
        return writeWebp(picture, quality, result);
    case Format::Tiff:
        return writeTiff(picture, quality, result);
    case Format::Bmp:
        return writeBmp(picture, result);
    default:
        return writeHeif(picture, format, quality, result);
    }
}

/// The file with its pixels untouched and this metadata, if the format allows
/// that.
std::optional<QByteArray> withMetadata(Format format, const QByteArray& file, const Metadata& metadata) {
    switch (format) {
    case Format::Jpeg:
        return jpegWith(file, metadata);
    case Format::Png:
        return pngWith(file, metadata);
    case Format::Webp:
        return webpWith(file, metadata);
    case Format::Gif:
        return file.contains("XMP DataXMP") ? std::nullopt : std::optional(file);
    case Format::Bmp:
        return file;
    default:
        return {};
    }
}

void checkFormatHolds(const Picture& picture, Format format) {
    const bool animates = format == Format::Gif || format == Format::Png || format == Format::Webp;
    if (picture.frames.size() > 1 && picture.hasPages && format != Format::Tiff)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it has %1 pages, and the chosen format "
                                                 "holds only one; leave it as TIFF"),
                      {QString::number(picture.frames.size())}};
    if (picture.frames.size() > 1 && !picture.hasPages && !animates)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is an animation, which the chosen format cannot hold; "
                                                 "choose WebP or PNG, or keep its format")};
    const int most = format == Format::Webp ? 16383 : format == Format::Jpeg || format == Format::Gif ? 65500 : INT_MAX;
    if (const QSize size = picture.frames.front().size; std::max(size.width(), size.height()) > most)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "the chosen format holds at most %1 pixels "
                                                 "a side; set a smaller size"),
                      {QString::number(most)}};
}

/// `shape` is the picture's size in square pixels.
QSize fitted(QSize size, QSizeF shape, int longest) {
    const double side = std::min(longest, std::max(size.width(), size.height()));
    return shape.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
}

/// The frame as the result is to have it. Nothing is decoded yet.
Frame converted(Frame frame, Format source, Format target, int longest) {
    Metadata& metadata = frame.metadata;
    QSizeF shape = frame.size;
    // A fax has oblong pixels, which only viewers of TIFF allow for.
    if (source == Format::Tiff && target != Format::Tiff && !metadata.dpi.isEmpty())
        shape.rheight() *= metadata.dpi.width() / metadata.dpi.height();
    const QSize stored = fitted(frame.size, shape, longest);
    // The size on paper stays, unless the resolution is one that programs write
    // when there is none.
    if (const QSize dots = metadata.dpi.toSize(); dots != QSize(72, 72) && dots != QSize(96, 96))
        metadata.dpi = {metadata.dpi.width() * stored.width() / frame.size.width(),
                        metadata.dpi.height() * stored.height() / frame.size.height()};
    const int orientation = metadata.orientation();
    frame.isChanged = stored != frame.size || orientation != 1 || source != target;
    frame.size = orientation > 4 ? stored.transposed() : stored;
    if (orientation > 4)
        metadata.dpi.transpose();
    metadata.describe(frame.size);
    frame.pixels = [=, decode = frame.pixels, profile = metadata.profile](QSize size) {
        return storable(upright(decode(orientation > 4 ? size.transposed() : size), orientation), target, profile);
    };
    if (!takesProfile(target, metadata.profile))
        metadata.profile.clear();
    return frame;
}

/// Makes the frames tell of progress, and blame the source for what goes wrong
/// in decoding.
void watchDecoding(Picture& picture) {
    const int count = static_cast<int>(picture.frames.size());
    for (int i = 0; i < count; ++i)
        picture.frames[i].pixels = [=, decode = picture.frames[i].pixels, hasPages = picture.hasPages](QSize size) {
            if (count > 1)
                hasPages ? reportPage(i + 1, count) : reportProgress(double(i) / count);
            try {
                return decode(size);
            } catch (const vips::VError& error) {
                refuseFor(error);
            }
        };
}

} // namespace

Converted resize(const Job& job) {
    vips_concurrency_set(job.threads);
    QFile input(job.source), result(resultFile);
    const uchar* bytes = input.open(QIODevice::ReadOnly) ? input.map(0, input.size()) : nullptr;
    if (bytes == nullptr && (!input.isOpen() || input.size() > 0))
        throw std::runtime_error(input.errorString().toStdString());
    const QByteArray file = QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), input.size());
    const std::optional<Format> source = formatOfContent(file);
    if (!source)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is not a JPEG, PNG, GIF, WebP, TIFF, BMP, HEIC or AVIF "
                                                 "picture; save it as one of these")};
    const Target target = chooseTarget(*source, job.options["format"].toString(), job.name, job.resultName);
    const bool keepsLocation = job.options["keep_location"].toBool();

    Picture picture = read(*source, file, job.source);
    watchDecoding(picture);
    for (Frame& frame : picture.frames) {
        frame = converted(frame, *source, target.format, job.options["size"].toInt());
        if (!keepsLocation)
            frame.metadata.removeLocation();
    }
    checkFormatHolds(picture, target.format);

    std::optional<QByteArray> untouched;
    if (std::ranges::none_of(picture.frames, &Frame::isChanged))
        untouched = keepsLocation ? file : withMetadata(*source, file, picture.frames.front().metadata);
    if (!result.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw std::runtime_error(result.errorString().toStdString());
    if (untouched) {
        std::ranges::for_each(picture.frames, checkPixels);
        append(result, *untouched);
    } else {
        write(picture, target.format, job.options["quality"].toInt(), result);
    }
    return {target.extension};
}

} // namespace intray::converter::image
