#pragma once

#include "control/requests/folder_requests.h"
#include "ui/settings/setting_editor.h"

class QPushButton;

namespace intray::ui {

class Label;
class Pill;

/// One key: its name and help, its control, and what is wrong with what was typed. Its object name is the key.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    /// `fallback` is the key's default, as it would be typed.
    SettingRow(Key key, std::string fallback, QWidget* parent = nullptr);

    const Key& key() const { return key_; }
    SettingEditor& editor() const { return *editor_; }
    /// Takes what applies now. An edit that is not saved yet stays.
    void setSaved(const SettingValue& saved);
    void discard();
    /// Unset while the row shows what applies.
    std::optional<SettingEdit> edit() const;
    void setEdit(const SettingEdit& edit);
    /// Why the edit would be refused; empty if it would not.
    const QString& problem() const { return problem_; }
    bool matches(const QString& words) const;
    void placeInTabOrderAfter(const SettingRow& other);

Q_SIGNALS:
    void edited();

private:
    void display(const std::string& value);
    void review();
    Result<QString> check() const;

    const Key key_;
    const std::string fallback_;
    SettingEditor* editor_;
    QPushButton* reset_;
    Pill* mark_;
    Label* remark_;
    SettingValue saved_;
    std::optional<std::string> untouched_; ///< The editor's value when it shows `saved_`.
    bool toDefault_ = false;
    QString problem_;
};

} // namespace intray::ui
