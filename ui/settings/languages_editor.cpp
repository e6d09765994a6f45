#include "ui/settings/languages_editor.h"

#include "settings/ocr_languages.h"
#include "settings/values.h"
#include "ui/text/language_names.h"
#include "ui/theme/controls.h"
#include "ui/theme/labels.h"

#include <QMenu>

namespace intray::ui {

LanguagesEditor::LanguagesEditor(const Key& key)
    : key_(key), button_(secondaryButton({}, "chevron-down")), menu_(new QMenu(this)) {
    hold(button_, key);
    connect(button_, &QPushButton::clicked, this, [this] {
        fillMenu();
        menu_->popup(button_->mapToGlobal(button_->rect().bottomLeft()));
    });
}

std::optional<std::string> LanguagesEditor::value() const {
    return listText(chosen_);
}

void LanguagesEditor::setValue(const std::string& value) {
    const Result<Value> parsed = parseValue(key_, value);
    choose(parsed ? std::get<std::vector<std::string>>(*parsed) : std::vector<std::string>());
}

void LanguagesEditor::choose(std::vector<std::string> codes) {
    chosen_ = std::move(codes);
    QStringList names;
    std::ranges::transform(chosen_, std::back_inserter(names), LanguageNames::of);
    constexpr qsizetype mostNamed = 3;
    const QString more = names.size() > mostNamed ? QString(" +%1").arg(names.size() - mostNamed) : QString();
    button_->setText(names.empty() ? tr("Choose…") : withoutMnemonic(names.mid(0, mostNamed).join(", ") + more));
    button_->setToolTip(plainTip(names.join(", ")));
    Q_EMIT changed();
}

void LanguagesEditor::fillMenu() {
    qDeleteAll(menu_->findChildren<QMenu*>());
    menu_->clear();
    menu_->setMinimumWidth(button_->width());
    std::vector<std::string> near = installedLanguages();
    std::ranges::copy_if(chosen_, std::back_inserter(near),
                         [&](const std::string& code) { return std::ranges::count(near, code) == 0; });
    std::vector<std::string> others = packagedLanguages();
    std::erase_if(others, [&](const std::string& code) { return std::ranges::count(near, code) > 0; });
    offer(*menu_, near);
    menu_->addSeparator();
    offer(*menu_->addMenu(tr("Not installed")), others);
}

void LanguagesEditor::offer(QMenu& menu, std::vector<std::string> codes) {
    std::ranges::sort(codes, {}, [](const std::string& code) { return LanguageNames::of(code).toCaseFolded(); });
    for (const std::string& code : codes) {
        QAction* action = menu.addAction(withoutMnemonic(LanguageNames::of(code)));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(chosen_, code) > 0);
        connect(action, &QAction::triggered, this, [this, code] {
            std::vector<std::string> next = chosen_;
            if (std::erase(next, code) == 0)
                next.push_back(code);
            choose(std::move(next));
        });
    }
}

} // namespace intray::ui
