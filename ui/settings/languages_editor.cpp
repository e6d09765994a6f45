#include "ui/settings/languages_editor.h"

#include "settings/ocr_languages.h"
#include "settings/values.h"
#include "ui/text/language_names.h"
#include "ui/theme/labels.h"

#include <QComboBox>
#include <QMenu>

namespace intray::ui {
namespace {

/// Looks like the other choices. It shows one line of text, and opens a menu in place of its list.
class MenuBox : public QComboBox {
public:
    explicit MenuBox(QMenu& menu) : menu_(menu) {
        addItem({});
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        connect(&menu, &QMenu::aboutToHide, this, &QComboBox::hidePopup);
    }
    void showPopup() override { menu_.popup(mapToGlobal(rect().bottomLeft())); }

private:
    QMenu& menu_;
};

} // namespace

LanguagesEditor::LanguagesEditor(const Key& key) : key_(key), menu_(new QMenu(this)), box_(new MenuBox(*menu_)) {
    ignoreWheel(box_);
    hold(box_, key);
    connect(menu_, &QMenu::aboutToShow, this, &LanguagesEditor::fillMenu);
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
    box_->setItemText(0, names.empty() ? tr("Choose…") : names.mid(0, mostNamed).join(", ") + more);
    box_->setToolTip(plainTip(names.join(", ")));
    Q_EMIT changed();
}

void LanguagesEditor::fillMenu() {
    qDeleteAll(menu_->findChildren<QMenu*>());
    menu_->clear();
    menu_->setMinimumWidth(box_->width());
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
