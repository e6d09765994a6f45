#include "ui/live/overview_strip.h"

#include "ui/live/activity_words.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/icons.h"
#include "ui/theme/labels.h"
#include "ui/theme/paint.h"

#include <QKeyEvent>
#include <QRegion>
#include <QToolTip>
#include <cmath>

namespace intray::ui {
namespace {

constexpr int axisHeight = 18;
constexpr int flagHeight = 20;
constexpr int sidePadding = 4;

std::array<std::pair<std::uint64_t, Tone>, 5> layersOf(const Activity& a) {
    return {{{a.arrived + a.requeued, Tone::Input},
             {a.claimed, Tone::Stage},
             {a.done, Tone::Output},
             {a.added + a.removed, Tone::Muted},
             {a.failed, Tone::Failure}}};
}

double weightOf(const Period& period) {
    double sum = 0;
    for (const auto& layer : layersOf(period.activity))
        sum += static_cast<double>(layer.first);
    return sum;
}

} // namespace

struct OverviewStrip::Flag {
    double tick = 0;
    Face face;
};

OverviewStrip::OverviewStrip(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    setAccessibleName(tr("All history"));
}

void OverviewStrip::setOverview(Overview overview) {
    overview_ = std::move(overview);
    std::erase_if(overview_.periods, [](const Period& period) { return period.last < period.first; });
    update();
}

void OverviewStrip::setRange(Tick first, Tick last) {
    first_ = first;
    last_ = last;
    if (hasFocus())
        setAccessibleDescription(describe((first + last) / 2));
    update();
}

void OverviewStrip::setBackedUp(Tick tick) {
    backedUp_ = tick;
    update();
}

void OverviewStrip::setKeptFrom(Tick tick) {
    keptFrom_ = tick;
    update();
}

QSize OverviewStrip::sizeHint() const {
    return {scaled(480), scaled(68)};
}

QSize OverviewStrip::minimumSizeHint() const {
    return {scaled(160), scaled(52)};
}

Tick OverviewStrip::ticks() const {
    return overview_.periods.empty() ? 0 : std::max(last_, overview_.periods.back().last);
}

QRect OverviewStrip::track() const {
    return rect().adjusted(sidePadding, 0, -sidePadding, -scaled(axisHeight));
}

QRect OverviewStrip::frame() const {
    const double right = std::max(xOf(static_cast<double>(last_) + 1), track().left() + 10.0);
    const double left = std::min(xOf(static_cast<double>(first_)), right - 10);
    return {qRound(left), 0, qRound(right - left), track().height()};
}

double OverviewStrip::xOf(double tick) const {
    return track().left() + (tick - 1) * track().width() / static_cast<double>(ticks());
}

Tick OverviewStrip::tickAt(double x) const {
    const double share = std::clamp((x - track().left()) / track().width(), 0.0, 1.0);
    return std::min(ticks(), static_cast<Tick>(share * static_cast<double>(ticks())) + 1);
}

const Period* OverviewStrip::periodOf(Tick tick) const {
    const auto found = std::ranges::lower_bound(overview_.periods, tick, {}, &Period::last);
    return found == overview_.periods.end() ? nullptr : &*found;
}

std::vector<OverviewStrip::Flag> OverviewStrip::flags() const {
    std::vector<Flag> all;
    const auto addMarks = [&](MarkKind kind) {
        for (auto mark = overview_.marks.rbegin(); mark != overview_.marks.rend(); ++mark)
            if (mark->kind == kind && (kind != MarkKind::Backup || mark->tick != backedUp_))
                all.push_back({static_cast<double>(mark->tick) + 0.5, Words::of(kind)});
    };
    // The gravest come first, and so win where there is no room for all.
    addMarks(MarkKind::Loss);
    addMarks(MarkKind::Restore);
    if (backedUp_ > 0)
        all.push_back({static_cast<double>(std::min(backedUp_, ticks())) + 0.5,
                       {tr("Backed up to %1").arg(Format::tick(backedUp_)), "shield-check", Tone::Good}});
    for (const Period& period : overview_.periods)
        if (period.activity.failed > 0)
            all.push_back({static_cast<double>(period.first + period.last + 1) / 2,
                           {ActivityWords::parts(period.activity).first(), "failure", Tone::Bad}});
    addMarks(MarkKind::Recovery);
    addMarks(MarkKind::Backup);
    return all;
}

QString OverviewStrip::describe(Tick tick) const {
    const Period* period = periodOf(tick);
    if (!period)
        return {};
    const QString first = Format::tick(period->first);
    QStringList lines{period->first == period->last ? first : first + " – " + Format::tick(period->last),
                      Format::moment(period->start), ActivityWords::joined(ActivityWords::parts(period->activity))};
    for (const Mark& mark : overview_.marks)
        if (mark.tick >= period->first && mark.tick <= period->last)
            lines << Words::of(mark.kind).title;
    if (tick < keptFrom_)
        lines << tr("Content from this time may no longer be kept.");
    lines.removeDuplicates();
    lines.removeAll({});
    return lines.join('\n');
}

bool OverviewStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    QToolTip::showText(help.globalPos(), plainTip(describe(tickAt(help.x()))), this);
    return true;
}

void OverviewStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintBox(painter, track(), space::controlRadius, colors().subtle);
    if (ticks() == 0)
        return;
    if (keptFrom_ > 1)
        painter.fillRect(QRectF(track().topLeft(), QPointF(xOf(static_cast<double>(keptFrom_)), track().bottom() + 1)),
                         QBrush(colors().outline, Qt::BDiagPattern));
    paintRange(painter);
    paintBars(painter);
    paintFlags(painter);
    paintAxis(painter);
}

void OverviewStrip::paintRange(QPainter& painter) const {
    if (first_ == 0)
        return;
    const Colors& c = colors();
    const QRect frame = this->frame();
    paintBox(painter, frame, std::min(space::controlRadius, frame.width() / 2), mix(c.accent, c.surface, 0.07),
             c.accent, hasFocus() ? 2.5 : 1);
    if (frame.width() > 24)
        for (const int x : {frame.left(), frame.right()})
            paintBox(painter, QRect(x - 3, frame.center().y() - 8, 7, 18), 3, c.surface, c.accent);
}

void OverviewStrip::paintBars(QPainter& painter) const {
    double heaviest = 4;
    for (const Period& period : overview_.periods)
        heaviest = std::max(heaviest, weightOf(period));
    const double room = track().height() - scaled(flagHeight) - 5;
    for (const Period& period : overview_.periods) {
        const double left = xOf(static_cast<double>(period.first));
        const double span = xOf(static_cast<double>(period.last) + 1) - left;
        const int width = std::clamp(static_cast<int>(span) - 1, 1, 10);
        const int x = qRound(left + (span - width) / 2);
        const double weight = weightOf(period);
        const double height = room * std::sqrt(weight / heaviest); // One burst must not flatten all the rest.
        int bottom = track().bottom() - 3;
        for (const auto& [count, tone] : layersOf(period.activity)) {
            if (count == 0)
                continue;
            const int part = std::max(2, qRound(height * static_cast<double>(count) / weight));
            bottom -= part;
            painter.fillRect(x, bottom, width, part - (width > 5 ? 1 : 0),
                             mix(colors().of(tone), colors().edge(tone), 0.5));
        }
        if (span >= scaled(72))
            paintText(painter, QRect(qRound(left), track().bottom() - scaled(16), x - qRound(left) - 5, scaled(14)),
                      Format::tick(period.first), Type::MonoCaption, colors().muted, Qt::AlignRight);
    }
}

void OverviewStrip::paintFlags(QPainter& painter) const {
    constexpr std::size_t fewEnoughToLabel = 6;
    const std::vector<Flag> all = flags();
    const int side = scaled(13);
    QRegion taken;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Face& face = all[i].face;
        const bool labelled = all.size() <= fewEnoughToLabel || face.tone == Tone::Good;
        const int x = std::clamp(qRound(xOf(all[i].tick)) - side / 2, track().left() + 6, track().right() - side - 6);
        const QRect icon(x, 2, side, scaled(flagHeight));
        if (taken.intersects(icon))
            continue;
        paintIcon(painter, icon, face.icon, colors().of(face.tone));
        taken += icon.adjusted(-3, 0, 3, 0);
        const int width = textWidth(face.title, Type::Caption);
        for (const int left : {icon.right() + 5, icon.left() - width - 4}) {
            const QRect words(left, icon.top(), width, icon.height());
            if (!labelled || !track().adjusted(4, 0, -4, 0).contains(words) ||
                taken.intersects(words.adjusted(1, 0, -1, 0)))
                continue;
            if (const QRect edges = frame();
                words.contains(edges.left(), words.top()) || words.contains(edges.right(), words.top()))
                paintBox(painter, words.adjusted(-3, 2, 2, -2), 4, colors().subtle);
            paintText(painter, words, face.title, Type::Caption, colors().of(face.tone));
            taken += words.adjusted(-4, 0, 4, 0);
            break;
        }
    }
}

void OverviewStrip::paintAxis(QPainter& painter) const {
    const bool withinToday = Format::day(overview_.periods.front().start) == Format::day(currentTime());
    const auto stamp = [withinToday](Millis time) { return withinToday ? Format::time(time) : Format::moment(time); };
    const QRect line(track().left(), track().bottom() + 4, track().width(), scaled(axisHeight) - 3);
    const int end = line.right() - paintText(painter, line, stamp(overview_.periods.back().end), Type::MonoCaption,
                                             colors().muted, Qt::AlignRight);
    int free = line.left();
    QString last;
    for (const Period& period : overview_.periods) {
        const int x = qRound(xOf(static_cast<double>(period.first)));
        if (x < free)
            continue;
        const QString text = stamp(period.start);
        if (std::exchange(last, text) == text)
            continue;
        if (x + textWidth(text, Type::MonoCaption) + scaled(110) > end && x > line.left())
            break;
        painter.fillRect(x, track().bottom() + 1, 1, 3, colors().outline);
        free = x + scaled(110) +
               paintText(painter, line.adjusted(x - line.left(), 0, 0, 0), text, Type::MonoCaption, colors().muted);
    }
}

void OverviewStrip::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton && ticks() > 0)
        Q_EMIT picked(tickAt(event->position().x()));
}

void OverviewStrip::keyPressEvent(QKeyEvent* event) {
    const auto all = static_cast<qint64>(ticks());
    const qint64 page = std::max<qint64>(1, all / 20);
    const std::map<int, qint64> moves{{Qt::Key_Left, -1},       {Qt::Key_Right, 1},   {Qt::Key_PageUp, -page},
                                      {Qt::Key_PageDown, page}, {Qt::Key_Home, -all}, {Qt::Key_End, all}};
    const auto move = moves.find(event->key());
    if (move == moves.end() || all == 0)
        return QWidget::keyPressEvent(event);
    Q_EMIT picked(
        static_cast<Tick>(std::clamp<qint64>(static_cast<qint64>(first_ + last_) / 2 + move->second, 1, all)));
}

} // namespace intray::ui
