#include "ui/live/timeline.h"

#include "control/requests/job_requests.h"
#include "ui/live/chip_delegate.h"
#include "ui/live/overview_strip.h"
#include "ui/live/trail_bar.h"
#include "ui/theme/controls.h"
#include "ui/theme/paint.h"

#include <QTimer>

namespace intray::ui {
namespace {

constexpr int overviewPeriodMs = 400;
constexpr std::uint32_t overviewPeriods = 120;

class LegendItem : public QWidget {
public:
    LegendItem(Change change, QString text) : change_(change), text_(std::move(text)) {
        setFixedSize(scaled(34) + textWidth(text_, Type::Small), scaled(20));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintChip(painter, {0, 0, scaled(12) + 10, height()}, {}, change_, Tone::Muted);
        paintText(painter, rect().adjusted(scaled(28), 0, 0, 0), text_, Type::Small, colors().muted);
    }

private:
    Change change_;
    QString text_;
};

} // namespace

Timeline::Timeline(Service& service, QWidget* parent)
    : Card(parent), model_(new TimelineModel(service)), view_(new TimelineView(*model_)), trailBar_(new TrailBar),
      problem_(new ElidedLabel({}, Type::Small, Tone::Bad)), legend_(new QWidget),
      follow_(new Toggle(tr("Follow live"))), ticks_(new Label({}, Type::Small, Tone::Muted)),
      strip_(new OverviewStrip), foot_(new QWidget), overviewDue_(new QTimer(this)), trailReading_(service),
      overviewReading_(service) {
    model_->setParent(view_);
    layOut();
    overviewDue_->setSingleShot(true);
    connect(overviewDue_, &QTimer::timeout, this, &Timeline::readOverview);
    connect(model_, &TimelineModel::failed, problem_, &QLabel::setText);
    connect(model_, &TimelineModel::columnsInserted, problem_, &QLabel::clear);
    connect(view_, &TimelineView::rangeChanged, this, &Timeline::showRange);
    connect(view_, &TimelineView::picked, this, &Timeline::pick);
    connect(view_, &TimelineView::unpicked, this, &Timeline::unpick);
    connect(view_, &TimelineView::jobRequested, this, &Timeline::jobRequested);
    connect(follow_, &Toggle::clicked, view_, &TimelineView::setFollowing);
    connect(strip_, &OverviewStrip::picked, view_, &TimelineView::centreOn);
    connect(trailBar_, &TrailBar::tickRequested, view_, &TimelineView::centreOn);
    connect(trailBar_, &TrailBar::jobRequested, this, &Timeline::jobRequested);
    connect(trailBar_, &TrailBar::closed, this, &Timeline::unpick);
}

void Timeline::layOut() {
    auto* legend = new QHBoxLayout(legend_);
    legend->setContentsMargins(0, 0, space::gap, 0);
    legend->addWidget(new LegendItem(Change::New, tr("New")));
    legend->addWidget(new LegendItem(Change::Moved, tr("Moved here")));
    legend->addWidget(new LegendItem(Change::None, tr("Unchanged")));

    auto* head = new QWidget;
    head->setFixedHeight(scaled(44));
    auto* top = new QHBoxLayout(head);
    top->setContentsMargins(14, 0, 12, 0);
    top->addWidget(new Label(tr("Timeline"), Type::Section));
    top->addSpacing(space::gap);
    top->addWidget(trailBar_, 0, Qt::AlignVCenter);
    top->addWidget(problem_, 1);
    top->addWidget(legend_);
    top->addWidget(follow_);
    head->setMinimumWidth(1);

    auto* caption = new QWidget;
    caption->setFixedWidth(scaled(108) - 18);
    auto* words = new QVBoxLayout(caption);
    words->setContentsMargins(0, space::gap, 0, 0);
    words->setSpacing(0);
    words->addWidget(new ElidedLabel(tr("All history"), Type::SmallStrong));
    words->addWidget(ticks_);
    words->addStretch();
    strip_->setFixedHeight(scaled(64));
    auto* bottom = new QHBoxLayout(foot_);
    bottom->setContentsMargins(14, space::gap, space::gap, 2);
    bottom->setSpacing(0);
    bottom->addWidget(caption);
    bottom->addWidget(strip_, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, 1, 1, 1);
    column->setSpacing(0);
    column->addWidget(head);
    column->addWidget(view_, 1);
    column->addWidget(foot_);
    setMinimumHeight(head->maximumHeight() + view_->minimumHeight());
}

void Timeline::setFolder(const std::string& folder) {
    folder_ = folder;
    latest_ = backedUp_ = 0;
    overviewReading_.abandon();
    strip_->setOverview({});
    problem_->clear();
    unpick();
    model_->setFolder(folder);
    view_->setFollowing(true);
}

void Timeline::setStatus(const FolderStatus& status) {
    const Tick latest = status.engine.latest.tick;
    const Tick backedUp = status.backup ? status.backup->tick : 0;
    model_->setLatest(latest);
    strip_->setBackedUp(backedUp);
    if (latest != latest_)
        readTrail();
    if ((latest != latest_ || backedUp != backedUp_) && !overviewDue_->isActive())
        overviewDue_->start(latest_ == 0 ? 0 : overviewPeriodMs);
    latest_ = latest;
    backedUp_ = backedUp;
}

void Timeline::pick(const Entry& entry) {
    trailReading_.abandon();
    if (entry.job == 0 || entry.job != view_->trail().job)
        showTrail(Trail::of(entry));
    readTrail();
}

void Timeline::unpick() {
    trailReading_.abandon();
    showTrail({});
    Q_EMIT unpicked();
}

void Timeline::readTrail() {
    if (const JobId job = view_->trail().job; job != 0)
        trailReading_.refresh(GetJob{folder_, job}, [this](const Result<JobDetail>& detail) {
            if (detail)
                showTrail(Trail::of(*detail));
        });
}

void Timeline::showTrail(Trail trail) {
    trailBar_->setTrail(trail);
    view_->setTrail(std::move(trail));
    showLegend();
}

void Timeline::readOverview() {
    overviewReading_.refresh(GetOverview{folder_, overviewPeriods}, [this](Result<Overview> overview) {
        if (overview)
            strip_->setOverview(*std::move(overview));
    });
}

void Timeline::showRange() {
    const auto [first, last] = view_->range();
    strip_->setRange(first, last);
    follow_->setChecked(view_->following());
    ticks_->setText(tr("%Ln tick(s)", nullptr, model_->columnCount()));
}

void Timeline::showLegend() {
    const int taken = view_->trail().empty() ? 0 : trailBar_->sizeHint().width();
    legend_->setVisible(width() - taken - follow_->sizeHint().width() - legend_->sizeHint().width() > scaled(140));
}

void Timeline::resizeEvent(QResizeEvent*) {
    foot_->setVisible(height() >= minimumHeight() + scaled(84));
    showLegend();
}

} // namespace intray::ui
