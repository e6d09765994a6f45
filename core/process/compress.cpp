#include "process/compress.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/resources.h"
#include "process/outcomes.h"
#include "process/tar.h"

#include <cerrno>
#include <zstd.h>
#include <zstd_errors.h>

namespace intray {
namespace {

constexpr std::size_t bufferSize = 256 * KiB;

/// One zstd frame, written to a file.
class Compressor {
public:
    Compressor(FileSystem& fs, File& out, std::stop_token stop) : fs_(fs), out_(out), stop_(std::move(stop)) {
        if (!context_)
            exitForLackOfMemory();
        ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
    }

    /// Puts the size in the frame, and lets zstd take no more memory than that needs.
    void expect(std::uint64_t size) { ZSTD_CCtx_setPledgedSrcSize(context_.get(), size); }
    Result<> add(std::string_view bytes) { return pump(bytes, ZSTD_e_continue); }
    Result<> finish() { return pump({}, ZSTD_e_end); }

    Result<> addFile(const Path& path, std::uint64_t size) {
        INTRAY_LET(const auto file, fs_.open(path, Open::Read));
        for (std::uint64_t offset = 0; offset < size; offset += bufferSize) {
            const std::size_t wanted = std::min<std::uint64_t>(bufferSize, size - offset);
            INTRAY_LET(const std::size_t count, file->read(offset, {plain_.get(), wanted}));
            if (count < wanted)
                return errorOf(Cause::ShrankWhileCompressed, path);
            INTRAY_TRY(add({plain_.get(), count}));
        }
        return {};
    }

private:
    Result<> pump(std::string_view bytes, ZSTD_EndDirective directive) {
        if (stop_.stop_requested())
            return cancelled();
        ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
        for (bool more = true; more;) {
            ZSTD_outBuffer packed{packed_.get(), bufferSize, 0};
            const std::size_t left = ZSTD_compressStream2(context_.get(), &packed, &in, directive);
            if (ZSTD_isError(left))
                return Error{ErrorKind::Failed, messageOf(Cause::CompressionFailed, ZSTD_getErrorName(left)),
                             ZSTD_getErrorCode(left) == ZSTD_error_memory_allocation ? ENOMEM : 0};
            if (packed.pos > 0)
                INTRAY_TRY(out_.write(written_, {packed_.get(), packed.pos}));
            written_ += packed.pos;
            more = directive == ZSTD_e_end ? left > 0 : in.pos < in.size;
        }
        return {};
    }

    FileSystem& fs_;
    File& out_;
    std::stop_token stop_;
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
    std::unique_ptr<char[]> plain_ = std::make_unique_for_overwrite<char[]>(bufferSize);
    std::unique_ptr<char[]> packed_ = std::make_unique_for_overwrite<char[]>(bufferSize);
    std::uint64_t written_ = 0;
};

Result<> addMember(FileSystem& fs, Compressor& compressor, const Path& path, const Path& name, const Stat& stat) {
    if (stat.kind == FileKind::Special)
        return errorOf(Cause::SpecialFile, path);
    INTRAY_LET(const Path target, stat.kind == FileKind::Link ? fs.readLink(path) : Path());
    INTRAY_TRY(compressor.add(tarHeader(name, stat, target)));
    if (stat.kind != FileKind::File)
        return {};
    INTRAY_TRY(compressor.addFile(path, stat.size));
    return compressor.add(tarPadding(stat.size));
}

/// An archive is as private as the most private thing in it.
Result<std::uint32_t> modeForArchive(FileSystem& fs, const Path& folder) {
    std::uint32_t mode = 0666;
    INTRAY_TRY(walk(fs, folder, [&](const Path&, const Stat& stat) {
        mode &= modeForResult(stat) | 0600;
        return Result<>();
    }));
    return mode;
}

Result<Path> compressFolder(FileSystem& fs, const Attempt& attempt) {
    INTRAY_LET(const std::uint32_t mode, modeForArchive(fs, attempt.input));
    INTRAY_LET(const auto out, fs.open(attempt.scratch, Open::Create, mode));
    Compressor compressor(fs, *out, attempt.stop);
    INTRAY_TRY(walk(fs, attempt.input, [&](const Path& relative, const Stat& stat) {
        return addMember(fs, compressor, join(attempt.input, relative), join(nameOf(attempt.input), relative), stat);
    }));
    INTRAY_TRY(compressor.add(tarEnd()));
    INTRAY_TRY(compressor.finish());
    const NameParts name = splitName(attempt.resultName);
    return name.extension == "zst" && !name.stem.ends_with(".tar") ? fitName(name.stem, ".tar.zst")
                                                                   : attempt.resultName;
}

} // namespace

Result<Path> compress(FileSystem& fs, const Attempt& attempt) {
    INTRAY_LET(const Stat source, fs.stat(attempt.input));
    if (source.kind == FileKind::Directory)
        return compressFolder(fs, attempt);
    INTRAY_LET(const auto out, fs.open(attempt.scratch, Open::Create, modeForResult(source)));
    Compressor compressor(fs, *out, attempt.stop);
    compressor.expect(source.size);
    INTRAY_TRY(compressor.addFile(attempt.input, source.size));
    INTRAY_TRY(compressor.finish());
    return attempt.resultName;
}

} // namespace intray
