#pragma once

#include "ui/desktop/appearance.h"

#include <QByteArray>
#include <QString>

namespace intray::ui {

/// What the window remembers from one start to the next.
struct Preferences {
    Scheme scheme = Scheme::Desktop;
    QString language; ///< Empty follows the desktop.
    QByteArray geometry;
    QByteArray folder;
    int tab = 0;

    /// What is missing or wrong in the file keeps its default.
    static Preferences load(const QString& file);
    void save(const QString& file) const;
};

} // namespace intray::ui
