#include "ui/theme/panels.h"

#include "ui/theme/controls.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint.h"

namespace intray::ui {

void Card::setTone(std::optional<Tone> tone) {
    tone_ = tone;
    update();
}

void Card::paintEvent(QPaintEvent*) {
    const Colors& c = colors();
    QPainter painter(this);
    paintBox(painter, rect(), space::cardRadius, tone_ ? c.wash(*tone_) : c.surface, tone_ ? c.edge(*tone_) : c.border);
}

TitledCard::TitledCard(const QString& title, const QString& subtitle, QWidget* parent)
    : Card(parent), title_(new Label(title, Type::Section)),
      subtitle_(new ElidedLabel(subtitle, Type::Small, Tone::Muted)), head_(new QHBoxLayout),
      body_(new QVBoxLayout(this)) {
    setAccessibleName(title);
    head_->addWidget(title_);
    head_->addSpacing(space::tight);
    head_->addWidget(subtitle_, 1);
    body_->setContentsMargins(space::inset, 12, space::inset, space::inset);
    body_->addLayout(head_);
}

Divider::Divider(Qt::Orientation orientation, QWidget* parent) : QWidget(parent) {
    if (orientation == Qt::Horizontal)
        setFixedHeight(1);
    else
        setFixedWidth(1);
}

void Divider::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), colors().border);
}

Banner::Banner(Tone tone, const QString& title, const QString& detail, QWidget* parent)
    : Card(parent), icon_(new IconLabel("info", tone, 18)), title_(paragraph({}, Type::Strong, Tone::Text)),
      detail_(paragraph({}, Type::Small, Tone::Text)), row_(new QHBoxLayout(this)) {
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(title_);
    words->addWidget(detail_);
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row_->setContentsMargins(12, space::gap, 12, space::gap);
    row_->addWidget(icon_);
    row_->addSpacing(space::tight);
    row_->addLayout(words, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    set(tone, title, detail);
}

void Banner::set(Tone tone, const QString& title, const QString& detail) {
    setTone(tone);
    icon_->set(verdictIcon(tone), tone);
    title_->setText(title);
    detail_->setText(detail);
    detail_->setVisible(!detail.isEmpty());
    setAccessibleName(title);
    setAccessibleDescription(detail);
}

QPushButton* Banner::addButton(const QString& text, std::function<void()> onClick) {
    QPushButton* button = smallButton(text);
    button->setFixedHeight(scaled(28));
    connect(button, &QPushButton::clicked, this, std::move(onClick));
    row_->addWidget(button);
    return button;
}

void Banner::addCloseButton() {
    QPushButton* button = iconButton("close", tr("Dismiss"));
    connect(button, &QPushButton::clicked, this, [this] {
        hide();
        Q_EMIT closed();
    });
    row_->addWidget(button);
}

EmptyState::EmptyState(const QString& icon, const QString& title, const QString& detail, QWidget* parent)
    : QWidget(parent), icon_(new IconLabel(icon, Tone::Accent, 24, IconLabel::Halo::Yes)),
      title_(new Label(title, Type::Section)), detail_(new Label(detail, Type::Body, Tone::Muted)) {
    auto* column = new QVBoxLayout(this);
    column->addStretch();
    column->addWidget(icon_, 0, Qt::AlignHCenter);
    for (Label* label : {title_, detail_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addStretch();
}

void EmptyState::set(const QString& icon, const QString& title, const QString& detail, Tone tone) {
    icon_->set(icon, tone);
    title_->setText(title);
    detail_->setText(detail);
}

} // namespace intray::ui
