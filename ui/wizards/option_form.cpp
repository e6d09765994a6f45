#include "ui/wizards/option_form.h"

#include "base/text.h"
#include "settings/values.h"
#include "ui/settings/setting_editor.h"
#include "ui/wizards/wizard_step.h"

namespace intray::ui {

OptionForm::OptionForm(SharedRecipe recipe) : recipe_(std::move(recipe)) {
    const int across = recipe_->options.size() > 2 ? 4 : 2;
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, space::gap, 0, space::tight);
    grid->setHorizontalSpacing(space::inset);
    for (int column = 0; column < across; ++column)
        grid->setColumnStretch(column, 1);
    for (int index = 0; const RecipeOption& option : recipe_->options) {
        Control& control = controls_.emplace_back(Control{option.key(QLocale().name())});
        SettingEditor* editor = control.editor = SettingEditor::create(control.key);
        editor->setObjectName(toText(option.keyName));
        editor->setValue(control.key.defaultWords ? "" : valueText(control.key, option.defaultValue()));
        editor->setToolTip(plainTip(control.key.help));
        editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::MinimumExpanding);
        editor->layout()->setAlignment(
            editor->focusProxy(), option.type == KeyType::Flag ? Qt::AlignLeft | Qt::AlignVCenter : Qt::Alignment());
        control.untouched = editor->value();
        grid->addWidget(captioned(control.key.label, editor), index / across, index % across);
        connect(editor, &SettingEditor::changed, this, &OptionForm::changed);
        ++index;
    }
}

std::vector<SettingEdit> OptionForm::edits() const {
    std::vector<SettingEdit> edits;
    for (const Control& control : controls_)
        if (control.editor->value() != control.untouched)
            edits.push_back({std::string(control.key.name), control.editor->value()});
    return edits;
}

} // namespace intray::ui
