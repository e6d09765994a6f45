#include "ui/settings/settings_page.h"

#include "settings/values.h"
#include "ui/desktop/desktop.h"
#include "ui/settings/setting_row.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/icons.h"
#include "ui/theme/panels.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace intray::ui {
namespace {

constexpr std::array groupOrder{KeyGroup::Everyday, KeyGroup::Backup, KeyGroup::Advanced, KeyGroup::Store};

} // namespace

SettingsPage::SettingsPage(Service& service, QWidget* parent)
    : Page(service, parent), groups_(new Segments({tr("Everyday"), tr("Backup"), tr("Advanced"), tr("Store tuning")})),
      search_(searchField(tr("Search all settings"))), openFile_(quietButton(tr("Open the settings file"), "open")),
      scroll_(new QScrollArea), nothing_(new EmptyState("search", tr("No setting matches"))), refused_(new Banner),
      pending_(new Banner), options_(new QVBoxLayout), reading_(service), listing_(service), checking_(service) {
    groups_->setAccessibleName(tr("Group of settings"));
    search_->setFixedWidth(scaled(240));
    refused_->addButton(tr("Open the file"), [this] { openPath(file_); });
    pending_->addButton(tr("Discard"), [this] { discard(); });
    save_ = pending_->addButton(tr("Save"), [this] { save(); });
    setPrimary(*save_, true);
    save_->setShortcut(QKeySequence::Save);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::page, space::inset, space::page, space::inset);
    column->addWidget(refused_);
    column->addWidget(makeSheet(), 1);
    column->addWidget(pending_);
    refused_->hide();
    pending_->hide();
    filter();

    connect(groups_, &Segments::currentChanged, search_, &QLineEdit::clear);
    connect(groups_, &Segments::currentChanged, this, &SettingsPage::filter);
    connect(search_, &QLineEdit::textChanged, this, &SettingsPage::filter);
    connect(openFile_, &QPushButton::clicked, this, [this] { openPath(file_); });
}

QWidget* SettingsPage::makeSheet() {
    auto* sheet = new QWidget;
    auto* rows = new QVBoxLayout(sheet);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    for (const Key& key : allKeys()) {
        rows->addWidget(rows_.emplace_back(makeRow(key, valueText(key, Settings{}))));
        if (key.name == "recipe")
            rows->addLayout(options_);
    }
    rows->addWidget(nothing_, 100);
    rows->addStretch(1);
    scroll_->setWidget(sheet);
    sheet->setAutoFillBackground(false);
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setBackgroundRole(QPalette::Base);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* card = new Card;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(1, 1, 1, 6);
    column->setSpacing(0);
    auto* tools = new QHBoxLayout;
    column->addLayout(tools);
    tools->setContentsMargins(space::inset, 10, space::inset, 10);
    tools->addWidget(groups_);
    tools->addStretch();
    tools->addWidget(search_);
    tools->addWidget(openFile_);
    column->addWidget(scroll_, 1);
    return card;
}

SettingRow* SettingsPage::makeRow(const Key& key, const std::string& fallback) {
    auto* row = new SettingRow(key, fallback);
    connect(row, &SettingRow::edited, this, &SettingsPage::review);
    return row;
}

/// The rows of options follow the recipe that is chosen, saved or not.
void SettingsPage::followRecipe() {
    const std::string name = rowOf("recipe")->editor().value().value_or("");
    if (name == (recipe_ ? recipe_->name : ""))
        return;
    std::erase_if(rows_, [](SettingRow* row) {
        const bool isOption = row->key().name.starts_with(optionsPrefix);
        if (isOption)
            delete row;
        return isOption;
    });
    const auto found = RecipeBook(Places::fromEnvironment()).find(name);
    recipe_ = found ? *found : nullptr;
    if (!recipe_)
        return;
    const SettingRow* before = rowOf("recipe");
    for (const RecipeOption& option : recipe_->options) {
        const Key key = option.key(QLocale().name());
        const std::string fallback = valueText(key, option.defaultValue());
        SettingRow* row = rows_.emplace_back(makeRow(key, fallback));
        row->setSaved({option.keyName, fallback});
        options_->addWidget(row);
        row->setVisible(isShown(*row));
        row->placeInTabOrderAfter(*std::exchange(before, row));
    }
    showSavedOptions();
}

void SettingsPage::showSavedOptions() {
    if (rowOf("recipe")->edit())
        return;
    for (const SettingValue& value : saved_)
        if (SettingRow* row = rowOf(value.key); row && value.key.starts_with(optionsPrefix))
            row->setSaved(value);
}

QWidget* SettingsPage::accessory() {
    return openFile_;
}

SettingRow* SettingsPage::rowOf(std::string_view key) const {
    const auto found = std::ranges::find(rows_, key, [](const SettingRow* row) { return row->key().name; });
    return found == rows_.end() ? nullptr : *found;
}

void SettingsPage::showKey(std::string_view name) {
    SettingRow* row = rowOf(name);
    if (!row)
        return;
    search_->clear();
    groups_->setCurrent(static_cast<int>(std::ranges::find(groupOrder, row->key().group) - groupOrder.begin()));
    row->editor().setFocus();
    QMetaObject::invokeMethod(
        this, [this, row] { scroll_->ensureWidgetVisible(row); }, Qt::QueuedConnection);
}

bool SettingsPage::isShown(const SettingRow& row) const {
    const QString words = search_->text().trimmed();
    const KeyGroup group = groupOrder.at(static_cast<std::size_t>(groups_->current()));
    return words.isEmpty() ? row.key().group == group : row.matches(words);
}

void SettingsPage::filter() {
    for (SettingRow* row : rows_)
        row->setVisible(isShown(*row));
    nothing_->setVisible(std::ranges::all_of(rows_, &QWidget::isHidden));
    scroll_->verticalScrollBar()->setValue(0);
}

void SettingsPage::folderChanged() {
    reading_.abandon();
    if (!shown_.empty())
        drafts_[std::exchange(shown_, {})] = edits();
    discard();
    scroll_->setEnabled(false);
    listing_.ask(ListFolders{}, [this](Result<std::vector<std::string>> names) {
        if (!names)
            return;
        std::erase(*names, folder());
        for (SettingRow* row : rows_)
            row->editor().setFolders(*names);
    });
}

void SettingsPage::statusChanged() {
    reading_.refresh(GetSettings{folder()}, [this](const Result<SettingsSheet>& sheet) { take(sheet); });
}

void SettingsPage::take(const Result<SettingsSheet>& sheet) {
    const Message& error = sheet ? sheet->error : sheet.error().message;
    refused_->set(Tone::Bad, tr("The settings file cannot be used"), Words::sentence(error));
    refused_->setHidden(error.empty());
    if (!sheet)
        return;
    file_ = sheet->file;
    openFile_->setToolTip(plainTip(Format::path(file_)));
    saved_ = sheet->values;
    for (const SettingValue& value : saved_)
        if (SettingRow* row = rowOf(value.key); row && !value.key.starts_with(optionsPrefix))
            row->setSaved(value);
    followRecipe();
    showSavedOptions();
    shown_ = folder();
    if (const auto draft = drafts_.extract(shown_))
        for (const SettingEdit& edit : draft.mapped())
            if (SettingRow* row = rowOf(edit.key))
                row->setEdit(edit);
    scroll_->setEnabled(true);
}

std::vector<SettingEdit> SettingsPage::edits() const {
    std::vector<SettingEdit> edits;
    for (const SettingRow* row : rows_)
        if (std::optional<SettingEdit> edit = row->edit())
            edits.push_back(*std::move(edit));
    return edits;
}

void SettingsPage::review() {
    followRecipe();
    checking_.abandon();
    const auto wrong = std::ranges::find_if(rows_, [](const SettingRow* row) { return !row->problem().isEmpty(); });
    showPending(wrong == rows_.end() ? QString() : (*wrong)->problem());
    if (wrong == rows_.end() && !edits().empty())
        checking_.ask(EditSettings{folder(), edits(), true}, [this](const Result<Done>& checked) {
            showPending(checked ? QString() : Words::sentence(checked.error().message));
        });
}

void SettingsPage::showPending(const QString& problem) {
    const int count = static_cast<int>(edits().size());
    pending_->set(problem.isEmpty() ? Tone::Accent : Tone::Bad, tr("%Ln change(s) not saved", nullptr, count),
                  problem.isEmpty() ? tr("Saved settings apply at once. Your comments in the file are kept.")
                                    : problem);
    pending_->setVisible(count > 0);
    save_->setEnabled(problem.isEmpty());
}

void SettingsPage::save() {
    checking_.abandon();
    scroll_->setEnabled(false);
    save_->setEnabled(false);
    reading_.abandon();
    send(service(), this, EditSettings{folder(), edits()}, [this, name = folder()](const Result<Done>& saved) {
        if (saved)
            drafts_.erase(name);
        if (name != folder())
            return;
        if (saved)
            discard();
        else
            showPending(Words::sentence(saved.error().message));
        // A reading that began during the save may hold the old values.
        reading_.abandon();
        scroll_->setEnabled(false);
        statusChanged();
    });
}

void SettingsPage::discard() {
    for (SettingRow* row : rows_)
        row->discard();
    review();
}

} // namespace intray::ui
