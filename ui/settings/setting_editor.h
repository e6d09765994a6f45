#pragma once

#include "settings/keys.h"

#include <QWidget>

namespace intray::ui {

/// The control for one key. Its value is text as typed after `--set`.
class SettingEditor : public QWidget {
    Q_OBJECT

public:
    /// The kind of control that suits the key, which must outlive it.
    static SettingEditor* create(const Key& key);

    /// Unset when it is left empty, for the default.
    virtual std::optional<std::string> value() const = 0;
    virtual void setValue(const std::string& value) = 0;
    /// Tells it the other watched folders, which `forward_to` offers.
    virtual void setFolders(const std::vector<std::string>&) {}

Q_SIGNALS:
    /// Also for `setValue`.
    void changed();

protected:
    void hold(QWidget* control, const Key& key, Qt::Alignment alignment = {});
    /// Scrolling the page past a control must not change a setting.
    void ignoreWheel(QWidget* control);
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// A text of the table of keys, in the user's language.
QString keyText(const char* source);

} // namespace intray::ui
