#include "converters/image/format.h"

#include <QFileInfo>
#include <QtEndian>
#include <algorithm>

namespace intray::converter::image {
namespace {

/// The first of each format is the one that results get.
constexpr std::pair<const char*, Format> extensions[] = {
    {"jpg", Format::Jpeg},  {"jpeg", Format::Jpeg}, {"jpe", Format::Jpeg}, {"jfif", Format::Jpeg},
    {"png", Format::Png},   {"apng", Format::Png},  {"gif", Format::Gif},  {"webp", Format::Webp},
    {"tif", Format::Tiff},  {"tiff", Format::Tiff}, {"bmp", Format::Bmp},  {"heic", Format::Heic},
    {"heif", Format::Heic}, {"hif", Format::Heic},  {"avif", Format::Avif}};

std::optional<Format> formatOfExtension(const QString& extension) {
    for (const auto& [known, format] : extensions)
        if (extension == known)
            return format;
    return {};
}

} // namespace

std::optional<Format> formatOfContent(QByteArrayView file) {
    using namespace std::string_view_literals;
    if (file.size() < 18)
        return {};
    const auto has = [&](qsizetype at, std::string_view mark) { return file.sliced(at).startsWith(mark); };
    if (has(0, "\xff\xd8\xff"))
        return Format::Jpeg;
    if (has(0, "\x89PNG\r\n\x1a\n"))
        return Format::Png;
    if (has(0, "GIF87a") || has(0, "GIF89a"))
        return Format::Gif;
    if (has(0, "RIFF") && has(8, "WEBP"))
        return Format::Webp;
    if (has(0, "II*\0"sv) || has(0, "MM\0*"sv) || has(0, "II+\0"sv) || has(0, "MM\0+"sv))
        return Format::Tiff;
    if (has(0, "BM") && has(15, "\0\0\0"sv))
        return Format::Bmp;
    if (has(4, "ftyp")) {
        const auto brands = file.first(std::min<qsizetype>(qFromBigEndian<quint32>(file.data()), file.size()));
        if (brands.contains("avif") || brands.contains("avis"))
            return Format::Avif;
        if (brands.contains("heic") || brands.contains("heix") || brands.contains("mif1") || brands.contains("msf1"))
            return Format::Heic;
    }
    return {};
}

Target chooseTarget(Format source, const QString& option, const QString& name, const QString& resultName) {
    const QString extension = QFileInfo(resultName).suffix().toLower();
    const std::optional<Format> named = formatOfExtension(extension);
    Format format = source == Format::Heic ? Format::Jpeg : source;
    if (const auto chosen = formatOfExtension(option))
        format = *chosen;
    else if (named && extension != QFileInfo(name).suffix().toLower())
        format = *named;
    if (format == named.value_or(source))
        return {format, {}};
    return {format, std::ranges::find(extensions, format, &std::pair<const char*, Format>::second)->first};
}

} // namespace intray::converter::image
