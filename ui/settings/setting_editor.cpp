#include "ui/settings/setting_editor.h"

#include "base/text.h"
#include "settings/command_line.h"
#include "settings/recipe_book.h"
#include "settings/values.h"
#include "ui/settings/languages_editor.h"
#include "ui/settings/path_field.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace intray::ui {
namespace {

std::optional<std::string> unlessEmpty(std::string text) {
    return text.empty() ? std::nullopt : std::optional(std::move(text));
}

std::vector<std::string> itemsOf(const Key& key, const std::string& value) {
    const Result<Value> parsed = parseValue(key, value);
    return parsed ? std::get<std::vector<std::string>>(*parsed) : std::vector<std::string>();
}

class FlagEditor final : public SettingEditor {
public:
    explicit FlagEditor(const Key& key) {
        hold(toggle_, key, Qt::AlignRight);
        connect(toggle_, &Toggle::toggled, this, &SettingEditor::changed);
    }
    std::optional<std::string> value() const override { return toggle_->isChecked() ? "true" : "false"; }
    void setValue(const std::string& value) override { toggle_->setChecked(value == "true"); }

private:
    Toggle* toggle_ = new Toggle;
};

class TextEditor final : public SettingEditor {
public:
    explicit TextEditor(const Key& key) : key_(key) {
        edit_->setFont(themeFont(Type::Mono));
        edit_->setPlaceholderText(keyText(key.defaultWords));
        hold(edit_, key);
        connect(edit_, &QLineEdit::textChanged, this, &SettingEditor::changed);
    }
    std::optional<std::string> value() const override { return unlessEmpty(edit_->text().trimmed().toStdString()); }
    void setValue(const std::string& value) override {
        edit_->setText(toText(key_.type == KeyType::Command ? joinCommandLine(itemsOf(key_, value)) : value));
        edit_->setCursorPosition(0);
    }

private:
    const Key& key_;
    QLineEdit* edit_ = new QLineEdit;
};

class NumberEditor final : public SettingEditor {
public:
    explicit NumberEditor(const Key& key) {
        box_->setRange(static_cast<int>(key.least), static_cast<int>(key.most));
        box_->setSpecialValueText(key.least == 0 ? keyText(key.defaultWords) : QString());
        hold(box_, key);
        ignoreWheel(box_);
        connect(box_, &QSpinBox::valueChanged, this, &SettingEditor::changed);
    }
    std::optional<std::string> value() const override { return std::to_string(box_->value()); }
    void setValue(const std::string& value) override { box_->setValue(toText(value).toInt()); }

private:
    QSpinBox* box_ = new QSpinBox;
};

class DirectoryEditor final : public SettingEditor {
public:
    explicit DirectoryEditor(const Key& key) : field_(new PathField(keyText(key.label))) {
        field_->edit().setPlaceholderText(keyText(key.defaultWords));
        hold(field_, key);
        connect(field_, &PathField::changed, this, &SettingEditor::changed);
    }
    std::optional<std::string> value() const override { return unlessEmpty(field_->path()); }
    void setValue(const std::string& value) override { field_->setPath(value); }

private:
    PathField* field_;
};

/// One item a line, since an item may hold any separator.
class ListEditor final : public SettingEditor {
public:
    explicit ListEditor(const Key& key) : key_(key) {
        edit_->setFont(themeFont(Type::Mono));
        edit_->setTabChangesFocus(true);
        edit_->setLineWrapMode(QPlainTextEdit::NoWrap);
        edit_->setPlaceholderText(SettingEditor::tr("one on each line"));
        edit_->document()->setDocumentMargin(space::gap);
        hold(edit_, key);
        fitLines();
        connect(edit_, &QPlainTextEdit::blockCountChanged, this, [this] { fitLines(); });
        connect(edit_, &QPlainTextEdit::textChanged, this, &SettingEditor::changed);
    }
    std::optional<std::string> value() const override {
        std::vector<std::string> items;
        for (const QString& line : edit_->toPlainText().split('\n'))
            if (!line.trimmed().isEmpty())
                items.push_back(line.trimmed().toStdString());
        return listText(items);
    }
    void setValue(const std::string& value) override {
        QStringList lines;
        std::ranges::transform(itemsOf(key_, value), std::back_inserter(lines), toText);
        edit_->setPlainText(lines.join('\n'));
    }

private:
    void fitLines() {
        const int lines = std::clamp(edit_->blockCount(), 2, 10);
        edit_->setFixedHeight(lines * (edit_->fontMetrics().lineSpacing() + 1) + 3 * space::gap);
    }

    const Key& key_;
    QPlainTextEdit* edit_ = new QPlainTextEdit;
};

class ChoiceEditor : public SettingEditor {
public:
    explicit ChoiceEditor(const Key& key) {
        for (const Choice& choice : key.choices)
            add(keyText(choice.label), choice.word);
        box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        ignoreWheel(box_);
        hold(box_, key);
        connect(box_, &QComboBox::currentIndexChanged, this, &SettingEditor::changed);
    }
    std::optional<std::string> value() const override {
        return unlessEmpty(box_->currentData().toString().toStdString());
    }
    void setValue(const std::string& value) override {
        add(displayText(value), value);
        box_->setCurrentIndex(box_->findData(toText(value)));
    }

protected:
    void add(const QString& label, std::string_view word) {
        if (box_->findData(toText(word)) < 0)
            box_->addItem(label, toText(word));
    }
    /// Leaves the first choice, and the one that holds.
    void forgetOthers() {
        const QSignalBlocker quiet(box_);
        for (int index = box_->count() - 1; index > 0; --index)
            if (index != box_->currentIndex())
                box_->removeItem(index);
    }

private:
    QComboBox* box_ = new QComboBox;
};

class RecipeEditor final : public ChoiceEditor {
public:
    explicit RecipeEditor(const Key& key) : ChoiceEditor(key) {
        add(SettingEditor::tr("None"), "");
        for (const SharedRecipe& recipe : RecipeBook(Places::fromEnvironment()).all())
            add(recipe->title.in(QLocale().name()), recipe->name);
    }
};

class FolderEditor final : public ChoiceEditor {
public:
    explicit FolderEditor(const Key& key) : ChoiceEditor(key) { add(SettingEditor::tr("None"), ""); }
    void setFolders(const std::vector<std::string>& names) override {
        forgetOthers();
        for (const std::string& name : names)
            add(displayText(name), name);
    }
};

} // namespace

QString keyText(const char* source) {
    return source ? QCoreApplication::translate(keysContext, source) : QString();
}

SettingEditor* SettingEditor::create(const Key& key) {
    if (key.name == "recipe")
        return new RecipeEditor(key);
    if (key.name == "forward_to")
        return new FolderEditor(key);
    if (key.type == KeyType::Number && key.name.starts_with(optionsPrefix) && key.most <= INT_MAX)
        return new NumberEditor(key);
    switch (key.type) {
    case KeyType::Languages:
        return new LanguagesEditor(key);
    case KeyType::Flag:
        return new FlagEditor(key);
    case KeyType::Directory:
        return new DirectoryEditor(key);
    case KeyType::Choice:
        return new ChoiceEditor(key);
    case KeyType::List:
        return new ListEditor(key);
    default:
        return new TextEditor(key);
    }
}

void SettingEditor::ignoreWheel(QWidget* control) {
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
}

bool SettingEditor::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Wheel)
        event->ignore();
    return event->type() == QEvent::Wheel;
}

void SettingEditor::hold(QWidget* control, const Key& key, Qt::Alignment alignment) {
    control->setAccessibleName(keyText(key.label));
    control->setAccessibleDescription(keyText(key.help));
    setFocusProxy(control);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(control, 1, alignment);
}

} // namespace intray::ui
