#include "ui/theme/paint.h"

#include <QWidget>

namespace intray::ui {

void paintBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& edge,
              double edgeWidth) {
    const double inset = edge.isValid() ? edgeWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge, edgeWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
    painter.restore();
}

int paintText(QPainter& painter, const QRect& box, const QString& text, Type type, const QColor& color,
              Qt::Alignment alignment, Qt::TextElideMode elide) {
    if (box.width() <= 0 || text.isEmpty())
        return 0;
    painter.setFont(themeFont(type));
    painter.setPen(color);
    QRect taken;
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, elide, box.width()), &taken);
    return taken.width();
}

int textWidth(const QString& text, Type type) {
    return QFontMetrics(themeFont(type)).horizontalAdvance(text) + 1;
}

bool showsFocus(const QWidget& widget) {
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

void paintMeter(QPainter& painter, const QRectF& box, double share, const QColor& color) {
    const double radius = box.height() / 2;
    paintBox(painter, box, radius, colors().border);
    if (share > 0)
        paintBox(painter,
                 {box.topLeft(), QSizeF(std::max(box.height(), box.width() * std::min(share, 1.0)), box.height())},
                 radius, color);
}

} // namespace intray::ui
