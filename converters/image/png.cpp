#include "converters/image/codecs.h"
#include "converters/image/pixels.h"
#include "converters/image/png_chunks.h"

#include <QDataStream>
#include <QRect>

namespace intray::converter::image {
namespace {

/// One step of an animated PNG, of which libvips sees only the first.
struct Patch {
    enum Disposal : quint8 { Keep, Clear, Restore };

    QRect area;
    int milliseconds = 0;
    quint8 disposal = Keep;
    bool blends = false;
    QByteArrayList data = {};
};

Patch patchOf(const QByteArray& control) {
    qint32 sequence = 0, width = 0, height = 0, left = 0, top = 0;
    quint16 delay = 0, divisor = 0;
    Patch patch;
    QDataStream(control) >> sequence >> width >> height >> left >> top >> delay >> divisor >> patch.disposal >>
        patch.blends;
    if (std::min({width - 1LL, height - 1LL, 0LL + left, 0LL + top}) < 0 ||
        std::max({width, height, left, top}) > VIPS_MAX_COORD)
        refuseAsDamaged();
    patch.area = QRect(left, top, width, height);
    patch.milliseconds = qRound(delay * 1000.0 / (divisor == 0 ? 100 : divisor));
    return patch;
}

QByteArray dimensions(QSize size) {
    return bigEndian<quint32>(size.width()) + bigEndian<quint32>(size.height());
}

/// Paints patches in turn.
class Canvas {
public:
    Canvas(const std::vector<Chunk>& chunks, QSize size) : size_(size), layout_(chunks.front().data.mid(8)) {
        for (const Chunk& chunk : chunks)
            if (chunk.type == "PLTE" || chunk.type == "tRNS")
                palette_ += packed(chunk);
    }

    VImage paint(const Patch& patch) {
        const QRect& area = patch.area;
        QByteArray file = pngSignature + packed(Chunk{"IHDR", dimensions(area.size()) + layout_}) + palette_;
        for (const QByteArray& data : patch.data)
            file += packed(Chunk{"IDAT", data});
        file += packed(Chunk{"IEND", {}});
        VImage pixels = load("pngload_buffer", file);
        if (!pixels.has_alpha())
            pixels = pixels.bandjoin(pixels.format() == VIPS_FORMAT_USHORT ? 65535 : 255);
        pixels = pixels.copy_memory();
        const VImage clear = pixels.new_from_image(0.0);
        if (image_.is_null())
            image_ = clear.embed(0, 0, size_.width(), size_.height());
        if (patch.blends)
            pixels = image_.crop(area.x(), area.y(), area.width(), area.height())
                         .composite2(pixels, VIPS_BLEND_MODE_OVER,
                                     VImage::option()->set("compositing_space", pixels.interpretation()));
        VImage shown = image_.insert(pixels, area.x(), area.y()).copy_memory();
        if (patch.disposal != Patch::Restore)
            image_ = patch.disposal == Patch::Clear ? shown.insert(clear, area.x(), area.y()) : shown;
        return shown;
    }

private:
    QSize size_;
    QByteArray layout_, palette_;
    VImage image_;
};

Picture readAnimation(const std::vector<Chunk>& chunks, const QByteArray& control, QSize size) {
    std::vector<Patch> patches;
    for (const auto& [type, data] : chunks)
        if (type == "fcTL")
            patches.push_back(patchOf(data));
        else if (!patches.empty() && (type == "IDAT" || type == "fdAT"))
            patches.back().data << (type == "IDAT" ? data : data.mid(4));
    quint32 count = 0;
    Picture picture;
    QDataStream(control) >> count >> picture.plays;
    checkLimits(size, count);
    if (patches.size() != count)
        refuseAsDamaged();
    const auto canvas = std::make_shared<Canvas>(chunks, size);
    Metadata metadata = pngMetadata(chunks);
    for (const Patch& patch : patches) {
        if (!QRect({}, size).contains(patch.area))
            refuseAsDamaged();
        picture.frames.push_back({size, std::exchange(metadata, metadata.ofLaterFrame()),
                                  [=](QSize wanted) { return resized(canvas->paint(patch), wanted); },
                                  patch.milliseconds});
    }
    return picture;
}

QByteArray encode(const Frame& frame, bool withPalette) {
    const auto filter = withPalette ? VIPS_FOREIGN_PNG_FILTER_NONE : VIPS_FOREIGN_PNG_FILTER_ALL;
    return save("pngsave_buffer", frame.pixels(frame.size),
                VImage::option()->set("strip", true)->set("palette", withPalette)->set("filter", filter));
}

void writeAnimation(const Picture& picture, QIODevice& result) {
    int sequence = 0;
    for (const Frame& frame : picture.frames) {
        const bool isFirst = sequence == 0;
        const QByteArray still = encode(frame, false);
        const std::vector<Chunk> chunks = chunksOf(still);
        if (isFirst)
            append(result, pngSignature + packed(chunks.front()) + packed(frame.metadata) +
                               packed(Chunk{"acTL", bigEndian<quint32>(std::ssize(picture.frames)) +
                                                        bigEndian<quint32>(picture.plays)}));
        const int unit = frame.milliseconds > 0xffff ? 1000 : 1;
        append(result, packed(Chunk{"fcTL", bigEndian<quint32>(sequence++) + dimensions(frame.size) +
                                                QByteArray(8, '\0') + bigEndian<quint16>(frame.milliseconds / unit) +
                                                bigEndian<quint16>(1000 / unit) + QByteArray(2, '\0')}));
        for (const Chunk& chunk : chunks)
            if (chunk.type == "IDAT")
                append(result, packed(isFirst ? chunk : Chunk{"fdAT", bigEndian<quint32>(sequence++) + chunk.data}));
    }
    append(result, packed(Chunk{"IEND", {}}));
}

} // namespace

Picture readPng(const QByteArray& file) {
    const std::vector<Chunk> chunks = chunksOf(file);
    const QByteArray& header = chunks.front().data;
    const QSize size(qFromBigEndian<qint32>(header.data()), qFromBigEndian<qint32>(header.data() + 4));
    checkLimits(size);
    const auto control = std::ranges::find(chunks, "acTL", &Chunk::type);
    if (control != chunks.end())
        return readAnimation(chunks, control->data, size);
    Picture picture = unstacked(load("pngload_buffer", file, loading()->set("unlimited", true)), pngMetadata(chunks));
    picture.hasPalette = header[9] == 3;
    return picture;
}

void writePng(const Picture& picture, QIODevice& result) {
    if (picture.frames.size() > 1)
        return writeAnimation(picture, result);
    const Frame& frame = picture.frames.front();
    append(result, pngWith(encode(frame, picture.hasPalette), frame.metadata));
}

QByteArray pngWith(const QByteArray& file, const Metadata& metadata) {
    QByteArray result = pngSignature;
    for (const Chunk& chunk : chunksOf(file))
        if (chunk.type == "IHDR")
            result += packed(chunk) + packed(metadata);
        else if (QByteArrayList{"PLTE", "tRNS", "bKGD", "sBIT", "IDAT", "acTL", "fcTL", "fdAT"}.contains(chunk.type))
            result += packed(chunk);
    return result + packed(Chunk{"IEND", {}});
}

} // namespace intray::converter::image
