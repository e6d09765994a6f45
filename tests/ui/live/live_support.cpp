#include "tests/ui/live/live_support.h"

#include "base/text.h"
#include "ui/desktop/desktop.h"

#include <QMimeData>
#include <QWindow>

namespace intray::test {

Qt::DropAction dropOn(QWidget& widget, const std::vector<Path>& files) {
    QByteArray list;
    for (const Path& file : files)
        list += ui::urlOf(file).toEncoded() + "\r\n";
    QMimeData data;
    data.setData("text/uri-list", list);
    QWindow* window = widget.window()->windowHandle();
    const QPoint point = widget.mapTo(widget.window(), widget.rect().center());
    const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter(point, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(window, &enter);
    QDropEvent drop(point, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    if (enter.isAccepted())
        QCoreApplication::sendEvent(window, &drop);
    return drop.isAccepted() ? drop.dropAction() : Qt::IgnoreAction;
}

ui::Pane& paneOf(const QWidget& window, Folder folder) {
    return window.findChild<ui::Panes*>()->pane(folder);
}

QStringList namesIn(const QWidget& window, Folder folder) {
    QStringList names = columnOf(paneOf(window, folder).list().files(), 0);
    names.sort();
    return names;
}

ui::TimelineView& gridOf(const QWidget& window) {
    return *window.findChild<ui::TimelineView*>();
}

QStringList chipsIn(const QWidget& window, Folder folder, Tick tick) {
    const ui::TimelineView& grid = gridOf(window);
    QStringList names;
    for (const ui::Chip& chip :
         grid.layoutOf(grid.model()->index(static_cast<int>(folder), static_cast<int>(tick) - 1)).chips)
        names << displayText(chip.entry->path);
    return names;
}

QStringList newestChipsIn(const QWidget& window, Folder folder) {
    return chipsIn(window, folder, static_cast<Tick>(gridOf(window).model()->columnCount()));
}

} // namespace intray::test
