#pragma once

#include "settings/recipe_book.h"
#include "settings/setting_edit.h"

#include <QWidget>
#include <deque>

namespace intray::ui {

class SettingEditor;

/// A control for each option of a recipe, side by side.
class OptionForm : public QWidget {
    Q_OBJECT

public:
    explicit OptionForm(SharedRecipe recipe);

    /// The options that differ from their defaults.
    std::vector<SettingEdit> edits() const;

Q_SIGNALS:
    void changed();

private:
    struct Control {
        Key key;
        SettingEditor* editor = nullptr;
        std::optional<std::string> untouched;
    };

    const SharedRecipe recipe_;
    std::deque<Control> controls_;
};

} // namespace intray::ui
