#include "ui/live/timeline_view.h"

#include "ui/live/activity_words.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/icons.h"
#include "ui/theme/labels.h"

#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace intray::ui {

const Entry* TimelineView::entryAt(const QPoint& point) const {
    for (const Chip& chip : layoutOf(indexAt(point)).chips)
        if (chip.box.contains(point))
            return chip.entry;
    return nullptr;
}

QString TimelineView::tipAt(const QPoint& point) const {
    if (const Entry* entry = entryAt(point))
        return displayText(entry->path) + '\n' +
               tr("%1 · here since %2").arg(Format::size(entry->file.size), Format::tick(entry->id.born));
    const int slot = grid().slotAt(point.x());
    const Column* column = slot < 0 || grid().folderAt(point.y()) ? nullptr : timeline().column(firstColumn() + slot);
    if (!column)
        return {};
    QStringList lines{Format::moment(column->summary.time)};
    for (const Mark& mark : column->marks)
        lines << Words::of(mark.kind).title;
    return (lines + ActivityWords::parts(column->summary.activity)).join('\n');
}

void TimelineView::openList(const QModelIndex& index) {
    if (!layoutOf(index).chips.empty())
        Q_EMIT listRequested(static_cast<Folder>(index.row()), TickSummary(timeline().column(index.column())->summary));
}

void TimelineView::pickNext() {
    const std::vector<Chip> chips = layoutOf(currentIndex()).chips;
    const auto lit = std::find_if(chips.rbegin(), chips.rend(), [&](const Chip& chip) {
        return trail().has(chip.entry->id) || (trail().job != 0 && chip.entry->job == trail().job);
    });
    if (lit.base() == chips.end())
        Q_EMIT unpicked();
    else
        Q_EMIT picked(Entry(*lit.base()->entry));
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto& help = *static_cast<QHelpEvent*>(event);
        QToolTip::showText(help.globalPos(), plainTip(tipAt(help.pos())), viewport());
        return true;
    }
    if (event->type() == QEvent::Leave)
        forgetPointer();
    return QAbstractItemView::viewportEvent(event);
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    wheel_ += event->angleDelta().x() + event->angleDelta().y();
    if (const int columns = wheel_ / notch; columns != 0)
        showFrom(firstColumn() - columns);
    wheel_ %= notch;
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    followPointer(grid().slotAt(point.x()));
    const bool clickable = entryAt(point) || layoutOf(indexAt(point)).more.contains(point);
    viewport()->setCursor(clickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const QPoint point = event->position().toPoint();
    const QModelIndex index = indexAt(point);
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return;
    setCurrentIndex(index);
    if (const Entry* entry = entryAt(point))
        Q_EMIT picked(Entry(*entry));
    else if (layoutOf(index).more.contains(point))
        openList(index);
    else
        Q_EMIT unpicked();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    if (const Entry* entry = entryAt(point); entry && entry->job != 0)
        Q_EMIT jobRequested(entry->job);
    else if (!layoutOf(indexAt(point)).more.contains(point))
        openList(indexAt(point));
}

QModelIndex TimelineView::moveCursor(CursorAction action, Qt::KeyboardModifiers) {
    const int count = timeline().columnCount();
    if (count == 0 || action == MoveNext || action == MovePrevious)
        return {};
    const int row = std::max(0, currentIndex().row());
    if (visualRect(currentIndex()).isEmpty() && action != MoveHome && action != MoveEnd)
        return timeline().index(row, static_cast<int>(range().second) - 1);
    const int page = grid().slotCount;
    std::map<CursorAction, QPoint> moves{{MoveLeft, {-1, 0}},     {MoveRight, {1, 0}},      {MoveUp, {0, -1}},
                                         {MoveDown, {0, 1}},      {MovePageUp, {-page, 0}}, {MovePageDown, {page, 0}},
                                         {MoveHome, {-count, 0}}, {MoveEnd, {count, 0}}};
    return timeline().index(std::clamp(row + moves[action].y(), 0, timeline().rowCount() - 1),
                            std::clamp(currentIndex().column() + moves[action].x(), 0, count - 1));
}

void TimelineView::currentChanged(const QModelIndex& current, const QModelIndex&) {
    viewport()->update();
    if (!current.isValid())
        return;
    setAccessibleDescription(tr("%1 at %2: %3")
                                 .arg(Words::of(static_cast<Folder>(current.row())).title,
                                      Format::tick(TimelineModel::tickOf(current.column())),
                                      current.data().toString()));
}

void TimelineView::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        followKeyboard();
        if (visualRect(currentIndex()).isEmpty())
            setCurrentIndex(moveCursor(MoveUp, {}));
    }
    showActive();
    QAbstractItemView::focusInEvent(event);
}

void TimelineView::focusOutEvent(QFocusEvent* event) {
    showActive();
    QAbstractItemView::focusOutEvent(event);
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    followKeyboard();
    const QModelIndex current = currentIndex();
    if (event->key() == Qt::Key_Space) {
        pickNext();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        openList(current);
    } else if (event->key() == Qt::Key_Escape) {
        Q_EMIT unpicked();
    } else if (event->key() == Qt::Key_R && current.isValid()) {
        Q_EMIT restoreRequested(TimelineModel::tickOf(current.column()));
    } else if (event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown) {
        QAbstractItemView::keyPressEvent(event);
        scrollTo(currentIndex());
    } else {
        event->ignore();
    }
    showActive();
    viewport()->update();
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QModelIndex index = byMouse ? indexAt(event->pos()) : currentIndex();
    const Column* column = index.isValid() ? timeline().column(index.column()) : nullptr;
    if (!column)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto folder = static_cast<Folder>(index.row());
    const TickSummary at = column->summary;
    if (const Entry* entry = byMouse ? entryAt(event->pos()) : trail().in(folder, at.tick); entry && entry->job != 0)
        menu->addAction(themeIcon("list"), tr("Show job"), [this, job = entry->job] { Q_EMIT jobRequested(job); });
    if (at.folders[indexOf(folder)].count > 0)
        menu->addAction(themeIcon("table"), tr("List all files"), [=, this] { Q_EMIT listRequested(folder, at); });
    menu->addAction(themeIcon("restore"), tr("Restore to here"), [=, this] { Q_EMIT restoreRequested(at.tick); });
    menu->popup(byMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(index).center()));
}

} // namespace intray::ui
