#include "ui/wizards/place_field.h"

#include "ui/text/format.h"
#include "ui/theme/controls.h"
#include "ui/wizards/backup_places.h"
#include "ui/wizards/wizard_step.h"

namespace intray::ui {

PlaceField::PlaceField(const QString& caption, QWidget* parent)
    : QWidget(parent), field_(new PathField(caption)), offers_(new QWidget) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::gap);
    column->addWidget(captioned(caption, field_));
    column->addWidget(offers_);
    auto* row = new QHBoxLayout(offers_);
    row->setContentsMargins({});
    row->setAlignment(Qt::AlignLeft);
    offers_->hide();
    setFocusProxy(field_);
}

void PlaceField::offer(const std::vector<Path>& places) {
    constexpr std::size_t mostOffers = 3;
    qDeleteAll(offers_->findChildren<QPushButton*>());
    for (const Path& place : std::span(places).first(std::min(places.size(), mostOffers))) {
        const QString text = fontMetrics().elidedText(placeTitle(place), Qt::ElideMiddle, scaled(170));
        QPushButton* button = smallButton(withoutMnemonic(text), "disk");
        button->setToolTip(plainTip(Format::path(place)));
        connect(button, &QPushButton::clicked, this, [this, place] { field_->setPath(place); });
        offers_->layout()->addWidget(button);
    }
    offers_->setVisible(places.size() > 1 || (!places.empty() && places.front() != field_->path()));
}

} // namespace intray::ui
