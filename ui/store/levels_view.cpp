#include "ui/store/levels_view.h"

#include "ui/store/levels_painter.h"
#include "ui/text/format.h"

#include <QKeyEvent>

namespace intray::ui {

LevelsView::LevelsView(QWidget* parent) : Diagram(tr("Levels"), parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize LevelsView::minimumSizeHint() const {
    return {scaled(400), scaled(232)};
}

void LevelsView::setScene(std::shared_ptr<const Scene> scene) {
    layout_.setLevels(scene->picture.levels);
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

std::vector<Spot> LevelsView::layOut() {
    return layout_.arrange(size());
}

void LevelsView::draw(QPainter& painter) {
    const auto under = std::ranges::find_if(spots(), [this](const Spot& spot) { return hovered(spot); });
    LevelsPainter(painter, layout_, *scene_, lookup_, {opened_, under == spots().end() ? nullptr : &*under})
        .draw(spots());
}

QRectF LevelsView::shownBox(const Spot& spot) const {
    return spot.kind == LevelsLayout::Table ? spot.box & layout_.keys() : spot.box;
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
    if (spot.kind != LevelsLayout::Table)
        return explainLevel(static_cast<int>(spot.id));
    const lsm::TableFile& table = tableOf(spot);
    return tr("Table #%1 of L%2, %3\nFrom %4\nTo %5")
               .arg(QString::number(table.number), QString::number(table.level), Format::size(table.size),
                    toText(scene_->words.key(table.smallest, 60)), toText(scene_->words.key(table.largest, 60))) +
           '\n' +
           (scene_->isMerging(table.number)
                ? tr("A compaction is merging it with the other hatched tables, and drops what was overwritten or "
                     "deleted.")
                : tr("A table is a file of sorted records that never changes. Open it to see its blocks."));
}

void LevelsView::activate(const Spot& spot) {
    if (spot.kind == LevelsLayout::Table)
        Q_EMIT tableChosen(spot.id);
}

void LevelsView::arrive(const Spot& spot) {
    if (spot.kind == LevelsLayout::Table && !layout_.keys().contains(spot.box.center()))
        panBy(layout_.keys().center().x() - spot.box.center().x());
}

void LevelsView::zoom(double factor) {
    zoomAt(layout_.keys().center().x(), factor);
}

void LevelsView::zoomAt(double x, double factor) {
    layout_.zoomAt(x, factor);
    panBy(0);
}

void LevelsView::panBy(double pixels) {
    layout_.panBy(pixels);
    setCursor(layout_.isZoomed() ? Qt::OpenHandCursor : Qt::ArrowCursor);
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
