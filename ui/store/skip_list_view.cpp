#include "ui/store/skip_list_view.h"

#include "ui/store/marks.h"
#include "ui/text/format.h"
#include "ui/theme/paint.h"

#include <QPainterPath>
#include <ranges>

namespace intray::ui {
namespace {

constexpr int columnWidth = 46;
constexpr int captionHeight = 13;

} // namespace

SkipListView::SkipListView(const QString& name, Size size, QWidget* parent)
    : Diagram(name, parent), full_(size == Size::Full) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize SkipListView::minimumSizeHint() const {
    return full_ ? QSize(scaled(3 * columnWidth), scaled(108)) : QSize(scaled(56), scaled(32));
}

std::size_t SkipListView::room() const {
    return std::max(3, width() / scaled(columnWidth) - 1);
}

void SkipListView::setExcerpt(lsm::Excerpt excerpt, KeyWords words, bool searched) {
    excerpt_ = std::move(excerpt);
    words_ = words;
    searched_ = searched;
    relayout();
}

QPointF SkipListView::centreOf(double column, int lane) const {
    return {(column + (full_ ? 0.5 : -0.5)) * cell_.width(), floor_ - (lane + 0.5) * cell_.height()};
}

std::vector<Spot> SkipListView::layOut() {
    lanes_ = std::max(1, static_cast<int>(excerpt_.passed.size()));
    floor_ = height() - (full_ ? scaled(captionHeight) * (words_.own() ? 2 : 1) + 2 : 0);
    const auto columns = static_cast<double>(full_ ? std::max(excerpt_.towers.size(), room()) + 1
                                                   : std::max<std::size_t>(excerpt_.towers.size(), 8));
    cell_ = {width() / columns, std::min<double>(floor_ / lanes_, scaled(full_ ? 26 : 10))};

    const auto boxOf = [&](std::size_t column, int lanes) {
        const QPointF top = centreOf(static_cast<double>(column), lanes - 1);
        return QRectF(QPointF(top.x() - cell_.width() / 2, top.y() - cell_.height() / 2),
                      QPointF(top.x() + cell_.width() / 2, height()));
    };
    std::vector<Spot> spots;
    if (full_)
        spots.push_back({Head, 0, boxOf(0, lanes_)});
    for (std::size_t column = 1; const lsm::Excerpt::Tower& tower : excerpt_.towers) {
        spots.push_back({Tower, tower.sequence, boxOf(column, tower.height), column});
        ++column;
    }
    return spots;
}

QString SkipListView::explain(const Spot& spot) const {
    if (spot.kind == Head)
        return tr(
            "A skip list keeps records sorted in lanes, and each lane skips about three in four of the one below. "
            "A search starts here in the top lane, and steps down whenever the next key would be too far. Dotted "
            "lines stand for records that are left out.");
    const lsm::Excerpt::Tower& tower = excerpt_.towers[spot.index - 1];
    return toText(words_.key(tower.key)) + '\n' +
           tr("Record %1 in key order, sequence %2, in %n lane(s).", nullptr, tower.height)
               .arg(Format::count(tower.rank + 1), Format::count(tower.sequence)) +
           '\n' +
           (tower.tombstone ? tr("A tombstone: it says that the key was deleted, and hides its older records.")
                            : tr("Its height was drawn by lot when it was written. Open it to see its value."));
}

void SkipListView::activate(const Spot& spot) {
    if (spot.kind == Tower)
        Q_EMIT keyChosen(std::string(excerpt_.towers[spot.index - 1].key));
}

int SkipListView::lanesOf(const Spot& spot) const {
    return spot.kind == Head ? lanes_ : excerpt_.towers[spot.index - 1].height;
}

bool SkipListView::visited(std::size_t column, int lane) const {
    if (!full_ || excerpt_.towers.empty())
        return false;
    const std::size_t entered = lane + 1 < lanes_ ? excerpt_.passed[lane + 1] : 0;
    return column >= entered && column <= excerpt_.passed[lane] + (lane == 0 && excerpt_.found);
}

void SkipListView::draw(QPainter& painter) {
    if (full_ && excerpt_.towers.empty())
        paintText(painter,
                  QRect(qRound(cell_.width()), 0, width() - qRound(cell_.width()), qRound(floor_ - cell_.height())),
                  tr("Empty, until the next write"), Type::Small, colors().muted, Qt::AlignHCenter);
    if (full_) {
        drawLanes(painter);
        drawSearch(painter);
    }
    for (const Spot& spot : spots()) {
        drawTower(painter, spot);
        if (full_)
            drawKey(painter, spot);
    }
}

void SkipListView::drawLanes(QPainter& painter) {
    const auto& towers = excerpt_.towers;
    for (std::size_t column = 0; column <= towers.size(); ++column) {
        const bool last = column == towers.size();
        const bool adjacent = !last && towers[column].rank == (column == 0 ? 0 : towers[column - 1].rank + 1);
        painter.setPen(QPen(colors().outline, 1, adjacent ? Qt::SolidLine : Qt::DotLine));
        for (int lane = 0; lane < lanes_; ++lane) {
            const QPointF from = centreOf(static_cast<double>(column), lane);
            const double y = std::floor(from.y()) + 0.5;
            painter.drawLine(QLineF(from.x(), y, last ? width() : from.x() + cell_.width(), y));
        }
    }
}

void SkipListView::drawSearch(QPainter& painter) {
    if (excerpt_.towers.empty())
        return;
    QPainterPath way(centreOf(0, lanes_ - 1));
    for (int lane = lanes_ - 1; lane >= 0; --lane) {
        const auto column = static_cast<double>(excerpt_.passed[lane]);
        way.lineTo(centreOf(column, lane));
        way.lineTo(lane > 0 ? centreOf(column, lane - 1) : centreOf(column + (excerpt_.found ? 1 : 0.5), 0));
    }
    painter.strokePath(way, QPen(colors().accent, 2));
    if (searched_ && !excerpt_.found)
        paintBadge(painter, way.currentPosition(), "close", Tone::Accent, false);
}

void SkipListView::drawTower(QPainter& painter, const Spot& spot) {
    const Colors& c = colors();
    const bool tombstone = spot.kind == Tower && excerpt_.towers[spot.index - 1].tombstone;
    const int lanes = lanesOf(spot);
    const QSizeF size(std::min<double>(scaled(16), cell_.width() - 2),
                      std::min<double>(scaled(16), cell_.height() - 2));
    for (int lane = 0; lane < lanes; ++lane) {
        QRectF node({}, size);
        node.moveCenter(centreOf(static_cast<double>(spot.index), lane));
        const bool lit = visited(spot.index, lane);
        const QColor fill = tombstone ? c.wash(Tone::Bad) : slate(hovered(spot) ? 0.4 : 0.2);
        const QColor edge = tombstone ? c.edge(Tone::Bad) : slate(hovered(spot) ? 0.9 : 0.5);
        paintBox(painter, node, std::min(4.0, size.height() / 3), lit ? c.accent : fill, lit ? c.accent : edge);
        if (tombstone)
            painter.fillRect(QRectF(node.center() - QPointF(size.width() / 4, 0.75), QSizeF(size.width() / 2, 1.5)),
                             lit ? c.onAccent : c.failure);
    }
}

void SkipListView::drawKey(QPainter& painter, const Spot& spot) {
    const bool lit = std::ranges::any_of(std::views::iota(0, lanes_),
                                         [&](int lane) { return lane < lanesOf(spot) && visited(spot.index, lane); });
    const QColor color = lit ? colors().accent : colors().muted;
    const QRect line(qRound(spot.box.left()) + 2, qRound(floor_) + 2, qRound(spot.box.width()) - 4,
                     scaled(captionHeight));
    if (spot.kind == Head) {
        paintText(painter, line, tr("start"), Type::Caption, color, Qt::AlignHCenter);
        return;
    }
    // Neighbours begin alike, so it is their ends that tell them apart.
    const QString key = toText(words_.key(excerpt_.towers[spot.index - 1].key));
    const QString end = key.section('/', -1);
    const bool kinded = words_.own() && key.contains('/');
    if (kinded)
        paintText(painter, line, key.section('/', 0, 0), Type::Caption, color, Qt::AlignHCenter);
    paintText(painter, line.translated(0, kinded ? line.height() : 0), end.isEmpty() ? key : end, Type::Caption, color,
              Qt::AlignHCenter, Qt::ElideLeft);
}

} // namespace intray::ui
