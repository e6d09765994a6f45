#pragma once

#include <QString>
#include <cstdint>
#include <string>
#include <string_view>

namespace intray {

/// Bytes as text. What is not UTF-8 becomes U+FFFD, so never turn the text back into a path.
inline QString toText(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

/// Bytes as one line of text that is safe in a label or on a terminal: control characters become their pictures
/// (U+2400...), and characters that reorder text become U+FFFD.
QString displayText(std::string_view bytes);

/// "212 KiB", for the messages of the core and the command line.
std::string sizeText(std::uint64_t bytes);
/// "1 file", "2 files".
std::string counted(std::uint64_t count, std::string_view noun);

} // namespace intray
