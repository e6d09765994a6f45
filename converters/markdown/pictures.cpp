#include "converters/markdown/pictures.h"

#include "converters/markdown/replace.h"
#include "converters/office/library/text.h"

#include <QMap>
#include <QMimeDatabase>
#include <QUrl>
#include <filesystem>
#include <fstream>

namespace intray::converter {
namespace {

namespace fs = std::filesystem;

/// Names are in lower case. Values are still escaped, and can stand between double quotes.
using Attributes = QMap<QString, QString>;

Attributes attributesOf(const QString& tag) {
    static const auto attribute = pattern(R"re(([\w:-]+)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re");
    Attributes attributes;
    for (const auto& match : attribute.globalMatch(tag))
        attributes[match.captured(1).toLower()] = match.captured(2).replace('"', "&quot;");
    return attributes;
}

QString unescaped(QString value) {
    return value.replace("&#39;", "'")
        .replace("&quot;", "\"")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&");
}

QByteArray dataIn(const QString& address) {
    const qsizetype comma = address.indexOf(',');
    const QByteArray data = QByteArray::fromPercentEncoding(address.mid(comma + 1).toUtf8());
    return address.left(comma).endsWith(";base64") ? QByteArray::fromBase64(data) : data;
}

/// Empty unless the address is relative and, with all links followed, names a file within the job's folder.
QByteArray fileAt(const QString& address, const Job& job) {
    const QByteArray relative =
        QByteArray::fromPercentEncoding(address.section(pattern("[?#]"), 0, 0).toUtf8()).replace('\\', '/');
    if (job.folder.isEmpty() || relative.startsWith('/') || address.contains(pattern("^[a-z][a-z0-9+.-]*:")))
        return {};
    const fs::path folder = fs::canonical(job.folder.toStdString());
    std::error_code missing;
    const fs::path file = fs::canonical(folder / job.directoryInFolder.toStdString() / relative.constData(), missing);
    if (missing || !file.native().starts_with((folder / "").native()) || !fs::is_regular_file(file))
        return {};
    const auto size = static_cast<qint64>(fs::file_size(file));
    checkSize(size, mostPictureMebibytes);
    QByteArray bytes(size, Qt::Uninitialized);
    return std::ifstream(file, std::ios::binary).read(bytes.data(), size) ? bytes : QByteArray();
}

/// LibreOffice does not look into a drawing for its size.
void addSizeOfDrawing(Attributes& picture, const QByteArray& svg) {
    const Attributes root = attributesOf(pattern(R"(<svg\b[^>]*>)").match(svg).captured());
    const auto pixels = [](QString length) { return length.remove("px").toDouble(); };
    const QStringList box = root["viewbox"].split(pattern(R"([\s,]+)"), Qt::SkipEmptyParts);
    const bool stated = pixels(root["width"]) > 0 && pixels(root["height"]) > 0;
    const double width = pixels(stated ? root["width"] : box.value(2));
    const double height = pixels(stated ? root["height"] : box.value(3));
    if (width <= 0 || height <= 0)
        return;
    const double givenWidth = pixels(picture.value("width")), givenHeight = pixels(picture.value("height"));
    const double scale = givenWidth > 0 ? givenWidth / width : givenHeight > 0 ? givenHeight / height : 1;
    picture["width"] = QString::number(width * scale, 'f', 0);
    picture["height"] = QString::number(height * scale, 'f', 0);
}

bool canShow(const QString& type, Medium medium) {
    static const auto printable = pattern(R"(^image/(a?png|jpeg|gif|webp|bmp|tiff|svg\+xml)$)");
    return medium == Medium::Paper ? type.contains(printable) : type.startsWith("image/");
}

} // namespace

QString withPictures(const QString& page, const Job& job, Medium medium) {
    qint64 total = 0;
    // A <source> takes the place of its <img> in a browser, and would name a file that does not come along.
    const QString tags = R"(<img\b(?:"[^"]*+"|'[^']*+'|[^>])*+>|(<source\s[^>]*srcset\s*=\s*+(?!["']?https?:)[^>]*>))";
    return replaceEach(page, tags, [&](const QRegularExpressionMatch& tag) -> QString {
        if (tag.capturedLength(1) > 0)
            return {};
        Attributes picture = attributesOf(tag.captured());
        const QString address = unescaped(picture.value("src")).trimmed();
        if (medium == Medium::Screen && address.contains(pattern("^(https?:)?//")))
            return tag.captured();
        const QByteArray bytes = address.startsWith("data:") ? dataIn(address) : fileAt(address, job);
        const QString type = QMimeDatabase().mimeTypeForData(bytes).name();
        if (!canShow(type, medium))
            return picture.value("alt").replace('<', "&lt;");

        checkSize(total += bytes.size(), mostPictureMebibytes);
        if (medium == Medium::Paper && type == "image/svg+xml")
            addSizeOfDrawing(picture, bytes);
        picture["src"] = "data:" + type + ";base64," + bytes.toBase64();
        picture.remove("srcset");
        QString embedded = "<img";
        for (const auto& [name, value] : picture.asKeyValueRange())
            embedded += ' ' + name + "=\"" + value + '"';
        return embedded + " />";
    });
}

} // namespace intray::converter
