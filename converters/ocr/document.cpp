#include "converters/ocr/document.h"

#include <qpdf/QPDFWriter.hh>
#include <qpdf/QUtil.hh>

namespace intray::ocr {
namespace {

/// Other bytes may follow a PDF's end mark, but no further object.
bool endsEarly(const QString& path) {
    const MappedFile file(path);
    const QByteArrayView bytes = file.bytes();
    const qsizetype end = std::max(bytes.lastIndexOf("%%EOF"), bytes.lastIndexOf("startxref"));
    return end < 0 || bytes.sliced(end).contains(" 0 obj");
}

/// Whether qpdf, which reads on wherever it can, had to leave something out.
bool tellsOfLoss(const QPDFExc& warning) {
    static const QByteArrayList losses{"not found in file",     "treating stream as empty", "EOF while reading",
                                       "unexpected EOF",        "error decoding stream",    "too many errors",
                                       "supposed object stream"};
    const QByteArray message = QByteArray::fromStdString(warning.getMessageDetail());
    return std::ranges::any_of(losses, [&](const QByteArray& loss) { return message.contains(loss); });
}

} // namespace

bool isPdf(const QString& path) {
    const MappedFile file(path);
    const QByteArrayView start = file.bytes().first(std::min<qsizetype>(file.bytes().size(), 1024));
    return start.contains("%PDF-");
}

int turnsOf(QPDFPageObjectHelper page) {
    QPDFObjectHandle degrees = page.getAttribute("/Rotate", false);
    return degrees.isInteger() ? degrees.getIntValueAsInt() / 90 & 3 : 0;
}

Document::Document() {
    pdf_.emptyPDF();
}

Document::Document(const QString& path) : path_(path) {
    pdf_.setSuppressWarnings(true);
    try {
        pdf_.processFile(QFile::encodeName(path).constData());
        pdf_.getAllPages();
    } catch (const QPDFExc& error) {
        if (error.getErrorCode() == qpdf_e_password || error.getErrorCode() == qpdf_e_unsupported)
            throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is locked with a password; save a copy without one")};
        throw damaged();
    }
}

void Document::checkWhole() {
    checkPageCount(pageCount());
    bool refersToNothing = false;
    for (QPDFObjectHandle& object : pdf_.getAllObjects()) {
        refersToNothing |= object.isNull();
        if (object.isStream())
            object.setFilterOnWrite(false);
    }
    const std::vector<QPDFExc> warnings = pdf_.getWarnings();
    // Each alone is common and harmless. Together they mean that a stretch of the file is gone.
    const bool hasGap = refersToNothing && std::ranges::any_of(warnings, [](const QPDFExc& warning) {
                            return warning.getMessageDetail() == "file is damaged";
                        });
    const auto isPage = [](QPDFObjectHandle page) { return page.isDictionary(); };
    if (pageCount() == 0 || hasGap || endsEarly(path_) || !std::ranges::all_of(pdf_.getAllPages(), isPage) ||
        std::ranges::any_of(warnings, tellsOfLoss))
        throw damaged();
}

bool Document::hasLostData() {
    return std::ranges::any_of(pdf_.getWarnings(), tellsOfLoss);
}

bool Document::isSigned() {
    const auto isSignature = [](QPDFObjectHandle value) { return value.isDictionary() && value.hasKey("/ByteRange"); };
    return std::ranges::any_of(pdf_.getAllObjects(), [&](QPDFObjectHandle object) {
        return isSignature(object) || (object.isDictionary() && isSignature(object.getKey("/V")));
    });
}

QPDFObjectHandle Document::streamOf(const QString& file) {
    QPDFObjectHandle stream = pdf_.newStream();
    stream.replaceStreamData(QUtil::file_provider(QFile::encodeName(file).toStdString()), QPDFObjectHandle::newNull(),
                             QPDFObjectHandle::newNull());
    return stream;
}

void Document::write(const char* file) {
    const std::unique_ptr<FILE, int (*)(FILE*)> out(QUtil::safe_fopen(file, "wb"), std::fclose);
    QPDFWriter writer(pdf_, file, out.get(), false);
    writer.setDecodeLevel(qpdf_dl_none);
    writer.setNewlineBeforeEndstream(true); // PDF/A asks for it.
    if (path_.isEmpty())
        writer.setMinimumPDFVersion("1.5"); // For pictures of 16 bits.
    writer.write();
    if (std::fflush(out.get()) != 0 || std::ferror(out.get()))
        throw std::system_error(errno, std::generic_category());
    if (hasLostData())
        throw damaged();
}

} // namespace intray::ocr
