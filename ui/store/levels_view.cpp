#include "ui/store/levels_view.h"

#include "ui/text/format.h"

#include <QKeyEvent>

namespace intray::ui {
namespace {

constexpr std::size_t mostLanes = 12;
constexpr double shortestStretch = 1e-6;

} // namespace

LevelsView::LevelsView(QWidget* parent) : Diagram(tr("Levels"), parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize LevelsView::minimumSizeHint() const {
    return {scaled(400), scaled(232)};
}

void LevelsView::setScene(std::shared_ptr<const Scene> scene) {
    if (scene->picture.levels != scene_->picture.levels)
        axis_ = lsm::KeyAxis(*scene->picture.levels);
    scene_ = std::move(scene);
    relayout();
}

void LevelsView::setLookup(std::optional<lsm::Lookup> lookup) {
    lookup_ = std::move(lookup);
    update();
}

void LevelsView::setOpened(std::uint64_t table) {
    opened_ = table;
    update();
}

const lsm::TableFile& LevelsView::tableOf(const Spot& spot) const {
    return levels()[spot.index % lsm::levelCount][spot.index / lsm::levelCount];
}

void LevelsView::layOutRows() {
    const bool wide = width() >= scaled(640);
    const double left = scaled(wide ? 96 : 80);
    keys_ = QRectF(left, scaled(28), width() - left - scaled(wide ? 156 : 112), height() - scaled(28));

    // L0 keeps its room when it is empty, since that changes with every compaction.
    const auto natural = [&](int level) { return level == 0 ? 60.0 : levels()[level].empty() ? 0.0 : 24.0; };
    const double emptyRow = scaled(16);
    double wanted = 0;
    double room = keys_.height();
    for (int level = 0; level < lsm::levelCount; ++level) {
        wanted += natural(level) > 0 ? natural(level) + 20 : 0;
        room -= natural(level) > 0 ? 0 : emptyRow;
    }
    const double scale = std::min(room / wanted, scaled(135) / 100.0);
    const double spare = (room - scale * wanted) / lsm::levelCount;
    rowGap_ = 20 * scale;
    double top = keys_.top();
    for (int level = 0; level < lsm::levelCount; ++level) {
        const bool full = natural(level) > 0;
        rows_[level] =
            QRectF(keys_.left(), qRound(top), keys_.width(), qRound(full ? natural(level) * scale : emptyRow));
        top += rows_[level].height() + (full ? rowGap_ : 0) + spare;
    }
}

QRectF LevelsView::boxOf(int level, std::size_t index) const {
    const lsm::KeyAxis::Span span = axis_.spanOf(level, index);
    const double length = xOf(span.to) - xOf(span.from);
    QRectF box(xOf(span.from), rows_[level].top(), std::max(1.0, length - std::min(2.0, length / 4)),
               rows_[level].height());
    if (level > 0)
        return box;
    const std::size_t lanes = std::clamp(levels()[0].size(), lsm::levelZeroTables - 1, mostLanes);
    const double lane = box.height() / static_cast<double>(lanes);
    const double unused = static_cast<double>(lanes - std::min(lanes, levels()[0].size()));
    return {box.left(), box.top() + lane * (unused / 2 + static_cast<double>(index % lanes)), box.width(),
            lane - std::min(2.0, lane / 4)};
}

double LevelsView::bottomOf(int level) const {
    return boxOf(level, std::min(levels()[level].size(), mostLanes) - 1).bottom();
}

QRectF LevelsView::boxAround(int level, const std::vector<std::uint64_t>& numbers) const {
    QRectF around;
    for (std::size_t index = 0; index < levels()[level].size(); ++index)
        if (std::ranges::count(numbers, levels()[level][index].number) > 0)
            around |= boxOf(level, index);
    return around;
}

std::vector<Spot> LevelsView::layOut() {
    layOutRows();
    std::vector<Spot> spots;
    for (int level = 0; level < lsm::levelCount; ++level) {
        const double middle = rows_[level].center().y();
        const double high = levels()[level].empty() && level > 0 ? rows_[level].height() : scaled(26);
        const auto id = static_cast<std::uint64_t>(level);
        spots.push_back({Name, id, QRectF(0, middle - high / 2, keys_.left() - space::gap, high)});
        for (std::size_t index = 0; index < levels()[level].size(); ++index)
            spots.push_back(
                {Table, levels()[level][index].number, boxOf(level, index), index * lsm::levelCount + level});
        const double right = keys_.right() + space::inset;
        spots.push_back({Capacity, id, QRectF(right, middle - high / 2, width() - right, high)});
    }
    return spots;
}

QRectF LevelsView::shownBox(const Spot& spot) const {
    return spot.kind == Table ? spot.box & keys_ : spot.box;
}

bool LevelsView::merging(std::uint64_t table) const {
    const auto& compaction = scene_->compaction;
    return compaction &&
           std::ranges::count(compaction->upper, table) + std::ranges::count(compaction->lower, table) > 0;
}

QString LevelsView::explainLevel(int level) const {
    const std::vector<lsm::TableFile>& tables = levels()[level];
    const QString figures = tr("L%1: %Ln table(s), %2.", nullptr, static_cast<int>(tables.size()))
                                .arg(QString::number(level), Format::size(lsm::bytesOf(tables)));
    if (level == 0)
        return figures + '\n' +
               tr("Tables here come straight from memory, so their keys overlap and a lookup may have to try each. "
                  "When there are four, they are merged into L1.");
    if (level + 1 == lsm::levelCount)
        return figures + '\n' + tr("This is the last level: nothing goes further down.");
    return figures + '\n' +
           tr("Tables here never overlap, so a lookup tries one at most. When the level outgrows %1, one of them is "
              "merged into the next, which holds ten times as much.")
               .arg(Format::size(lsm::capacityOf(level)));
}

QString LevelsView::explain(const Spot& spot) const {
    if (spot.kind != Table)
        return explainLevel(static_cast<int>(spot.id));
    const lsm::TableFile& table = tableOf(spot);
    return tr("Table #%1 of L%2, %3\nFrom %4\nTo %5")
               .arg(QString::number(table.number), QString::number(table.level), Format::size(table.size),
                    toText(scene_->words.key(table.smallest, 60)), toText(scene_->words.key(table.largest, 60))) +
           '\n' +
           (merging(table.number)
                ? tr("A compaction is merging it with the other hatched tables, and drops what was overwritten or "
                     "deleted.")
                : tr("A table is a file of sorted records that never changes. Open it to see its blocks."));
}

void LevelsView::activate(const Spot& spot) {
    if (spot.kind == Table)
        Q_EMIT tableChosen(spot.id);
}

void LevelsView::arrive(const Spot& spot) {
    if (spot.kind == Table && !keys_.contains(spot.box.center()))
        panBy(keys_.center().x() - spot.box.center().x());
}

void LevelsView::zoom(double factor) {
    zoomAt(keys_.center().x(), factor);
}

void LevelsView::zoomAt(double x, double factor) {
    const double share = std::clamp((x - keys_.left()) / keys_.width(), 0.0, 1.0);
    const double length = factor > 0 ? std::clamp(length_ / factor, shortestStretch, 1.0) : 1.0;
    from_ += share * (length_ - length);
    length_ = length;
    panBy(0);
}

void LevelsView::panBy(double pixels) {
    from_ = std::clamp(from_ - pixels / keys_.width() * length_, 0.0, 1 - length_);
    setCursor(length_ < 1 ? Qt::OpenHandCursor : Qt::ArrowCursor);
    relayout();
}

void LevelsView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key != Qt::Key_Plus && key != Qt::Key_Equal && key != Qt::Key_Minus && key != Qt::Key_0)
        return Diagram::keyPressEvent(event);
    zoom(key == Qt::Key_0 ? 0 : key == Qt::Key_Minus ? 0.5 : 2);
}

void LevelsView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->modifiers() & Qt::ControlModifier)
        zoomAt(event->position().x(), std::exp2(turn.y() / 240.0));
    else if (turn.x() != 0 || event->modifiers() & Qt::ShiftModifier)
        panBy(turn.x() + turn.y());
    else
        event->ignore();
}

void LevelsView::mouseMoveEvent(QMouseEvent* event) {
    const double before = std::exchange(draggedX_, event->position().x());
    if (event->buttons() & Qt::LeftButton)
        panBy(draggedX_ - before);
    Diagram::mouseMoveEvent(event);
}

} // namespace intray::ui
