#include "converters/unpack/decompressor.h"

#include "converters/unpack/failures.h"

#include <archive.h>
#include <zlib.h>

namespace intray::converter {
namespace {

constexpr int blockSize = 1 << 20;
constexpr int readSize = 128 * 1024;

} // namespace

Decompressor::Decompressor(const QString& path, Signature::Kind kind, int threads)
    : launch_(threads > 1 ? std::launch::async : std::launch::deferred), given_(blockSize, Qt::Uninitialized),
      coming_(blockSize, Qt::Uninitialized) {
    if (kind == Signature::Kind::Gzip) {
        gzip_.reset(gzopen(QFile::encodeName(path).constData(), "rb"), gzclose);
        if (!gzip_)
            throw std::system_error(errno, std::generic_category());
        gzbuffer(gzip_.get(), readSize);
    } else {
        other_.reset(archive_read_new(), archive_read_free);
        archive* reader = other_.get();
        for (const int filter : {ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ, ARCHIVE_FILTER_ZSTD, ARCHIVE_FILTER_LZ4,
                                 ARCHIVE_FILTER_LZIP, ARCHIVE_FILTER_LZMA, ARCHIVE_FILTER_COMPRESS})
            archive_read_support_filter_by_code(reader, filter);
        archive_read_support_format_raw(reader);
        archive_read_support_format_empty(reader);
        if (archive_read_open_filename(reader, QFile::encodeName(path).constData(), readSize) != ARCHIVE_OK)
            throw failureOf(reader);
        if (archive_filter_count(reader) < 2)
            throw notAnArchive();
        archive_entry* entry = nullptr;
        if (const int status = archive_read_next_header(reader, &entry); status != ARCHIVE_OK)
            throw status == ARCHIVE_EOF ? holdsNoFiles() : failureOf(reader);
    }
    startNext();
}

QByteArrayView Decompressor::read() {
    if (!filled_.valid())
        return {};
    const qsizetype size = filled_.get();
    position_ = gzip_ ? gzoffset(gzip_.get()) : archive_filter_bytes(other_.get(), -1);
    given_.swap(coming_);
    if (size > 0)
        startNext();
    return {given_.constData(), size};
}

void Decompressor::startNext() {
    filled_ = std::async(launch_, [this] { return fill(coming_); });
}

qsizetype Decompressor::fill(QByteArray& block) {
    if (other_) {
        const qsizetype size = archive_read_data(other_.get(), block.data(), blockSize);
        if (size < 0)
            throw failureOf(other_.get());
        return size;
    }
    const int size = gzread(gzip_.get(), block.data(), blockSize);
    int error = Z_OK;
    gzerror(gzip_.get(), &error);
    if (error != Z_OK)
        throw error == Z_BUF_ERROR ? cutShort() : damaged();
    return size;
}

} // namespace intray::converter
