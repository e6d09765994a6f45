#include "converters/image/codecs.h"

#include <webp/mux.h>

namespace intray::converter::image {
namespace {

using Container = std::unique_ptr<WebPMux, void (*)(WebPMux*)>;

WebPData dataOf(const QByteArray& bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())};
}

QByteArray bytesOf(const WebPData& data) {
    return {reinterpret_cast<const char*>(data.bytes), static_cast<qsizetype>(data.size)};
}

Container containerOf(const QByteArray& file) {
    const WebPData data = dataOf(file);
    Container container(WebPMuxCreate(&data, 0), WebPMuxDelete);
    if (!container)
        refuseAsDamaged();
    return container;
}

/// Walks the chunks, and into the first frame of an animation, up to the first
/// pixels.
bool isLossless(const QByteArray& file) {
    for (qsizetype at = 12; at + 8 <= file.size();) {
        const QByteArray type = file.mid(at, 4);
        if (type == "VP8 " || type == "VP8L")
            return type == "VP8L";
        const qsizetype size = type == "ANMF" ? 16 : qFromLittleEndian<quint32>(file.data() + at + 4);
        at += 8 + size + size % 2;
    }
    return false;
}

} // namespace

Picture readWebp(const QByteArray& file) {
    const VImage stack = load("webpload_buffer", file, loading()->set("n", -1));
    Metadata metadata;
    metadata.setExif(blobOf(stack, VIPS_META_EXIF_NAME));
    metadata.xmp = blobOf(stack, VIPS_META_XMP_NAME);
    metadata.profile = blobOf(stack, VIPS_META_ICC_NAME);
    Picture picture = unstacked(stack, metadata);
    picture.isLosslessWebp = isLossless(file);
    return picture;
}

void writeWebp(const Picture& picture, int quality, QIODevice& result) {
    const QByteArray bare =
        save("webpsave_buffer", stacked(picture),
             VImage::option()->set("strip", true)->set("Q", quality)->set("lossless", picture.isLosslessWebp));
    append(result, webpWith(bare, picture.frames.front().metadata));
}

QByteArray webpWith(const QByteArray& file, const Metadata& metadata) {
    const Container container = containerOf(file);
    for (const auto& [type, bytes] : {std::pair("EXIF", metadata.exifBlock()), std::pair("XMP ", metadata.xmp),
                                      std::pair("ICCP", metadata.profile)}) {
        const WebPData data = dataOf(bytes);
        WebPMuxDeleteChunk(container.get(), type);
        if (!bytes.isEmpty() && WebPMuxSetChunk(container.get(), type, &data, 1) != WEBP_MUX_OK)
            throw std::bad_alloc();
    }
    WebPMuxDeleteChunk(container.get(),
                       "PSAI"); // Photoshop's resources, with its own copies of the above.
    WebPData assembled{};
    if (WebPMuxAssemble(container.get(), &assembled) != WEBP_MUX_OK)
        refuseAsUnreadable();
    QByteArray result = bytesOf(assembled);
    WebPDataClear(&assembled);
    // libwebp declares no transparency if the only clear parts of an animation are those that no frame covers.
    constexpr qsizetype flags = 20;
    if (result.mid(12, 4) == "VP8X" && (result.at(flags) & ANIMATION_FLAG) != 0)
        result[flags] = static_cast<char>(result.at(flags) | ALPHA_FLAG);
    return result;
}

} // namespace intray::converter::image
