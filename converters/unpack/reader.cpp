#include "converters/unpack/reader.h"

#include "converters/unpack/failures.h"

#include <QSet>
#include <archive.h>
#include <archive_entry.h>

namespace intray::converter {
namespace {

constexpr int readSize = 64 * 1024;
constexpr int tarBlock = 512;

bool isZeros(QByteArrayView bytes) {
    return std::ranges::all_of(bytes, [](char byte) { return byte == 0; });
}

bool isTar(archive* reader) {
    return (archive_format(reader) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR;
}

QString pathOf(archive* reader, QByteArrayView name) {
    if (!name.isValidUtf8())
        throw UnreadableName();
    QString path = QString::fromUtf8(name);
    return isTar(reader) ? path : path.replace('\\', '/');
}

Member memberOf(archive* reader, archive_entry* entry) {
    Member member{.path = pathOf(reader, archive_entry_pathname(entry)),
                  .isExecutable = (archive_entry_perm(entry) & S_IXUSR) != 0,
                  .mayBeSparse = isTar(reader)};
    if (const char* target = archive_entry_hardlink(entry)) {
        member.kind = Member::Kind::HardLink;
        member.target = pathOf(reader, target);
    } else if (archive_entry_filetype(entry) == AE_IFLNK) {
        member.kind = Member::Kind::SymbolicLink;
        member.target = QString::fromUtf8(archive_entry_symlink(entry));
    } else if (archive_entry_filetype(entry) == AE_IFDIR ||
               (member.path.endsWith('/') && archive_entry_size(entry) == 0)) {
        member.kind = Member::Kind::Folder;
    } else if (archive_entry_size_is_set(entry)) {
        member.size = archive_entry_size(entry);
    }
    if (archive_entry_mtime_is_set(entry))
        member.modified = timespec{archive_entry_mtime(entry), archive_entry_mtime_nsec(entry)};
    return member;
}

} // namespace

Reader::Reader(const QString& path, const Signature& signature, const QByteArray& encoding, int threads)
    : signature_(signature), archive_(archive_read_new(), archive_read_free) {
    if (signature.isCompressed()) {
        decompressor_.emplace(path, signature.kind, threads);
        firstBlock_ = decompressor_->read();
    }
    chooseFormats();
    archive* reader = archive_.get();
    archive_read_set_option(reader, "tar", "read_concatenated_archives", "1");
    if (!encoding.isEmpty())
        archive_read_set_option(reader, nullptr, "hdrcharset", encoding.constData());
    else // Its reader gives no name that it cannot decode, and the format is used in Japan alone.
        archive_read_set_option(reader, "lha", "hdrcharset", "CP932");
    const int status = decompressor_ ? archive_read_open(reader, this, nullptr, supply, nullptr)
                                     : archive_read_open_filename(reader, QFile::encodeName(path), readSize);
    if (status != ARCHIVE_OK)
        fail();
}

void Reader::chooseFormats() {
    using enum Signature::Kind;
    archive* reader = archive_.get();
    if (firstBlock_) {
        // An empty tar is two or twenty blocks of zeros. A disk's image starts with zeros too, but goes on.
        const qsizetype size = firstBlock_->size();
        if ((size == 0 || size == 2 * tarBlock || size == 20 * tarBlock) && isZeros(*firstBlock_))
            throw holdsNoFiles();
        if (size >= tarBlock && !isZeros(firstBlock_->first(tarBlock)))
            archive_read_support_format_tar(reader);
        archive_read_support_format_raw(reader);
        return;
    }
    const auto mayBe = [&](Signature::Kind kind) { return signature_.kind == kind || signature_.kind == Other; };
    if (mayBe(Zip))
        archive_read_support_format_zip_seekable(reader);
    if (mayBe(SevenZip))
        archive_read_support_format_7zip(reader);
    if (mayBe(Cab))
        archive_read_support_format_cab(reader);
    if (mayBe(Rar)) {
        archive_read_support_format_rar(reader);
        archive_read_support_format_rar5(reader);
    }
    if (mayBe(Other)) {
        archive_read_support_format_tar(reader);
        archive_read_support_format_lha(reader);
        archive_read_support_format_iso9660(reader);
    }
}

ssize_t Reader::supply(archive*, void* self, const void** bytes) {
    Reader& reader = *static_cast<Reader*>(self);
    try {
        const QByteArrayView block = reader.firstBlock_ ? *reader.firstBlock_ : reader.decompressor_->read();
        reader.firstBlock_.reset();
        *bytes = block.data();
        return block.size();
    } catch (...) {
        reader.decompressorFailure_ = std::current_exception();
        return ARCHIVE_FATAL;
    }
}

std::optional<Member> Reader::next() {
    archive* reader = archive_.get();
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(reader, &entry);
    if (status == ARCHIVE_EOF) {
        if (decompressorFailure_)
            fail();
        // Only the missing end mark tells of a tar that was cut between two members.
        if (!decompressor_ && isTar(reader) && position() == archive_read_header_position(reader))
            throw cutShort();
        return {};
    }
    if (status != ARCHIVE_OK && QByteArray(archive_error_string(reader)).contains("convert"))
        throw UnreadableName();
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        fail();
    if (archive_entry_is_encrypted(entry))
        throw locked();
    Member member = memberOf(reader, entry);
    // A zip that was cut just after another zip inside it ends in that one's list of members.
    if (signature_.firstZipContent > 0 && archive_file_count(reader) == 1 &&
        member.kind != Member::Kind::SymbolicLink && position() > signature_.firstZipContent)
        throw cutShort();
    return member;
}

std::optional<Piece> Reader::read() {
    const void* bytes = nullptr;
    size_t size = 0;
    la_int64_t offset = 0;
    const int status = archive_read_data_block(archive_.get(), &bytes, &size, &offset);
    if (status == ARCHIVE_EOF)
        return {};
    if (status != ARCHIVE_OK) // A wrong checksum is only a warning to the library.
        fail();
    return Piece{{static_cast<const char*>(bytes), static_cast<qsizetype>(size)}, offset};
}

QByteArray Reader::legacyNames() {
    constexpr qint64 enoughText = 64 * 1024, enoughContent = 256 << 20;
    archive* reader = archive_.get();
    archive_entry* entry = nullptr;
    QByteArray text;
    QSet<QByteArray> seen;
    while (text.size() < enoughText &&
           (text.isEmpty() || !decompressor_ || archive_filter_bytes(reader, 0) < enoughContent)) {
        if (const int status = archive_read_next_header(reader, &entry); status != ARCHIVE_OK && status != ARCHIVE_WARN)
            break;
        for (const QByteArray& name : QByteArray(archive_entry_pathname(entry)).split('/'))
            if (!name.isValidUtf8() && !seen.contains(name))
                text += *seen.insert(name) + '\n';
    }
    return text;
}

bool Reader::isLoneFile() const {
    return archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW;
}

qint64 Reader::position() const {
    return decompressor_ ? decompressor_->position() : archive_filter_bytes(archive_.get(), -1);
}

void Reader::fail() const {
    if (decompressorFailure_)
        std::rethrow_exception(decompressorFailure_);
    throw failureOf(archive_.get());
}

} // namespace intray::converter
