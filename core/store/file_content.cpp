#include "store/file_content.h"

#include "base/errors.h"
#include "base/files.h"
#include "store/file_access.h"

namespace intray {
namespace {

std::uint64_t chunksIn(std::uint64_t size) {
    return size / chunkSize + (size % chunkSize != 0 ? 1 : 0);
}

Error mismatch() {
    return errorOf(Cause::WrongStoredSize);
}

Result<bool> eachBlob(const Contents& contents, const FileState& file,
                      Result<bool> (Contents::*passes)(const Hash&) const) {
    const auto blobs = blobsOf(contents, file);
    if (!blobs)
        return blobs.is(ErrorKind::NotFound) || blobs.is(ErrorKind::Damaged) ? Result<bool>(false) : blobs.error();
    for (const Hash& hash : *blobs)
        if (auto passed = (contents.*passes)(hash); !passed || !*passed)
            return passed;
    return true;
}

} // namespace

Result<Hash> digestFile(File& file, std::uint64_t size, const BlobSink& sink, const std::stop_token& stop) {
    const std::size_t capacity = std::min(size, chunkSize);
    const auto buffer = std::make_unique_for_overwrite<char[]>(capacity);
    std::string chunks;
    for (std::uint64_t offset = 0; offset < size; offset += chunkSize) {
        if (stop.stop_requested())
            return cancelled();
        const std::size_t wanted = std::min(size - offset, chunkSize);
        INTRAY_LET(const std::size_t count, file.read(offset, {buffer.get(), wanted}));
        if (count < wanted)
            return errorOf(Cause::ShrankWhileRead);
        const Hash hash = sha256({buffer.get(), count});
        if (sink)
            INTRAY_TRY(sink(hash, {buffer.get(), count}));
        if (size <= chunkSize)
            return hash;
        chunks += bytesOf(hash);
    }
    const Hash hash = sha256(chunks);
    if (sink && size > 0)
        INTRAY_TRY(sink(hash, chunks));
    return hash;
}

Result<std::vector<Hash>> blobsOf(const Contents& contents, const FileState& file) {
    std::vector<Hash> blobs;
    if (file.kind != FileKind::File || file.size == 0)
        return blobs;
    if (!file.hash)
        return errorOf(Cause::NeverRead);
    if (file.size > chunkSize) {
        INTRAY_LET(const std::string chunks, contents.get(*file.hash));
        if (chunks.size() != chunksIn(file.size) * sizeof(Hash))
            return mismatch();
        for (std::size_t at = 0; at < chunks.size(); at += sizeof(Hash))
            blobs.push_back(hashFromBytes(std::string_view(chunks).substr(at)));
    }
    blobs.push_back(*file.hash);
    return blobs;
}

Result<bool> hasContent(const Contents& contents, const FileState& file) {
    return eachBlob(contents, file, &Contents::has);
}

bool isIn(const Contents& contents, const FileState& file) {
    const auto kept = hasContent(contents, file);
    return kept && *kept;
}

Result<bool> hasSoundContent(const Contents& contents, const FileState& file) {
    return eachBlob(contents, file, &Contents::isSound);
}

Result<> readContent(const Contents& contents, const FileState& file, const ByteSink& sink,
                     const std::stop_token& stop) {
    INTRAY_LET(auto blobs, blobsOf(contents, file));
    if (blobs.size() > 1)
        blobs.pop_back();
    std::uint64_t offset = 0;
    for (const Hash& hash : blobs) {
        if (stop.stop_requested())
            return cancelled();
        INTRAY_LET(const std::string bytes, contents.get(hash));
        if (bytes.size() != std::min(chunkSize, file.size - offset))
            return mismatch();
        INTRAY_TRY(sink(offset, bytes));
        offset += bytes.size();
    }
    return {};
}

Result<> writeContent(FileSystem& fs, const Contents& contents, const FileState& file, const Path& path,
                      const std::stop_token& stop) {
    return writeFile(fs, file, path, [&](const ByteSink& sink) { return readContent(contents, file, sink, stop); });
}

Result<> writeFile(FileSystem& fs, const FileState& file, const Path& path,
                   const std::function<Result<>(const ByteSink&)>& produce) {
    INTRAY_LET(const auto out, fs.open(path, Open::Create, 0600));
    const auto write = [&](std::uint64_t offset, std::string_view bytes) -> Result<> {
        INTRAY_TRY(file.sparse ? writeAroundHoles(*out, offset, bytes) : out->write(offset, bytes));
        if (bytes.size() == chunkSize)
            out->startSync(offset, chunkSize);
        return {};
    };
    auto written = produce(write);
    if (written && file.sparse)
        written = out->resize(file.size);
    if (!written) {
        (void)fs.removeFile(path);
        return written;
    }
    (void)out->setModified(file.modified); // Some file systems keep none, and the bytes are what matters.
    applyAccess(fs, path, file);
    return {};
}

} // namespace intray
