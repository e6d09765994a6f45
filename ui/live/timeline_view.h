#pragma once

#include "ui/live/grid_view.h"

namespace intray::ui {

/// The grid, with what pointer and keyboard can do in it.
class TimelineView : public GridView {
    Q_OBJECT

public:
    using GridView::GridView;

Q_SIGNALS:
    void picked(const intray::Entry& entry);
    void unpicked();
    void listRequested(intray::Folder folder, const intray::TickSummary& at);
    void jobRequested(intray::JobId job);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    const Entry* entryAt(const QPoint& point) const;
    QString tipAt(const QPoint& point) const;
    void openList(const QModelIndex& index);
    void pickNext();

    int wheel_ = 0;
};

} // namespace intray::ui
