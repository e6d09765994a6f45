#include "ui/wizards/moment_picker.h"

#include "ui/live/activity_words.h"
#include "ui/live/overview_strip.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/wizards/folder_tiles.h"

#include <QDateTimeEdit>

namespace intray::ui {

MomentPicker::MomentPicker(Service& service, QWidget* parent)
    : Card(parent), strip_(new OverviewStrip), earlier_(iconButton("chevron-left", tr("One tick earlier"))),
      later_(iconButton("chevron-right", tr("One tick later"))), when_(new Label({}, Type::Section)),
      what_(new ElidedLabel({}, Type::Small, Tone::Muted)), date_(new QDateTimeEdit), tiles_(new FolderTiles),
      finding_(service) {
    date_->setAccessibleName(tr("Date and time"));
    date_->setCalendarPopup(true);
    date_->setDisplayFormat("yyyy-MM-dd HH:mm:ss");
    date_->setKeyboardTracking(false);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(earlier_);
    row->addWidget(later_);
    row->addSpacing(space::gap);
    row->addWidget(when_);
    row->addSpacing(space::gap);
    row->addWidget(what_, 1);
    row->addWidget(date_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 12);
    column->setSpacing(space::gap);
    column->addLayout(row);
    column->addWidget(strip_);
    column->addWidget(tiles_);

    connect(strip_, &OverviewStrip::picked, this, &MomentPicker::pick);
    connect(earlier_, &QPushButton::clicked, this, [this] { pick(tick_ - 1); });
    connect(later_, &QPushButton::clicked, this, [this] { pick(tick_ + 1); });
    connect(date_, &QDateTimeEdit::dateTimeChanged, this, [this](const QDateTime& time) {
        // The field shows whole seconds, and means all of that second.
        find(time.toSecsSinceEpoch() * oneSecond + oneSecond - 1);
        Q_EMIT picked();
    });
}

void MomentPicker::setOrigin(const Origin& origin) {
    source_ = origin.source;
    last_ = origin.summary.latest.tick;
    keptFrom_ = origin.summary.keptFrom;
    strip_->setOverview(origin.summary.overview);
    strip_->setKeptFrom(keptFrom_);
}

void MomentPicker::setTick(Tick tick) {
    tick_ = std::clamp<Tick>(tick, 1, last_);
    strip_->setRange(tick_, tick_);
    find(std::nullopt);
}

void MomentPicker::pick(Tick tick) {
    setTick(tick);
    Q_EMIT picked();
}

void MomentPicker::find(std::optional<Millis> time) {
    finding_.ask(FindMoment{source_, tick_, time}, [this, time](const Result<TickSummary>& summary) {
        if (summary && summary->tick == 0)
            return setTick(1);
        if (summary)
            describe(*summary);
        else
            what_->setText(Words::sentence(summary.error().message));
        if (const QSignalBlocker quiet(date_); summary && !time)
            date_->setDateTime(QDateTime::fromMSecsSinceEpoch(summary->time));
        Q_EMIT settled();
    });
}

void MomentPicker::describe(const TickSummary& summary) {
    tick_ = summary.tick;
    strip_->setRange(tick_, tick_);
    earlier_->setEnabled(tick_ > 1);
    later_->setEnabled(tick_ < last_);
    when_->setText(Format::moment(summary.time));
    const bool kept = tick_ >= keptFrom_;
    QStringList facts{Format::tick(tick_), kept ? ActivityWords::joined(ActivityWords::parts(summary.activity))
                                                : tr("Some content from then is no longer kept")};
    facts.removeAll(QString());
    what_->setText(facts.join(" · "));
    what_->setTone(kept ? Tone::Muted : Tone::Warning);
    for (const Folder folder : allFolders) {
        const Tally& tally = summary.folders[indexOf(folder)];
        tiles_->setText(folder, tally.count ? tr("%Ln file(s)", nullptr, static_cast<int>(tally.count)) : tr("Empty"));
    }
}

} // namespace intray::ui
