#pragma once

#include "settings/store_settings.h"

namespace intray {

/// The compressed bytes, or nothing where that would save too little to be worth undoing.
std::optional<std::string> compress(Compression codec, std::string_view bytes);
/// Nothing unless they come to exactly `size`.
std::optional<std::string> decompress(Compression codec, std::string_view packed, std::size_t size);

} // namespace intray
