#pragma once

#include "base/path.h"

#include <QString>

namespace intray {

/// A path as JSON text. In one that is not UTF-8, each byte above 127 becomes U+DC00 plus the byte, which is how
/// Python writes such a name.
inline QString pathToJson(const Path& path) {
    if (QByteArrayView(path).isValidUtf8())
        return QString::fromStdString(path);
    QString text;
    for (const unsigned char byte : path)
        text += QChar(byte < 0x80 ? byte : 0xDC00 + byte);
    return text;
}

inline Path pathFromJson(const QString& text) {
    if (text.isValidUtf16())
        return text.toStdString();
    Path path;
    for (const QChar unit : text)
        path += static_cast<char>(unit.cell());
    return path;
}

} // namespace intray
