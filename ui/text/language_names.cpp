#include "ui/text/language_names.h"

#include "base/text.h"

#include <QLocale>

namespace intray::ui {
namespace {

/// Qt has languages' names in English only. These are translated.
[[maybe_unused]] constexpr std::array commonNames{
    QT_TRANSLATE_NOOP("Languages", "Arabic"),  QT_TRANSLATE_NOOP("Languages", "Chinese"),
    QT_TRANSLATE_NOOP("Languages", "Dutch"),   QT_TRANSLATE_NOOP("Languages", "English"),
    QT_TRANSLATE_NOOP("Languages", "French"),  QT_TRANSLATE_NOOP("Languages", "German"),
    QT_TRANSLATE_NOOP("Languages", "Hindi"),   QT_TRANSLATE_NOOP("Languages", "Indonesian"),
    QT_TRANSLATE_NOOP("Languages", "Italian"), QT_TRANSLATE_NOOP("Languages", "Japanese"),
    QT_TRANSLATE_NOOP("Languages", "Korean"),  QT_TRANSLATE_NOOP("Languages", "Portuguese"),
    QT_TRANSLATE_NOOP("Languages", "Russian"), QT_TRANSLATE_NOOP("Languages", "Spanish"),
    QT_TRANSLATE_NOOP("Languages", "Thai"),    QT_TRANSLATE_NOOP("Languages", "Vietnamese")};

} // namespace

QString LanguageNames::of(const std::string& code) {
    QStringList parts = displayText(code).split(u'_');
    const QLocale::Language language = QLocale::codeToLanguage(parts.takeFirst());
    if (language == QLocale::AnyLanguage)
        return displayText(code);
    const QString name = QCoreApplication::translate("Languages", qUtf8Printable(QLocale::languageToString(language)));
    const QMap<QString, QString> variants{{"sim", tr("simplified")}, {"tra", tr("traditional")},
                                          {"vert", tr("vertical")},  {"old", tr("old")},
                                          {"latn", tr("Latin")},     {"cyrl", tr("Cyrillic")}};
    for (QString& part : parts)
        part = variants.value(part, part);
    return parts.empty() ? name : QString("%1 (%2)").arg(name, parts.join(", "));
}

} // namespace intray::ui
