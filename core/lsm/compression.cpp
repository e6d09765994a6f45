#include "lsm/compression.h"

#include "base/resources.h"
#include "lsm/log_reader.h"

#include <snappy.h>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include "base/errors.h"
#include <zlib.h>

namespace intray::lsm {
namespace {

Error unsound(Codec codec) {
    return errorOf(Cause::BlockUnsound, nameOf(codec));
}

Error tooLarge() {
    return errorOf(Cause::BlockTooLarge, largestPiece / MiB);
}

/// Makes room after `used` bytes, so that memory follows what a block holds and not what it claims.
Result<> grow(std::string& buffer, std::size_t used) {
    if (used >= largestPiece)
        return tooLarge();
    if (used == buffer.size())
        buffer.resize(std::clamp<std::uint64_t>(2 * used, 16 * KiB, largestPiece));
    return {};
}

Result<std::size_t> fromSnappy(std::string_view stored, std::string& buffer) {
    constexpr std::size_t bestRatio = 22; // Three bytes copy at most 64.
    std::size_t size = 0;
    if (!snappy::GetUncompressedLength(stored.data(), stored.size(), &size))
        return unsound(Codec::Snappy);
    if (size > largestPiece)
        return tooLarge();
    if (size > bestRatio * stored.size())
        return unsound(Codec::Snappy);
    buffer.resize(std::max(buffer.size(), size));
    if (!snappy::RawUncompress(stored.data(), stored.size(), buffer.data()))
        return unsound(Codec::Snappy);
    return size;
}

Result<std::size_t> fromZstd(std::string_view stored, std::string& buffer) {
    const unsigned long long claimed = ZSTD_getFrameContentSize(stored.data(), stored.size());
    if (claimed > largestPiece && claimed < ZSTD_CONTENTSIZE_ERROR)
        return tooLarge();
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context)
        exitForLackOfMemory();
    ZSTD_inBuffer in{stored.data(), stored.size(), 0};
    for (std::size_t used = 0;;) {
        INTRAY_TRY(grow(buffer, used));
        ZSTD_outBuffer out{buffer.data(), buffer.size(), used};
        const std::size_t left = ZSTD_decompressStream(context.get(), &out, &in);
        used = out.pos;
        if (left == 0)
            return used;
        if (ZSTD_getErrorCode(left) == ZSTD_error_memory_allocation)
            exitForLackOfMemory();
        if (ZSTD_isError(left) || (in.pos == in.size && used < buffer.size()))
            return unsound(Codec::Zstd);
    }
}

Result<std::size_t> fromDeflate(Codec codec, std::string_view stored, std::string& buffer) {
    z_stream stream{};
    if (inflateInit2(&stream, codec == Codec::Zlib ? MAX_WBITS : -MAX_WBITS) != Z_OK)
        return unsound(codec);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(stored.data());
    stream.avail_in = static_cast<uInt>(stored.size());
    for (int status = Z_OK; status != Z_STREAM_END; status = inflate(&stream, Z_NO_FLUSH)) {
        if (status != Z_OK)
            return unsound(codec);
        INTRAY_TRY(grow(buffer, stream.total_out));
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data()) + stream.total_out;
        stream.avail_out = static_cast<uInt>(buffer.size() - stream.total_out);
    }
    return std::size_t{stream.total_out};
}

} // namespace

std::string_view nameOf(Codec codec) {
    constexpr std::string_view names[] = {"none", "snappy", "zstd", "zlib", "deflate"};
    return names[static_cast<int>(codec)];
}

std::optional<Codec> codecOf(char type, std::string_view stored) {
    switch (type) {
    case 0:
        return Codec::None;
    case 1:
        return Codec::Snappy;
    case 2:
        return stored.starts_with("\x28\xb5\x2f\xfd") ? Codec::Zstd : Codec::Zlib;
    case 4:
        return Codec::Deflate;
    default:
        return std::nullopt;
    }
}

Result<std::string_view> decompress(Codec codec, std::string_view stored, std::string& buffer) {
    if (codec == Codec::None)
        return stored;
    INTRAY_LET(const std::size_t size, codec == Codec::Snappy ? fromSnappy(stored, buffer)
                                       : codec == Codec::Zstd ? fromZstd(stored, buffer)
                                                              : fromDeflate(codec, stored, buffer));
    return std::string_view(buffer.data(), size);
}

} // namespace intray::lsm
