#include "ui/desktop/drop_target.h"

#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace intray::ui {

DropTarget::DropTarget(QWidget& widget, Takes takes) : QObject(&widget), takes_(takes) {
    widget.setAcceptDrops(true);
    widget.installEventFilter(this);
}

QByteArray DropTarget::uriListOf(const QMimeData* data) {
    return data && data->hasUrls() ? data->data("text/uri-list") : QByteArray();
}

bool DropTarget::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave)
        Q_EMIT hovered(false);
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto& drag = *static_cast<QDropEvent*>(event);
    const auto* source = qobject_cast<const QWidget*>(drag.source());
    if (!drag.mimeData()->hasUrls() || !(drag.possibleActions() & Qt::CopyAction) ||
        (source && static_cast<QWidget*>(watched)->isAncestorOf(source)))
        return false;
    if (takes_ == Takes::One && drag.mimeData()->urls().size() != 1)
        return false;
    drag.setDropAction(Qt::CopyAction);
    drag.accept();
    if (type != QEvent::DragMove)
        Q_EMIT hovered(type == QEvent::DragEnter);
    if (type == QEvent::Drop)
        Q_EMIT dropped(uriListOf(drag.mimeData()));
    return true;
}

} // namespace intray::ui
