#include "ui/jobs/job_chart.h"

#include "ui/text/format.h"
#include "ui/theme/paint.h"

#include <QDateTime>
#include <QKeyEvent>
#include <cmath>
#include <numeric>

namespace intray::ui {

JobChart::JobChart(Measure measure, QWidget* parent) : QWidget(parent), measure_(measure) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(scaled(64));
}

void JobChart::setPeriods(std::vector<Activity> periods, Millis from, Millis to) {
    periods_ = std::move(periods);
    from_ = from;
    to_ = to;
    point(pointed_);
}

void JobChart::point(int bar) {
    pointed_ = std::min(bar, barCount() - 1);
    setAccessibleDescription(reading());
    Q_EMIT readingChanged(accessibleDescription());
    update();
}

QString JobChart::reading() const {
    if (pointed_ < 0)
        return sum(std::accumulate(periods_.begin(), periods_.end(), Activity{}));
    const Millis start = from_ + (to_ - from_) * pointed_ / barCount();
    return QString("%1 · %2").arg(Format::moment(start), sum(periods_[static_cast<std::size_t>(pointed_)]));
}

QString JobChart::sum(const Activity& activity) const {
    if (activity.done + activity.failed == 0)
        return tr("No job ended");
    if (measure_ == Measure::Duration)
        return tr("%1 on average").arg(valueText(valueOf(activity)));
    return tr("%1 done, %2 failed").arg(Format::count(activity.done), Format::count(activity.failed));
}

double JobChart::valueOf(const Activity& activity) const {
    const auto ended = static_cast<double>(activity.done + activity.failed);
    return measure_ == Measure::Throughput || ended == 0 ? ended : static_cast<double>(activity.workMs) / ended;
}

/// The least round figure that holds every bar, and whose half is round too.
double JobChart::top() const {
    double highest = 2;
    for (const Activity& period : periods_)
        highest = std::max(highest, valueOf(period));
    const double unit = measure_ == Measure::Duration && highest > 2 * oneMinute ? oneMinute : 1;
    const double step = 2 * unit * std::pow(10, std::floor(std::log10(highest / unit / 2)));
    return step * std::ceil(highest / step);
}

QString JobChart::valueText(double value) const {
    return measure_ == Measure::Duration ? Format::duration(std::llround(value))
                                         : Format::shortCount(static_cast<std::uint64_t>(value));
}

QString JobChart::timeText(Millis moment) const {
    if (to_ - from_ > oneDay)
        return Format::day(moment);
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(moment).time(), QLocale::ShortFormat);
}

QRect JobChart::plot() const {
    const int labels =
        std::max(textWidth(valueText(top()), Type::Caption), textWidth(valueText(top() / 2), Type::Caption));
    return rect().adjusted(labels + space::gap + 2, scaled(6), 0, -scaled(18));
}

void JobChart::paintEvent(QPaintEvent*) {
    if (periods_.empty())
        return;
    QPainter painter(this);
    paintAxes(painter);
    const double scale = top();
    for (int bar = 0; bar < barCount(); ++bar)
        paintBar(painter, bar, scale);
}

void JobChart::paintAxes(QPainter& painter) const {
    const Colors& c = colors();
    const QRect area = plot();
    const bool anyEnded = std::ranges::any_of(periods_, [](const Activity& each) { return each.done + each.failed; });
    for (const double share : {0.0, 0.5, 1.0}) {
        const int y = area.bottom() + 1 - qRound(share * area.height());
        painter.fillRect(area.left(), y, area.width(), 1, share == 0 ? c.outline : mix(c.border, c.surface, 0.6));
        if (share > 0 && anyEnded)
            paintText(painter, {0, y - scaled(7), area.left() - space::gap, scaled(14)}, valueText(share * top()),
                      Type::Caption, c.muted, Qt::AlignRight);
    }
    const QRect times(area.left(), area.bottom() + space::tight, area.width(), scaled(15));
    paintText(painter, times, timeText(from_), Type::Caption, c.muted);
    paintText(painter, times, timeText((from_ + to_) / 2), Type::Caption, c.muted, Qt::AlignHCenter);
    paintText(painter, times, tr("now"), Type::Caption, c.muted, Qt::AlignRight);
}

void JobChart::paintBar(QPainter& painter, int bar, double scale) const {
    const Colors& c = colors();
    const QRectF area = plot();
    const double pitch = area.width() / barCount();
    QRectF box(area.left() + bar * pitch, area.top(), pitch, area.height());
    if (bar == pointed_)
        paintBox(painter, box, 2, c.wash(Tone::Accent), c.edge(Tone::Accent));

    const Activity& period = periods_[static_cast<std::size_t>(bar)];
    if (period.done + period.failed == 0)
        return;
    const auto heightOf = [&](double value) { return std::max(2.0, area.height() * value / scale); };
    box.adjust(pitch * 0.15, 0, -pitch * 0.15, 0);
    box.setTop(box.bottom() - heightOf(valueOf(period)));
    paintBox(painter, box, 1.5, measure_ == Measure::Duration ? c.accent : c.output);
    if (measure_ == Measure::Duration || period.failed == 0)
        return;
    // Failures are hollow, so that they differ by more than their colour.
    box.setHeight(heightOf(static_cast<double>(period.failed)));
    painter.fillRect(box, c.surface);
    paintBox(painter, box, 1.5, c.wash(Tone::Bad), c.failure);
}

void JobChart::mouseMoveEvent(QMouseEvent* event) {
    const QRect area = plot();
    const int x = event->position().toPoint().x() - area.left();
    point(x < 0 ? -1 : x * barCount() / std::max(1, area.width()));
}

void JobChart::leaveEvent(QEvent*) {
    point(-1);
}

void JobChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left)
        point(std::max(0, pointed_ - 1));
    else if (event->key() == Qt::Key_Right)
        point(pointed_ + 1);
    else
        QWidget::keyPressEvent(event);
}

void JobChart::focusInEvent(QFocusEvent*) {
    point(barCount() - 1);
}

void JobChart::focusOutEvent(QFocusEvent*) {
    point(-1);
}

} // namespace intray::ui
