#pragma once

#include <QByteArray>
#include <QString>
#include <optional>

namespace intray::converter {

/// Reads UTF-8, or what a byte order mark announces. Unset if the bytes are no text at all. Throws a `Refusal` for
/// text in another encoding.
std::optional<QString> decodeText(const QByteArray& bytes);

/// Throws a `Refusal` if there are more bytes.
void checkSize(qint64 bytes, qint64 mostMebibytes);

/// These two throw if they fail.
QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace intray::converter
