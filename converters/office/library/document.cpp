#include "converters/office/library/document.h"

#include "converters/common/channel.h"
#include "converters/office/library/signs.h"
#include "converters/office/library/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>

namespace intray::converter {
namespace {

constexpr int mostPages = 10'000;

/// A part of LibreOffice, with the usual extensions of the formats that it is trusted with. LibreOffice knows many
/// more, some so loosely that it finds them in random bytes.
struct Application {
    const char *service, *package, *extensions;
};

constexpr Application writer{"com.sun.star.text.TextDocument", "libreoffice-writer",
                             "doc docx docm dot dotx dotm rtf odt ott fodt sxw wpd"};
constexpr Application calc{"com.sun.star.sheet.SpreadsheetDocument", "libreoffice-calc",
                           "xls xlsx xlsm xlsb xlt xltx xltm ods ots fods sxc"};
constexpr Application impress{"com.sun.star.presentation.PresentationDocument", "libreoffice-impress",
                              "ppt pptx pptm pps ppsx ppsm pot potx potm odp otp fodp sxi"};
constexpr Application draw{"com.sun.star.drawing.DrawingDocument", "libreoffice-draw", "odg otg fodg vsd vsdx"};

const Application* applicationFor(const QStringList& extensions) {
    for (const Application* application : {&writer, &calc, &impress, &draw})
        for (const QString& extension : QString(application->extensions).split(' '))
            if (extensions.contains(extension))
                return application;
    return nullptr;
}

/// LibreOffice does not know the formats of a part that is missing, which leaves only the name to go by.
void requireApplication(Kit& kit, const QString& source) {
    const Application* const named = applicationFor({QFileInfo(source).suffix().toLower()});
    if (named != nullptr && !kit.has(named->service))
        throw missingPackage(named->package);
}

Refusal refusalFor(Kit::Fault fault) {
    switch (fault) {
    case Kit::Fault::Locked:
        return {QT_TRANSLATE_NOOP("Cause", "it is locked with a password; save a copy without one")};
    case Kit::Fault::TooManyCells:
        return {QT_TRANSLATE_NOOP("Cause", "it has more rows, columns or sheets than LibreOffice can hold; split it")};
    case Kit::Fault::NotWritten:
        return {QT_TRANSLATE_NOOP(
            "Cause", "LibreOffice could not make a PDF of it; check that it has pages to print and the disk has room")};
    case Kit::Fault::Damaged:
        break;
    }
    return {QT_TRANSLATE_NOOP("Cause", "it is damaged, or is not an office document; open it and save a new copy")};
}

bool matches(const QString& text, const char* pattern) {
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

/// Every column is read as text, so that 007 and long numbers are printed as they stand, and no formula runs.
QString tableOptions(const QString& start) {
    constexpr int mostColumns = 1024;
    const char separator = start.contains('\t') ? '\t' : start.count(';') > start.count(',') / 2 ? ';' : ',';
    QStringList columns;
    for (int column = 1; column <= mostColumns; ++column)
        columns << QString("%1/2").arg(column);
    return QString("%1,34,UTF8,1,%2").arg(int{separator}).arg(columns.join('/'));
}

/// Many systems export a web page or plain text under the name of a Word or Excel file.
Kit::Import importAsText(Kit& kit, const QString& source) {
    requireApplication(kit, source);
    const QString extension = QFileInfo(source).suffix().toLower();
    const QByteArray bytes = readFile(source);
    const bool isTable = applicationFor({extension}) == &calc;
    const Kit::Import page{isTable ? "HTML (StarCalc)" : "HTML (StarWriter)"};
    constexpr qsizetype startLength = 8192;
    constexpr const char* html = R"(\A\s*(?=<)(?![\s\S]*<(\?mso-application|workbook|office:document))[\s\S]*)"
                                 R"(<(html|body|table|div|p|h1)[\s>])";
    if (const QString start = bytes.left(startLength); matches(start, html) && matches(start, "charset *="))
        return page;

    const std::optional<QString> text = decodeText(bytes);
    if (!text || text->trimmed().isEmpty())
        throw Kit::Fault::Damaged;
    const QString start = text->left(startLength);
    writeFile(source, (QChar(QChar::ByteOrderMark) + *text).toUtf8());
    if (matches(start, html))
        return page;
    if (matches(start, R"((?m)^MIME-Version:)") && matches(start, "multipart/related"))
        throw Refusal{QT_TRANSLATE_NOOP(
            "Cause", "it is a web archive, which LibreOffice cannot read; open it in Word or Excel and save it anew")};
    if (matches(start, R"(\A\s*(<[?\w]|\{\\|%PDF|PK))") || (extension != "doc" && extension != "xls"))
        throw Kit::Fault::Damaged;
    return isTable ? Kit::Import{"Text - txt - csv (StarCalc)", tableOptions(start)}
                   : Kit::Import{"Text (encoded)", "UTF8"};
}

Kit::Import importFor(Kit& kit, const QString& source) {
    if (QFileInfo(source).size() == 0)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is empty")};
    if (isCutShort(readFile(source)))
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is cut short; copy or download it again")};
    const Kit::Format format = kit.detect(source);
    const bool known = !format.import.filter.isEmpty() && applicationFor(format.extensions) != nullptr;
    return known && !matches(format.import.filter, "^Text|HTML") ? format.import : importAsText(kit, source);
}

void checkPages(int pages) {
    if (pages > mostPages)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it would print as %1 pages, and the limit is %2; split it, or set a "
                                                 "smaller print area"),
                      {QString::number(pages), QString::number(mostPages)}};
}

} // namespace

void convertDocument(Kit& kit, const QString& source, const QString& result, bool pdfA) {
    try {
        kit.exportPdf(source, importFor(kit, source),
                      {.path = result, .pdfA = pdfA, .onPages = checkPages, .onPage = reportPage});
    } catch (Kit::Fault fault) {
        requireApplication(kit, source);
        const bool locked = fault == Kit::Fault::Damaged && looksEncrypted(readFile(source));
        throw refusalFor(locked ? Kit::Fault::Locked : fault);
    }
}

Refusal missingPackage(const QString& package) {
    return {QT_TRANSLATE_NOOP("Cause", "the part of LibreOffice that reads it is missing; install the package %1"),
            {package}};
}

} // namespace intray::converter
