#pragma once

#include "converters/unpack/decompressor.h"

#include <ctime>
#include <optional>

namespace intray::converter {

struct Member {
    enum class Kind : std::uint8_t { File, Folder, SymbolicLink, HardLink };

    Kind kind = Kind::File; ///< A device or a pipe is an empty file.
    QString path, target;   ///< As the archive gives them, but with `/` between names.
    std::optional<qint64> size;
    std::optional<timespec> modified;
    bool isExecutable = false;
    bool mayBeSparse = false;
};

/// A piece of a member's content. Sparse files have gaps between theirs.
struct Piece {
    QByteArrayView bytes;
    qint64 offset = 0;
};

/// Thrown for a name that is neither UTF-8 nor in the encoding that the reader was given.
struct UnreadableName {};

/// Goes once through the members of an archive. Each function throws a `Refusal` where it cannot be read whole.
class Reader {
public:
    /// `encoding` is iconv's name for that of the names which the archive does not mark as Unicode, or empty.
    Reader(const QString& path, const Signature& signature, const QByteArray& encoding, int threads);
    Reader(const Reader&) = delete;

    std::optional<Member> next();
    /// Of the member that `next` gave. It lasts until the next call, and is unset at the member's end.
    std::optional<Piece> read();

    /// In place of `next`: a sample of the names that are not UTF-8, one on each line.
    QByteArray legacyNames();

    /// Whether it is one compressed file, which is then its only member. Known after `next`.
    bool isLoneFile() const;
    /// How much of the archive has been read.
    qint64 position() const;

private:
    void chooseFormats();
    static ssize_t supply(archive*, void* self, const void** bytes);
    [[noreturn]] void fail() const;

    Signature signature_;
    std::optional<Decompressor> decompressor_;
    std::optional<QByteArrayView> firstBlock_;
    std::exception_ptr decompressorFailure_; ///< It cannot be thrown through the library.
    std::shared_ptr<archive> archive_;
};

} // namespace intray::converter
