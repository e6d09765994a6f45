#include "ui/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QMap>

namespace intray::ui {

std::vector<Language::Entry> Language::all() {
    return {{"en", "English"}, {"ja", "日本語（モデル翻訳）"}, {"zh_CN", "简体中文（模型翻译）"}};
}

QString Language::hanFace() const {
    const QMap<QString, QString> faces{{"ja", "Noto Sans CJK JP"}, {"zh", "Noto Sans CJK SC"}};
    return faces.value(own_.language().left(2));
}

Language::Language(const QString& code) {
    const QLocale desktop = QLocale::system();
    const QLocale locale = code.isEmpty() ? desktop : QLocale(code);
    // Whoever chooses English on a British desktop keeps its dates.
    QLocale::setDefault(locale.language() == desktop.language() && locale.script() == desktop.script() ? desktop
                                                                                                       : locale);
    // English has a translation too, for its plurals.
    if (own_.load(locale, "intray", "_", ":/translations") || own_.load(":/translations/intray_en"))
        QCoreApplication::installTranslator(&own_);
    if (qt_.load("qtbase_" + own_.language(), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qt_);
}

} // namespace intray::ui
