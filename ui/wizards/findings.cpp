#include "ui/wizards/findings.h"

#include "base/text.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/icons.h"
#include "ui/wizards/wizard_step.h"

namespace intray::ui {

Findings::Findings(QWidget* parent) : Card(parent), rows_(new QVBoxLayout(this)) {
    rows_->setContentsMargins(space::inset, 12, space::inset, 12);
    rows_->setSpacing(12);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Findings::clear() {
    while (const std::unique_ptr<QLayoutItem> item{rows_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // Its button may be why this is called.
    }
    setAccessibleName({});
    hide();
}

void Findings::add(Tone tone, const QString& title, const QString& detail) {
    auto* row = new QWidget;
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(paragraph(title, Type::Strong, Tone::Text));
    if (!detail.isEmpty()) {
        Label* more = paragraph(detail, Type::Small);
        more->setTextInteractionFlags(Qt::TextSelectableByMouse);
        words->addWidget(more);
    }
    lastRow_ = new QHBoxLayout(row);
    lastRow_->setContentsMargins({});
    lastRow_->setSpacing(12);
    lastRow_->addWidget(new IconLabel(verdictIcon(tone), tone, 18), 0,
                        detail.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop);
    lastRow_->addLayout(words, 1);
    rows_->addWidget(row);
    row->show();
    setAccessibleName(QStringList{accessibleName(), title, detail}.join('\n').trimmed());
    show();
}

void Findings::addList(Tone tone, const QString& title, const std::vector<std::string>& lines) {
    if (!lines.empty())
        add(tone, title, Words::firstFew(lines));
}

void Findings::addFix(const QString& text, std::function<void()> onClick) {
    QPushButton* button = smallButton(text);
    connect(button, &QPushButton::clicked, this, std::move(onClick));
    lastRow_->addWidget(button);
    button->show();
}

} // namespace intray::ui
