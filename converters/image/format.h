#pragma once

#include <QString>
#include <optional>

namespace intray::converter::image {

enum class Format : std::uint8_t { Jpeg, Png, Gif, Webp, Tiff, Bmp, Heic, Avif };

std::optional<Format> formatOfContent(QByteArrayView file);

struct Target {
    Format format;
    std::optional<QString> extension; ///< Unset if the result's name fits as it is.
};

/// `option` is the recipe's `format`.
Target chooseTarget(Format source, const QString& option, const QString& name, const QString& resultName);

} // namespace intray::converter::image
