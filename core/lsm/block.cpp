#include "lsm/block.h"

#include "lsm/crc32c.h"
#include "lsm/log_reader.h"

#include "base/errors.h"

namespace intray::lsm {

Result<std::string_view> BlockReader::stored(std::uint64_t offset, std::uint64_t size) {
    if (offset > fileSize_ || size > fileSize_ - offset)
        return errorOf(Cause::BlockPastEnd);
    if (offset < windowOffset_ || offset + size > windowOffset_ + window_.size()) {
        window_.resize(std::min(std::max<std::uint64_t>(size, readAhead_), fileSize_ - offset));
        windowOffset_ = offset;
        const auto count = file_.read(offset, window_);
        window_.resize(count ? *count : 0);
        if (window_.size() < size)
            return errorOf(Cause::BlockUnreadable, count ? messageOf(Cause::FileShrunk) : count.error().message);
    }
    return std::string_view(window_).substr(offset - windowOffset_, size);
}

Result<std::string_view> BlockReader::read(Extent extent) {
    if (extent.size > largestPiece)
        return errorOf(Cause::BlockTooLarge, largestPiece / MiB);
    INTRAY_LET(const std::string_view whole, stored(extent.offset, extent.size + trailerBytes));
    if (masked(crc32c(whole.substr(0, extent.size + 1))) != littleEndian<std::uint32_t>(&whole[extent.size + 1]))
        return errorOf(Cause::BlockChecksum);
    const std::string_view body = whole.substr(0, extent.size);
    const auto codec = codecOf(whole[extent.size], body);
    if (!codec)
        return errorOf(Cause::BlockCodecUnknown, whole[extent.size] & 0xff);
    codec_ = *codec;
    return decompress(codec_, body, plain_);
}

std::optional<Extent> BlockReader::findAt(std::uint64_t offset) {
    constexpr std::uint64_t stride = 16 * KiB;
    std::uint32_t crc = 0;
    for (std::uint64_t start = offset; start + trailerBytes <= fileSize_ && start - offset < largestPiece;
         start += stride) {
        const auto bytes = stored(start, std::min(stride + trailerBytes - 1, fileSize_ - start));
        for (std::size_t at = 0; bytes && at + trailerBytes <= bytes->size(); ++at) {
            crc = crc32c(bytes->substr(at, 1), crc);
            if (masked(crc) == littleEndian<std::uint32_t>(bytes->data() + at + 1) && codecOf((*bytes)[at], {}))
                return Extent{offset, start + at - offset};
        }
    }
    return std::nullopt;
}

BlockCursor::BlockCursor(std::string_view plain) {
    // The block ends with the offsets of the entries that hold a whole key, and their count.
    constexpr std::size_t word = sizeof(std::uint32_t);
    const std::uint64_t restarts = plain.size() < word ? 0 : littleEndian<std::uint32_t>(&plain[plain.size() - word]);
    if ((restarts + 1) * word > plain.size())
        in_.fail();
    else
        in_ = ByteReader(plain.substr(0, plain.size() - (restarts + 1) * word));
}

} // namespace intray::lsm
