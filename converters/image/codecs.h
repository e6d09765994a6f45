#pragma once

#include "converters/image/format.h"
#include "converters/image/picture.h"

/// For each format, `read` looks at a file's headers and leaves decoding to the
/// frames, `write` decodes each frame at its own size and encodes it, and
/// `with` gives a file other metadata and leaves its pixels as they are.
namespace intray::converter::image {

Picture readJpeg(const QByteArray& file);
void writeJpeg(const Picture& picture, int quality, QIODevice& result);
Metadata jpegMetadata(const QByteArray& file);
/// What follows the picture, such as a gain map or the film of a motion photo,
/// is left out.
QByteArray jpegWith(const QByteArray& file, const Metadata& metadata);

Picture readPng(const QByteArray& file);
void writePng(const Picture& picture, QIODevice& result);
QByteArray pngWith(const QByteArray& file, const Metadata& metadata);

Picture readWebp(const QByteArray& file);
void writeWebp(const Picture& picture, int quality, QIODevice& result);
QByteArray webpWith(const QByteArray& file, const Metadata& metadata);

Picture readTiff(const QByteArray& file, const QString& path);
/// Pages that are not changed are copied without loss.
void writeTiff(const Picture& picture, int quality, QIODevice& result);

Picture readGif(const QByteArray& file);
void writeGif(const Picture& picture, QIODevice& result);

Picture readBmp(const QString& path);
void writeBmp(const Picture& picture, QIODevice& result);

/// HEIC and AVIF.
Picture readHeif(const QByteArray& file);
void writeHeif(const Picture& picture, Format format, int quality, QIODevice& result);

} // namespace intray::converter::image
