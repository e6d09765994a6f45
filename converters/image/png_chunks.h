#pragma once

#include "converters/image/metadata.h"

namespace intray::converter::image {

inline constexpr char pngSignature[] = "\x89PNG\r\n\x1a\n";

/// Views into the file, up to its end chunk. Throws if one that holds pixels is
/// cut short or fails its checksum.
std::vector<Chunk> chunksOf(const QByteArray& file);
QByteArray packed(const Chunk& chunk);

Metadata pngMetadata(const std::vector<Chunk>& chunks);
/// The chunks that go right after the header.
QByteArray packed(const Metadata& metadata);

} // namespace intray::converter::image
