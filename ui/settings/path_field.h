#pragma once

#include "ui/desktop/pickers.h"

#include <QWidget>

class QLineEdit;

namespace intray::ui {

/// A path to type or to browse for. One that is not UTF-8 keeps its bytes until it is edited.
class PathField : public QWidget {
    Q_OBJECT

public:
    /// `name` is its accessible name and the title of its dialog.
    explicit PathField(const QString& name, Pick what = Pick::Directory, QWidget* parent = nullptr);

    /// With `~` expanded and no slash at its end. A relative path starts at the home directory.
    Path path() const;
    void setPath(const Path& path);
    /// Fills it in, unless the user has chosen a path.
    void suggest(const Path& path);
    QLineEdit& edit() const { return *edit_; }

Q_SIGNALS:
    void changed();

private:
    QLineEdit* edit_;
    Path exact_;
    Path suggested_;
};

} // namespace intray::ui
