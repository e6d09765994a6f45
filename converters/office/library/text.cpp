#include "converters/office/library/text.h"

#include "converters/common/refusal.h"

#include <QFile>
#include <QStringDecoder>
#include <algorithm>

namespace intray::converter {

std::optional<QString> decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    // Text may hold a stray control character. In random bytes, one in ten is such.
    const auto controls = std::ranges::count_if(text, [](QChar c) { return c < u' ' && !c.isSpace() && c != u'\x1b'; });
    if (text.contains(QChar(0)) || controls > 1 + text.size() / 50)
        return std::nullopt;
    if (decoder.hasError())
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "its text is in an encoding other than UTF-8; save it as UTF-8")};
    return text;
}

void checkSize(qint64 bytes, qint64 mostMebibytes) {
    if (bytes > mostMebibytes << 20)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is larger than %1 MiB; split it"),
                      {QString::number(mostMebibytes)}};
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw std::runtime_error(file.errorString().toStdString());
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw std::runtime_error(file.errorString().toStdString());
}

} // namespace intray::converter
