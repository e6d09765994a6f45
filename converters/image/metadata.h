#pragma once

#include "converters/image/directory.h"

#include <QByteArrayList>
#include <QSize>

namespace intray::converter::image {

/// A chunk of PNG, by its four letters.
struct Chunk {
    QByteArray type, data;
};

/// All that a file says beside its pixels, in a form that each format can take
/// from any other.
struct Metadata {
    /// Takes the EXIF block of any format. Its resolution counts if none is known
    /// yet.
    void setExif(const QByteArray& block);
    void takeResolution(const Directory& directory);
    /// Empty if there is no EXIF data. The largest fields give way if it would be
    /// longer than `mostBytes`.
    QByteArray exifBlock(qsizetype mostBytes = std::numeric_limits<int>::max()) const;
    int orientation() const;
    /// What each frame of an animation needs of it.
    Metadata ofLaterFrame() const;

    /// Makes it true of an upright picture of this size, with nothing appended to
    /// the file.
    void describe(QSize size);
    void removeLocation();

    Directory exif;
    bool isExifBigEndian = false;
    QByteArray xmp, iptc, profile;
    QByteArrayList comments;
    std::vector<Chunk> pngChunks; ///< Text and colour, for which only PNG has a place.
    QSizeF dpi;                   ///< Empty if unknown.
};

} // namespace intray::converter::image
