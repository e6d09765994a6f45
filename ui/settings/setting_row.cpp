#include "ui/settings/setting_row.h"

#include "process/programs.h"
#include "settings/values.h"
#include "ui/settings/pattern_example.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/panels.h"

namespace intray::ui {

SettingRow::SettingRow(Key key, std::string fallback, QWidget* parent)
    : QWidget(parent), key_(std::move(key)), fallback_(std::move(fallback)), editor_(SettingEditor::create(key_)),
      reset_(iconButton("restore", tr("Back to the default"))), mark_(new Pill(tr("Changed"), Tone::Accent)),
      remark_(paragraph({}, Type::Small)) {
    setObjectName(toText(key_.name));
    auto* title = new QHBoxLayout;
    title->setSpacing(space::gap);
    title->addWidget(new Label(keyText(key_.label), Type::Strong));
    title->addWidget(new ElidedLabel(toText(key_.name), Type::MonoCaption, Tone::Muted));
    title->addWidget(mark_);
    title->addStretch();
    title->addStrut(mark_->sizeHint().height());
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addLayout(title);
    words->addWidget(paragraph(keyText(key_.help), Type::Small));
    words->addStretch();

    auto* control = new QVBoxLayout;
    control->setSpacing(space::tight);
    control->addWidget(editor_);
    control->addWidget(remark_);
    control->addStretch();
    editor_->setMinimumHeight(reset_->sizeHint().height());
    editor_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QSizePolicy keepsPlace = reset_->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keepsPlace);
    reset_->setAccessibleDescription(keyText(key_.label));

    auto* row = new QHBoxLayout;
    row->setContentsMargins(space::inset, 12, space::gap, 12);
    row->setSpacing(space::tight);
    row->addLayout(words, 4);
    row->addSpacing(space::page);
    row->addLayout(control, 3);
    row->addWidget(reset_, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new Divider);
    column->addLayout(row);

    connect(reset_, &QPushButton::clicked, this, [this] {
        editor_->setFocus();
        setEdit({std::string(key_.name), std::nullopt});
    });
    connect(editor_, &SettingEditor::changed, this, [this] {
        toDefault_ = false;
        review();
        Q_EMIT edited();
    });
    discard();
}

void SettingRow::setSaved(const SettingValue& saved) {
    const std::optional<SettingEdit> pending = edit();
    if (std::exchange(saved_, saved) != saved && !pending)
        discard();
}

void SettingRow::discard() {
    toDefault_ = false;
    display(saved_.written || !key_.defaultWords || key_.type == KeyType::List ? saved_.value : "");
    untouched_ = editor_->value();
    review();
}

void SettingRow::display(const std::string& value) {
    const QSignalBlocker quiet(editor_);
    editor_->setValue(value);
}

void SettingRow::setEdit(const SettingEdit& edit) {
    display(edit.value.value_or(key_.defaultWords ? "" : fallback_));
    toDefault_ = !edit.value;
    review();
    Q_EMIT edited();
}

std::optional<SettingEdit> SettingRow::edit() const {
    if (toDefault_)
        return SettingEdit{std::string(key_.name), std::nullopt};
    if (editor_->value() == untouched_)
        return std::nullopt;
    return SettingEdit{std::string(key_.name), editor_->value()};
}

bool SettingRow::matches(const QString& words) const {
    const QString all = QStringList{toText(key_.name), keyText(key_.label), keyText(key_.help)}.join(' ');
    return std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts),
                               [&all](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

void SettingRow::placeInTabOrderAfter(const SettingRow& other) {
    setTabOrder(other.reset_, editor_);
    setTabOrder(editor_, reset_);
}

/// Gives an example of the value at work, where there is one.
Result<QString> SettingRow::check() const {
    const std::optional<std::string> value = editor_->value();
    if (!value)
        return QString();
    const Result<Value> parsed = parseValue(key_, *value);
    if (!parsed && edit())
        return parsed.error();
    if (parsed && key_.type == KeyType::Languages) {
        const Settings needing{.needs = {.languages = std::get<std::vector<std::string>>(*parsed)}};
        if (const auto lacks = lacksOf(needing, AskLoader::No); !lacks.empty())
            return tr("Files will wait until you run: %1").arg(toText(installCommand(lacks)));
    }
    if (key_.name == "output_pattern")
        return namePatternExample(*value);
    return key_.name.ends_with("_subfolder") ? subfolderPatternExample(*value) : QString();
}

void SettingRow::review() {
    const Result<QString> checked = check();
    problem_ = checked ? QString() : Words::sentence(checked.error().message);
    remark_->setText(checked ? *checked : problem_);
    remark_->setTone(checked ? Tone::Muted : Tone::Bad);
    remark_->setHidden(remark_->text().isEmpty());
    mark_->set(checked ? tr("Changed") : tr("Not valid"), checked ? Tone::Accent : Tone::Bad);
    mark_->setVisible(edit().has_value());
    reset_->setVisible(saved_.written && !toDefault_ && key_.name != "path");
}

} // namespace intray::ui
