#include "ui/live/trail_bar.h"

#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/labels.h"
#include "ui/theme/paint.h"

#include <QBoxLayout>

namespace intray::ui {

TrailBar::TrailBar(QWidget* parent)
    : QWidget(parent), name_(new ElidedLabel({}, Type::SmallStrong, Tone::Accent)),
      ran_(new ElidedLabel({}, Type::Small, Tone::Muted)), showJob_(iconButton("list", tr("Show job"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 2, 2);
    row->setSpacing(0);
    name_->setMaximumWidth(scaled(200));
    row->addWidget(name_);
    row->addSpacing(space::tight);
    for (Stop& stop : stops_) {
        stop = {new IconLabel("arrow-right", Tone::Accent, 12), smallButton({})};
        stop.button->setFlat(true);
        row->addWidget(stop.arrow);
        row->addWidget(stop.button);
        connect(stop.button, &QPushButton::clicked, this, [this, &stop] { Q_EMIT tickRequested(stop.tick); });
    }
    QPushButton* close = iconButton("close", tr("Clear the selection"));
    row->addWidget(ran_);
    row->addSpacing(space::tight);
    row->addWidget(showJob_);
    row->addWidget(close);
    connect(showJob_, &QPushButton::clicked, this, [this] { Q_EMIT jobRequested(job_); });
    connect(close, &QPushButton::clicked, this, &TrailBar::closed);
    hide();
}

void TrailBar::setTrail(const Trail& trail) {
    job_ = trail.job;
    name_->setText(displayText(trail.name));
    const std::size_t skipped = trail.stays.size() - std::min(trail.stays.size(), stops_.size());
    for (std::size_t i = 0; i < stops_.size(); ++i) {
        Stop& stop = stops_[i];
        const bool used = skipped + i < trail.stays.size();
        stop.arrow->setVisible(used && skipped + i > 0);
        stop.button->setVisible(used);
        if (!used)
            continue;
        const EntryId& id = trail.stays[skipped + i].id;
        stop.tick = id.born;
        stop.button->setText(Words::of(id.folder).title + ' ' + Format::tick(id.born));
        stop.button->setFixedWidth(textWidth(stop.button->text(), Type::SmallStrong) + 12);
    }
    ran_->setText(trail.ran > 0 ? "· " + tr("ran for %1").arg(Format::duration(trail.ran)) : QString());
    showJob_->setVisible(job_ != 0);
    setVisible(!trail.empty());
}

void TrailBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintBox(painter, rect(), space::controlRadius, colors().wash(Tone::Accent));
}

} // namespace intray::ui
