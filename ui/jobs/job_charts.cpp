#include "ui/jobs/job_charts.h"

#include "ui/text/format.h"
#include "ui/theme/panels.h"

namespace intray::ui {
namespace {

constexpr std::array<Millis, 4> spanLengths{10 * oneMinute, oneHour, oneDay, 30 * oneDay};
constexpr std::uint32_t barCount = 60;

QWidget* cardOf(const QString& title, JobChart* chart) {
    auto* card = new TitledCard(title);
    card->body().setContentsMargins(space::inset, 12, space::inset, space::gap);
    card->body().addWidget(chart, 1);
    chart->setAccessibleName(title);
    QObject::connect(chart, &JobChart::readingChanged, &card->subtitle(), &QLabel::setText);
    return card;
}

} // namespace

JobCharts::JobCharts(Service& service, QWidget* parent)
    : QWidget(parent), spans_(new Segments({tr("10 min"), tr("Hour"), tr("Day"), tr("30 days")}, this)),
      throughput_(new JobChart(JobChart::Measure::Throughput)), duration_(new JobChart(JobChart::Measure::Duration)),
      call_(service) {
    spans_->setAccessibleName(tr("Span of the charts"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(cardOf(tr("Throughput"), throughput_), 1);
    row->addWidget(cardOf(tr("Duration"), duration_), 1);

    connect(spans_, &Segments::currentChanged, this, &JobCharts::refresh);
    connect(&aging_, &QTimer::timeout, this, &JobCharts::refresh);
}

void JobCharts::setFolder(std::string folder, Millis lastActive) {
    folder_ = std::move(folder);
    call_.abandon();
    for (JobChart* chart : {throughput_, duration_})
        chart->setPeriods({}, 0, 0);
    const Millis age = lastActive ? currentTime() - lastActive : 0;
    const auto fitting = std::lower_bound(spanLengths.begin(), spanLengths.end() - 1, age);
    spans_->setCurrent(static_cast<int>(fitting - spanLengths.begin()));
}

void JobCharts::refresh() {
    if (folder_.empty() || !isVisible())
        return aging_.stop();
    const Millis span = spanLengths.at(static_cast<std::size_t>(spans_->current()));
    // Bars begin at whole multiples of their length, so that they keep their heights as time goes on.
    const Millis bar = span / barCount;
    const Millis to = (currentTime() / bar + 1) * bar;
    aging_.start(std::chrono::milliseconds(bar));
    call_.refresh(GetOverview{folder_, barCount, to - span, to}, [this, span, to](Result<Overview> overview) {
        std::vector<Activity> periods;
        if (overview)
            std::ranges::transform(overview->periods, std::back_inserter(periods), &Period::activity);
        for (JobChart* chart : {throughput_, duration_})
            chart->setPeriods(periods, to - span, to);
    });
}

} // namespace intray::ui
