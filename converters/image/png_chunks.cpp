#include "converters/image/png_chunks.h"

#include "converters/image/picture.h"

#include <zlib.h>

namespace intray::converter::image {
namespace {

constexpr double inchesInMetre = 1 / 0.0254;
constexpr char xmpKeyword[] = "XML:com.adobe.xmp";

quint32 checksum(const Chunk& chunk) {
    const auto add = [](uLong sum, const QByteArray& bytes) {
        return crc32_z(sum, reinterpret_cast<const Bytef*>(bytes.constData()), bytes.size());
    };
    return add(add(0, chunk.type), chunk.data);
}

/// Qt's streams are zlib's after a size, which is only a hint.
QByteArray inflated(const QByteArray& stream) {
    return qUncompress(bigEndian<quint32>(stream.size()) + stream);
}

QByteArray after(char separator, const QByteArray& bytes) {
    return bytes.mid(bytes.indexOf(separator) + 1);
}

QByteArray textOf(const Chunk& chunk) {
    const QByteArray rest = after('\0', chunk.data);
    if (chunk.type != "iTXt")
        return chunk.type == "tEXt" ? rest : inflated(rest.mid(1));
    const QByteArray text = after('\0', after('\0', rest.mid(2)));
    return rest.startsWith('\1') ? inflated(text) : text;
}

void takeText(const Chunk& chunk, Metadata& metadata) {
    const QByteArray keyword = chunk.data.left(chunk.data.indexOf('\0'));
    // ImageMagick and GIMP write a block's name, its length, and its bytes in
    // hexadecimal.
    const auto rawProfile = [&] { return QByteArray::fromHex(after('\n', after('\n', textOf(chunk).mid(1)))); };
    if (keyword == xmpKeyword)
        metadata.xmp = textOf(chunk);
    else if (keyword == "Raw profile type xmp")
        metadata.xmp = rawProfile();
    else if (keyword == "Raw profile type exif" || keyword == "Raw profile type APP1")
        metadata.setExif(rawProfile());
    else
        metadata.pngChunks.push_back(chunk);
}

} // namespace

std::vector<Chunk> chunksOf(const QByteArray& file) {
    std::vector<Chunk> chunks;
    for (qsizetype at = sizeof pngSignature - 1; at + 8 <= file.size();) {
        const qsizetype size = qFromBigEndian<quint32>(file.data() + at);
        const bool isWhole = at + 12 + size <= file.size();
        const Chunk chunk{file.mid(at + 4, 4), QByteArray::fromRawData(file.data() + at + 8, isWhole ? size : 0)};
        if (chunk.type == "IEND")
            break;
        if (isWhole && checksum(chunk) == qFromBigEndian<quint32>(file.data() + at + 8 + size))
            chunks.push_back(chunk);
        else if (QByteArrayList{"IHDR", "PLTE", "IDAT", "acTL", "fcTL", "fdAT"}.contains(chunk.type))
            refuseAsDamaged();
        at += 12 + size;
    }
    if (chunks.empty() || chunks.front().type != "IHDR" || chunks.front().data.size() != 13)
        refuseAsDamaged();
    return chunks;
}

QByteArray packed(const Chunk& chunk) {
    return bigEndian<quint32>(chunk.data.size()) + chunk.type + chunk.data + bigEndian<quint32>(checksum(chunk));
}

Metadata pngMetadata(const std::vector<Chunk>& chunks) {
    Metadata metadata;
    for (const Chunk& chunk : chunks) {
        const auto& [type, data] = chunk;
        if (type == "eXIf")
            metadata.setExif(data);
        else if (type == "iCCP")
            metadata.profile = inflated(after('\0', data).mid(1));
        else if (type == "pHYs" && data.size() == 9 && data[8] == 1)
            metadata.dpi = (QSizeF(qFromBigEndian<quint32>(data.data()), qFromBigEndian<quint32>(data.data() + 4)) /
                            inchesInMetre);
        else if (type == "tEXt" || type == "zTXt" || type == "iTXt")
            takeText(chunk, metadata);
        else if (QByteArrayList{"gAMA", "cHRM", "sRGB", "cICP", "tIME"}.contains(type))
            metadata.pngChunks.push_back(chunk);
    }
    return metadata;
}

QByteArray packed(const Metadata& metadata) {
    QByteArray chunks;
    if (!metadata.profile.isEmpty())
        chunks += packed(Chunk{"iCCP", "icc" + QByteArray(2, '\0') + qCompress(metadata.profile).mid(4)});
    if (const QSize dots = (metadata.dpi * inchesInMetre).toSize(); !dots.isEmpty())
        chunks += packed(Chunk{"pHYs", bigEndian<quint32>(dots.width()) + bigEndian<quint32>(dots.height()) + '\1'});
    if (!metadata.exif.isEmpty())
        chunks += packed(Chunk{"eXIf", metadata.exifBlock()});
    if (!metadata.xmp.isEmpty())
        chunks += packed(Chunk{"iTXt", xmpKeyword + QByteArray(5, '\0') + metadata.xmp});
    for (const QByteArray& comment : metadata.comments)
        chunks += packed(Chunk{"iTXt", "Comment" + QByteArray(5, '\0') + QString(comment).toUtf8()});
    for (const Chunk& chunk : metadata.pngChunks)
        chunks += packed(chunk);
    return chunks;
}

} // namespace intray::converter::image
