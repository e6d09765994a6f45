#pragma once

#include <QSize>
#include <cstdint>
#include <functional>

namespace intray::converter::image {

/// Rows of 8-bit pixels, from a decoder that may have averaged squares of them
/// already.
struct Rows {
    QSize size;
    QSizeF extent; ///< How much of `size` is picture: the last row and column may
                   ///< stand for less than a square.
    int bands;     ///< Up to four, none of them alpha.
    int averaged;  ///< The side of those squares.
    std::function<void(std::uint8_t*)> readNext;
};

/// Resamples with a Lanczos filter, holding only the rows that the filter
/// spans. It reads every row. Photos take this way because libvips 8.14 needs
/// longer to resize one than to decode it, and this needs a third of that time.
void reduce(const Rows& rows, QSize size, std::uint8_t* result);

} // namespace intray::converter::image
