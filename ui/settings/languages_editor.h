#pragma once

#include "ui/settings/setting_editor.h"

class QComboBox;
class QMenu;

namespace intray::ui {

/// Languages by name, in the order in which they were chosen. Its menu offers the installed ones first.
class LanguagesEditor final : public SettingEditor {
    Q_OBJECT

public:
    explicit LanguagesEditor(const Key& key);

    std::optional<std::string> value() const override;
    void setValue(const std::string& value) override;

private:
    void fillMenu();
    void offer(QMenu& menu, std::vector<std::string> codes);
    void choose(std::vector<std::string> codes);

    const Key& key_;
    std::vector<std::string> chosen_;
    QMenu* menu_;
    QComboBox* box_;
};

} // namespace intray::ui
