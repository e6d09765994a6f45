#include "ui/live/grid_view.h"

#include "ui/live/chip_delegate.h"
#include "ui/live/grid_painter.h"
#include "ui/theme/controls.h"
#include "ui/theme/paint.h"

namespace intray::ui {

GridView::GridView(TimelineModel& model, QWidget* parent)
    : QAbstractItemView(parent), model_(model), restore_(smallButton(tr("Restore to here"), "restore")) {
    setModel(&model);
    setItemDelegate(new ChipDelegate(trail_, this));
    setAccessibleName(tr("Timeline"));
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setAutoScroll(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(scaled(200));
    viewport()->setMouseTracking(true);
    restore_->setParent(viewport());
    restore_->setFocusPolicy(Qt::NoFocus); // The keyboard has R, and the menu.
    restore_->hide();
    connect(restore_, &QPushButton::clicked, this, [this] { Q_EMIT restoreRequested(TimelineModel::tickOf(active_)); });
    connect(&model, &TimelineModel::columnsInserted, this, &GridView::arrange);
    connect(&model, &TimelineModel::columnsRemoved, this, &GridView::arrange);
    connect(&model, &TimelineModel::dataChanged, this, &GridView::arrange);
}

void GridView::setTrail(Trail trail) {
    trail_ = std::move(trail);
    viewport()->update();
}

void GridView::setFollowing(bool following) {
    following_ = following;
    arrange();
    model_.watch(following ? std::nullopt : std::optional(first_), geometry_.slotCount);
}

void GridView::centreOn(Tick tick) {
    showFrom(static_cast<int>(tick) - 1 - (geometry_.slotCount - 1) / 2);
}

int GridView::lastFirst() const {
    return std::max(0, model_.columnCount() - geometry_.slotCount);
}

void GridView::showFrom(int first) {
    first_ = std::clamp(first, 0, lastFirst());
    setFollowing(first_ == lastFirst());
}

std::pair<Tick, Tick> GridView::range() const {
    if (model_.columnCount() == 0)
        return {};
    return {TimelineModel::tickOf(first_), std::min(first_ + geometry_.slotCount, model_.columnCount())};
}

void GridView::arrange() {
    geometry_ = GridGeometry::fit(viewport()->size(), model_.demand());
    first_ = following_ ? lastFirst() : std::min(first_, lastFirst());
    showActive();
    viewport()->update();
    Q_EMIT rangeChanged();
}

void GridView::followPointer(int slot) {
    hoveredSlot_ = slot;
    byKeyboard_ = false;
    showActive();
}

void GridView::followKeyboard() {
    byKeyboard_ = true;
}

void GridView::forgetPointer() {
    hoveredSlot_ = -1;
    showActive();
}

void GridView::showActive() {
    int active = byKeyboard_ && hasFocus() ? currentIndex().column() : (hoveredSlot_ < 0 ? -1 : first_ + hoveredSlot_);
    if (active < first_ || active >= std::min(first_ + geometry_.slotCount, model_.columnCount()))
        active = -1;
    if (std::exchange(active_, active) != active)
        viewport()->update();
    if (active >= 0) {
        const QRect head = geometry_.head(active - first_);
        restore_->setGeometry(head.left() + 4, head.bottom() - restore_->height() - 2, head.width() - 7,
                              restore_->height());
    }
    restore_->setVisible(active >= 0);
}

CellLayout GridView::layoutOf(const QModelIndex& index) const {
    const QRect cell = visualRect(index);
    const Column* column = cell.isEmpty() ? nullptr : model_.column(index.column());
    return column ? CellLayout::of(*column, static_cast<Folder>(index.row()), cell, trail_) : CellLayout();
}

QRect GridView::visualRect(const QModelIndex& index) const {
    const int slot = index.column() - first_;
    if (!index.isValid() || slot < 0 || slot >= geometry_.slotCount)
        return {};
    return geometry_.cell(slot, static_cast<Folder>(index.row()));
}

void GridView::scrollTo(const QModelIndex& index, ScrollHint) {
    if (index.isValid() && visualRect(index).isEmpty())
        showFrom(std::clamp(first_, index.column() - geometry_.slotCount + 1, index.column()));
}

QModelIndex GridView::indexAt(const QPoint& point) const {
    const int slot = geometry_.slotAt(point.x());
    const auto folder = geometry_.folderAt(point.y());
    return slot < 0 || !folder ? QModelIndex() : model_.index(static_cast<int>(*folder), first_ + slot);
}

void GridView::resizeEvent(QResizeEvent*) {
    setFollowing(following_);
}

void GridView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    const GridPainter grid{painter, geometry_, model_, first_};
    grid.paintFrame(active_);
    if (model_.columnCount() == 0) {
        const QRect place(geometry_.labelWidth + 1, geometry_.tops.front() + 1, width(),
                          geometry_.tops.back() - geometry_.tops.front() - 2);
        painter.fillRect(place, colors().surface);
        const QRect line(place.left(), place.center().y() - scaled(22), width() - place.left(), scaled(22));
        paintText(painter, line, tr("Nothing has happened yet"), Type::Section, colors().text, Qt::AlignHCenter);
        paintText(painter, line.translated(0, scaled(24)),
                  tr("Drop a file on the window. Every change to the five folders adds a column here."), Type::Body,
                  colors().muted, Qt::AlignHCenter);
        return;
    }
    QStyleOptionViewItem option;
    for (int column = first_; column < std::min(first_ + geometry_.slotCount, model_.columnCount()); ++column)
        for (int row = 0; row < model_.rowCount(); ++row) {
            const QModelIndex index = model_.index(row, column);
            option.rect = visualRect(index);
            option.state.setFlag(QStyle::State_HasFocus, byKeyboard_ && hasFocus() && index == currentIndex());
            itemDelegate()->paint(&painter, option, index);
        }
    if (!trail_.empty())
        grid.paintTrail(trail_);
}

} // namespace intray::ui
