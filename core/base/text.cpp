#include "base/text.h"

#include <QLocale>

namespace intray {

QString displayText(std::string_view bytes) {
    constexpr char16_t controlPictures = 0x2400;
    QString text = toText(bytes);
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (code < u' ')
            character = QChar(controlPictures + code);
        else if (reorders || character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string sizeText(std::uint64_t bytes) {
    return QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 1).replace(".0 ", " ").toStdString();
}

} // namespace intray
