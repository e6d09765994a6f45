#include "converters/image/metadata.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>
#include <algorithm>
#include <optional>

namespace intray::converter::image {
namespace {

constexpr int inches = 2, centimetres = 3;

/// The packet less the properties whose names match. Unset if it is not
/// well-formed.
std::optional<QByteArray> xmpWithout(const QByteArray& packet, const QRegularExpression& unwanted) {
    const auto isWanted = [&](QStringView name) {
        return name.startsWith(u"xmlns") || !unwanted.match(name.toString()).hasMatch();
    };
    QXmlStreamReader reader(packet.left(packet.lastIndexOf('>') + 1));
    reader.setNamespaceProcessing(false);
    QByteArray kept;
    QXmlStreamWriter writer(&kept);
    writer.writeProcessingInstruction("xpacket", "begin=\"\uFEFF\" id=\"W5M0MpCehiHzreSzNTczkc9d\"");
    for (int depth = 0; !reader.atEnd();) {
        reader.readNext();
        if (reader.isStartElement() && !isWanted(reader.qualifiedName())) {
            reader.skipCurrentElement();
        } else if (reader.isStartElement()) {
            ++depth;
            writer.writeStartElement(reader.qualifiedName().toString());
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                if (isWanted(attribute.qualifiedName()))
                    writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
        } else if (reader.isCharacters()) {
            writer.writeCharacters(reader.text().toString());
        } else if (reader.isEndElement()) {
            writer.writeEndElement();
            if (--depth == 0)
                return kept + "<?xpacket end=\"w\"?>";
        }
    }
    return {};
}

/// ImageMagick repeats EXIF fields as PNG text, under names such as
/// "exif:GPSLatitude".
void removeText(std::vector<Chunk>& chunks, const QRegularExpression& unwanted) {
    std::erase_if(chunks, [&](const Chunk& chunk) {
        return chunk.type.endsWith("Xt") && unwanted.match(chunk.data.left(chunk.data.indexOf('\0'))).hasMatch();
    });
}

/// In a directory and all below it.
void removeFields(Directory& directory, const std::function<bool(quint16, const Field&)>& isUnwanted) {
    std::erase_if(directory.fields, [&](const auto& entry) { return isUnwanted(entry.first, entry.second); });
    std::erase_if(directory.children, [&](const auto& entry) { return isUnwanted(entry.first, {}); });
    for (auto& [tag, child] : directory.children)
        removeFields(child, isUnwanted);
}

void removeTags(Directory& directory, std::initializer_list<Tag> tags) {
    removeFields(directory, [&](quint16 tag, const Field&) { return std::ranges::count(tags, tag) != 0; });
}

void replace(Directory& directory, Tag tag, const Field& field) {
    if (directory.fields.contains(tag))
        directory.fields[tag] = field;
}

/// Parsed fields are views, and the block may have been unpacked into a
/// temporary.
void detach(Directory& directory) {
    directory.blocks.clear();
    for (auto& [tag, field] : directory.fields)
        field.value.detach();
    for (auto& [tag, child] : directory.children)
        detach(child);
}

} // namespace

void Metadata::setExif(const QByteArray& block) {
    // Only the first directory is read: the second is the thumbnail's.
    TiffFile parsed = parseTiff(QByteArrayView(block).sliced(block.startsWith("Exif") && block.size() > 6 ? 6 : 0), 1);
    if (parsed.pages.empty() || !exif.isEmpty())
        return;
    exif = std::move(parsed.pages.front());
    detach(exif);
    isExifBigEndian = parsed.isBigEndian;
    if (dpi.isEmpty())
        takeResolution(exif);
}

void Metadata::takeResolution(const Directory& directory) {
    if (const double unit = directory.number(ResolutionUnit, inches); unit == inches || unit == centimetres)
        dpi = QSizeF(directory.number(XResolution), directory.number(YResolution)) * (unit == inches ? 1 : 2.54);
}

QByteArray Metadata::exifBlock(qsizetype mostBytes) const {
    Directory kept = exif;
    for (qsizetype longest = mostBytes; !kept.isEmpty(); longest /= 2) {
        removeFields(kept, [&](quint16, const Field& field) { return field.value.size() >= longest; });
        QBuffer block;
        block.open(QIODevice::WriteOnly);
        TiffWriter writer(block, isExifBigEndian);
        if (kept.children.contains(ExifDirectory) && kept.children[ExifDirectory].fields.contains(MakerNote))
            writer.pinMakerNote(kept.children[ExifDirectory].fields[MakerNote]);
        writer.add(kept);
        if (block.size() <= mostBytes)
            return block.data();
    }
    return {};
}

int Metadata::orientation() const {
    static const QRegularExpression inXmp(R"(tiff:Orientation(?:=["']|>)([1-8]))");
    const double value = exif.number(Orientation, inXmp.match(xmp).captured(1).toInt());
    return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
}

Metadata Metadata::ofLaterFrame() const {
    Metadata later;
    later.exif.fields[Orientation] = Field::whole(Field::Short, orientation());
    later.profile = profile;
    later.dpi = dpi;
    return later;
}

void Metadata::describe(QSize size) {
    removeTags(exif, {StripOffsets, StripByteCounts, SubDirectories, ThumbnailOffset, ThumbnailLength, SubjectArea,
                      SubjectLocation, XmpPacket, PhotoshopResources});
    const Field width = Field::whole(Field::Long, size.width()), height = Field::whole(Field::Long, size.height());
    replace(exif, Orientation, Field::whole(Field::Short, 1));
    replace(exif, ImageWidth, width);
    replace(exif, ImageLength, height);
    if (!dpi.isEmpty()) {
        replace(exif, XResolution, Field::rational(dpi.width()));
        replace(exif, YResolution, Field::rational(dpi.height()));
        replace(exif, ResolutionUnit, Field::whole(Field::Short, inches));
    }
    if (exif.children.contains(ExifDirectory)) {
        replace(exif.children[ExifDirectory], PixelXDimension, width);
        replace(exif.children[ExifDirectory], PixelYDimension, height);
    }
    static const QRegularExpression stale("^(tiff|exif):(Orientation|(Exif)?Image(Width|Length)|Pixel.Dimension|."
                                          "Resolution|ResolutionUnit|thumbnail:.*)$"
                                          "|:(Thumbnails|HasExtendedXMP)$|^(hdrgm|HDRGainMap|G?Container|GImage|"
                                          "GDepth):|:(MotionPhoto|MicroVideo)");
    if (!xmp.isEmpty())
        xmp = xmpWithout(xmp, stale).value_or(xmp);
    removeText(pngChunks, stale);
}

void Metadata::removeLocation() {
    // Some cameras repeat the place in their maker's note, each in a layout of
    // its own.
    removeTags(exif, {GpsDirectory, MakerNote, XmpPacket, PhotoshopResources});
    static const QRegularExpression location("(^|:)GPS|latitude|longt?itude|altitude|MakerNote|^Raw profile type",
                                             QRegularExpression::CaseInsensitiveOption);
    if (!xmp.isEmpty())
        xmp = xmpWithout(xmp, location).value_or(QByteArray());
    removeText(pngChunks, location);
}

} // namespace intray::converter::image
