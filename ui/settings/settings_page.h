#pragma once

#include "settings/recipe_book.h"
#include "ui/client/call.h"
#include "ui/client/page.h"

class QLineEdit;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace intray::ui {

class Banner;
class EmptyState;
class Label;
class Segments;
class SettingRow;

/// Every key of the table by group, and the recipe's options. Edits are checked as they are typed, and saved together.
class SettingsPage : public Page {
    Q_OBJECT

public:
    explicit SettingsPage(Service& service, QWidget* parent = nullptr);

    QWidget* accessory() override;
    /// Brings a key into sight, with the focus on its control.
    void showKey(std::string_view name);

protected:
    void folderChanged() override;
    void statusChanged() override;

private:
    QWidget* makeSheet();
    SettingRow* makeRow(const Key& key, const std::string& fallback);
    void followRecipe();
    void showSavedOptions();
    bool isShown(const SettingRow& row) const;
    void filter();
    void take(const Result<SettingsSheet>& sheet);
    std::vector<SettingEdit> edits() const;
    SettingRow* rowOf(std::string_view key) const;
    void review();
    void showPending(const QString& problem);
    void save();
    void discard();

    std::vector<SettingRow*> rows_;
    Segments* groups_;
    QLineEdit* search_;
    QPushButton* openFile_;
    QScrollArea* scroll_;
    EmptyState* nothing_;
    Banner* refused_;
    Banner* pending_;
    QVBoxLayout* options_;
    SharedRecipe recipe_; ///< Whose options have rows. Their keys point into it.
    std::vector<SettingValue> saved_;
    QPushButton* save_;
    Path file_;
    /// The folder whose values the rows hold, and the unsaved edits of those that the user has left.
    std::string shown_;
    std::map<std::string, std::vector<SettingEdit>> drafts_;
    Call reading_;
    Call listing_;
    Call checking_;
};

} // namespace intray::ui
