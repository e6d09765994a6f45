#pragma once

#include <QLocale>
#include <QTranslator>
#include <vector>

namespace intray::ui {

/// While it lives, the application speaks one language, in Intray's texts and in Qt's own. Make it before the widgets.
class Language {
public:
    struct Entry {
        QString code; ///< Such as "zh_CN".
        QString name; ///< In that language, with a mark if it is model-translated.
    };
    static std::vector<Entry> all();

    /// An empty code follows the desktop; any other also sets how figures and dates are written.
    explicit Language(const QString& code = {});

    /// The font that draws Han characters in this language's forms; empty if it has none.
    QString hanFace() const;

private:
    QTranslator own_;
    QTranslator qt_;
};

} // namespace intray::ui
