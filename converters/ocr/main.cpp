#include "converters/common/serve.h"
#include "converters/ocr/document.h"
#include "converters/ocr/page_workers.h"
#include "converters/ocr/picture_pdf.h"
#include "converters/ocr/text_layer.h"

namespace intray::ocr {
namespace {

void makeSearchable(const converter::Job& job, Reader& reader) {
    const QString path = isPdf(job.source) ? job.source : pdfOfPicture(job.source);
    Document document(path);
    document.checkWhole();
    const bool isSigned = document.isSigned();
    const ReadingRules rules{.rotate = job.options["rotate"].toBool(true), .scansOnly = isSigned};

    std::optional<QPDFObjectHandle> font;
    bool hasText = false;
    bool hasUnreadWriting = false;
    readPages(path, document.pageCount(), job.threads, reader, rules, [&](int number, const PageOutcome& outcome) {
        hasText |= outcome.hadText || (outcome.hasLayer && !outcome.hasUnreadWriting);
        hasUnreadWriting |= outcome.hasUnreadWriting;
        if (!outcome.hasLayer)
            return;
        if (isSigned)
            throw Refusal{QT_TRANSLATE_NOOP(
                "Cause", "it is signed, and adding text would break its signature; use a copy that is not signed")};
        if (!font)
            font = addInvisibleFont(document.pdf(), reader.dataDirectory());
        QPDFPageObjectHelper page = document.page(number);
        layUnder(page, document.streamOf(layerFile(number)), *font);
        if (outcome.turns != 0)
            page.getObjectHandle().replaceKey("/Rotate",
                                              QPDFObjectHandle::newInteger((turnsOf(page) + outcome.turns) % 4 * 90));
    });
    if (hasUnreadWriting && !hasText)
        throw Refusal{QT_TRANSLATE_NOOP(
            "Cause", "no word in it could be read; check the recipe's languages, or scan it again more sharply")};

    if (font)
        document.write(converter::resultFile);
    else
        writeFile(converter::resultFile, MappedFile(path).bytes());
}

} // namespace
} // namespace intray::ocr

int main() {
    using namespace intray;
    std::optional<ocr::Reader> reader;
    return converter::serve([&](const converter::Job& job) {
        QStringList languages = job.options["languages"].toVariant().toStringList();
        if (languages.isEmpty())
            languages << "eng";
        if (!reader || reader->languages() != languages)
            reader.emplace(languages);
        return converter::runConfined(job,
                                      [&] {
                                          ocr::makeSearchable(job, *reader);
                                          return converter::Converted{};
                                      },
                                      {.programs = ocr::programsRun});
    });
}
