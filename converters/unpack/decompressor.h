#pragma once

#include "converters/unpack/signature.h"

#include <future>
#include <memory>

struct archive;
struct gzFile_s;

namespace intray::converter {

/// The content of a file that is compressed as a whole. Its checksum has been checked once the end has been read.
class Decompressor {
public:
    /// With a second thread, each block is made while the caller works on the one before.
    Decompressor(const QString& path, Signature::Kind kind, int threads);

    /// The next block, which lasts until the call after it. It is empty at the end. Throws a `Refusal`.
    QByteArrayView read();
    /// How much of the file has been read.
    qint64 position() const { return position_; }

private:
    qsizetype fill(QByteArray& block);
    void startNext();

    std::shared_ptr<gzFile_s> gzip_; ///< libarchive would not check this format's checksum.
    std::shared_ptr<archive> other_;
    std::launch launch_;
    QByteArray given_, coming_;
    qint64 position_ = 0;
    std::future<qsizetype> filled_; ///< Last, so that its thread ends before what it uses.
};

} // namespace intray::converter
