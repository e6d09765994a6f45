#include "converters/common/serve.h"
#include "converters/unpack/encoding.h"
#include "converters/unpack/failures.h"
#include "converters/unpack/tree.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <clocale>
#include <filesystem>

namespace intray::converter {
namespace {

namespace fs = std::filesystem;

constexpr const char* treeRoot = "unpacked";

qint64 mostBytesFor(const Job& job) {
    const qint64 given = job.options["max_size"].toInteger();
    return given > 0 ? given : std::max(100 * QFileInfo(job.source).size(), qint64{1} << 30);
}

/// Goes through the headers alone, where that costs little, so that what would fail later fails at once.
void checkHeaders(const Job& job, const Signature& signature, const QByteArray& encoding) {
    if (signature.isCompressed() || signature.kind == Signature::Kind::Rar)
        return;
    Allowance allowance(mostBytesFor(job));
    Reader reader(job.source, signature, encoding, job.threads);
    while (const auto member = reader.next()) {
        allowance.takeMember();
        allowance.takeBytes(member->size.value_or(0));
    }
}

void unpackWith(const Job& job, const Signature& signature, const QByteArray& encoding) {
    checkHeaders(job, signature, encoding);
    fs::remove_all(treeRoot);
    Tree tree(treeRoot, mostBytesFor(job));
    Reader reader(job.source, signature, encoding, job.threads);
    const qint64 size = QFileInfo(job.source).size();
    const Tree::Content content = [&] {
        auto piece = reader.read();
        if (piece && !piece->bytes.isEmpty())
            reportProgress(std::min(1.0, static_cast<double>(reader.position()) / static_cast<double>(size)));
        return piece;
    };
    qint64 stated = 0;
    while (const auto member = reader.next()) {
        tree.add(*member, content);
        stated += member->size.value_or(0);
    }
    tree.finish();
    // Such a disc may show older readers only a note, in place of its files.
    constexpr qint64 mostOverhead = 16 << 20;
    if (signature.hasUdf && size > mostOverhead && stated < size / 100)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is a UDF disc image, which cannot be read here; open it as a "
                                                 "disc and copy its files")};
    if (!tree.hasFiles())
        throw holdsNoFiles();
    fs::rename((reader.isLoneFile() ? tree.onlyFile() : tree.top()).constData(), resultFile);
    if (reader.isLoneFile())
        fs::last_write_time(resultFile, fs::last_write_time(job.source.toStdString()));
}

void unpack(const Job& job, const Signature& signature) {
    try {
        return unpackWith(job, signature, {});
    } catch (const UnreadableName&) {
        // One such name tells that the others are not UTF-8 either, even those that could be.
    }
    const QString given = job.options["encoding"].toString();
    try {
        const QByteArray encoding = given.isEmpty()
                                        ? detectEncoding(Reader(job.source, signature, {}, job.threads).legacyNames())
                                        : encodingCalled(given);
        if (!encoding.isEmpty())
            return unpackWith(job, signature, encoding);
    } catch (const UnreadableName&) {
    }
    throw Refusal{QT_TRANSLATE_NOOP("Cause", "the encoding of the names in the archive is unclear; set the option "
                                             "encoding to CP932 for Japanese, GBK for Chinese or CP850 for Western "
                                             "European names")};
}

Converted convert(const Job& job) {
    const Signature signature = signatureOf(job.source);
    if (signature.isVolume)
        throw onePartOfSeveral();
    if (signature.isLocked)
        throw locked();
    if (signature.isEmpty)
        throw holdsNoFiles();
    try {
        if (signature.isCutShort)
            throw cutShort();
        unpack(job, signature);
    } catch (const Refusal& refusal) {
        // Only its name tells a piece of a file that was simply cut up from a broken file.
        static const QRegularExpression numbered(R"(\.(\d{3}|[zZ][xX]?\d\d)$)");
        const QStringList broken{cutShort().wording, damaged().wording, damagedOrUnusual().wording,
                                 notAnArchive().wording};
        if (broken.contains(refusal.wording) && job.name.contains(numbered))
            throw onePartOfSeveral();
        throw;
    }
    if (fs::is_directory(resultFile) && job.resultName.endsWith(u".tar", Qt::CaseInsensitive))
        return {.extension = ""};
    return {};
}

} // namespace
} // namespace intray::converter

int main() {
    using namespace intray::converter;
    std::setlocale(LC_CTYPE, "C.UTF-8");  // libarchive gives names in the locale's encoding.
    ::setenv("TZ", ":/etc/localtime", 0); // Without it, that file is looked at again for the date of each member.
    return serve([](const Job& job) { return runConfined(job, [&] { return convert(job); }); });
}
