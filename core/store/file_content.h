#pragma once

#include "store/contents.h"
#include "store/entry.h"

namespace intray {

/// A file of up to this size is one blob, and its hash is the SHA-256 of its bytes. A larger one is cut into chunks
/// of this size; its hash is that of one more blob, the chunks' hashes in order. So each byte is hashed once, and a
/// file that grew shares its beginning with what it was. An empty file needs no blob.
inline constexpr std::uint64_t chunkSize = MiB;

inline bool sameBytes(const FileState& a, const FileState& b) {
    return a.kind == b.kind && a.hash == b.hash && a.target == b.target;
}

/// Takes a blob and its hash.
using BlobSink = std::function<Result<>(const Hash&, std::string_view)>;
/// Takes the next piece of a file, and its offset.
using ByteSink = std::function<Result<>(std::uint64_t, std::string_view)>;

/// Reads the first `size` bytes of a file once and returns their hash. Each blob goes to `sink`, which may be empty;
/// the list of chunks comes last. `Busy` if the file turns out shorter.
Result<Hash> digestFile(File& file, std::uint64_t size, const BlobSink& sink, const std::stop_token& stop = {});

/// The hashes of all the blobs that make a file, the list of chunks last. `NotFound` if that list is not kept.
Result<std::vector<Hash>> blobsOf(const Contents& contents, const FileState& file);
/// Whether all of a file's bytes are kept. True for what has none, such as a directory.
Result<bool> hasContent(const Contents& contents, const FileState& file);
/// The same, with an error taken for no.
bool isIn(const Contents& contents, const FileState& file);
/// As `hasContent`, with each of them read and checked.
Result<bool> hasSoundContent(const Contents& contents, const FileState& file);
/// Streams a file's bytes, each piece checked against its hash.
Result<> readContent(const Contents& contents, const FileState& file, const ByteSink& sink,
                     const std::stop_token& stop = {});

/// Creates a file at a free path with its bytes, holes and modification time, and all that `applyAccess` gives,
/// not synced. Nothing is left if it fails.
Result<> writeContent(FileSystem& fs, const Contents& contents, const FileState& file, const Path& path,
                      const std::stop_token& stop = {});
/// The same with bytes from elsewhere, which `produce` gives to its sink.
Result<> writeFile(FileSystem& fs, const FileState& file, const Path& path,
                   const std::function<Result<>(const ByteSink&)>& produce);

} // namespace intray
