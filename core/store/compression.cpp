#include "store/compression.h"

#include "base/resources.h"

#include <snappy.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace intray {

std::optional<std::string> compress(Compression codec, std::string_view bytes) {
    if (codec == Compression::None)
        return std::nullopt;
    std::string packed;
    if (codec == Compression::Snappy) {
        snappy::Compress(bytes.data(), bytes.size(), &packed);
    } else {
        packed.resize(ZSTD_compressBound(bytes.size()));
        const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1);
        if (ZSTD_isError(size) != 0)
            return std::nullopt;
        packed.resize(size);
    }
    if (packed.size() >= bytes.size() - bytes.size() / 16)
        return std::nullopt;
    return packed;
}

std::optional<std::string> decompress(Compression codec, std::string_view packed, std::size_t size) {
    std::string bytes;
    if (codec == Compression::Snappy) {
        std::size_t claimed = 0;
        if (snappy::GetUncompressedLength(packed.data(), packed.size(), &claimed) && claimed == size &&
            snappy::Uncompress(packed.data(), packed.size(), &bytes))
            return bytes;
    } else if (ZSTD_getFrameContentSize(packed.data(), packed.size()) == size) {
        bytes.resize(size);
        const std::size_t made = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
        if (made == size)
            return bytes;
        if (ZSTD_getErrorCode(made) == ZSTD_error_memory_allocation)
            exitForLackOfMemory();
    }
    return std::nullopt;
}

} // namespace intray
