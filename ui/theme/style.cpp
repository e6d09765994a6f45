#include "ui/theme/style.h"

#include "ui/theme/icons.h"
#include "ui/theme/paint.h"

#include <QAbstractButton>
#include <QPlainTextEdit>
#include <QStyleOption>

namespace intray::ui {
namespace {

bool has(const QStyleOption& option, QStyle::State flags) {
    return (option.state & flags) == flags;
}
bool hovered(const QStyleOption& option) {
    return has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}
bool keyFocused(const QStyleOption& option) {
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}
QRect centred(const QRect& box, int side) {
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, box);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    const QVariant chosen = widget ? widget->property(Style::primaryProperty) : QVariant();
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool primary =
        chosen.isValid() ? chosen.toBool() : button && button->features & QStyleOptionButton::DefaultButton;
    return primary && has(option, QStyle::State_Enabled);
}

void paintButtonPanel(QPainter& painter, const QStyleOption& option, bool primary, bool flat) {
    const Colors& c = colors();
    const bool on = has(option, QStyle::State_On);
    const double press = has(option, QStyle::State_Sunken) ? 0.12 : hovered(option) ? 0.06 : 0;
    QColor fill = mix(c.text, primary ? c.accent : on ? c.wash(Tone::Accent) : c.dark ? c.subtle : c.surface, press);
    QColor edge = primary                              ? fill
                  : on                                 ? c.edge(Tone::Accent)
                  : has(option, QStyle::State_Enabled) ? c.outline
                                                       : c.border;
    if (flat && !on) {
        fill = c.text;
        fill.setAlphaF(static_cast<float>(press));
        edge = QColor();
    }
    if (keyFocused(option))
        edge = primary ? c.text : c.accent;
    paintBox(painter, option.rect, space::controlRadius, fill, edge, keyFocused(option) ? 2 : 1);
}

void paintButtonLabel(QPainter& painter, const QStyleOptionButton& button, const QWidget* widget) {
    const bool primary = isPrimary(button, widget);
    const QColor color = primary ? colors().onAccent : button.palette.color(QPalette::ButtonText);
    const int iconWidth =
        Style::showsIcon(button) ? button.iconSize.width() + (button.text.isEmpty() ? 0 : space::gap) : 0;
    const int width = iconWidth + button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width();
    const bool leading = widget && widget->property(Style::leadingProperty).toBool();
    const int left = button.rect.left() + (leading ? space::gap : (button.rect.width() - width) / 2);
    const QRect iconBox({left, button.rect.top() + (button.rect.height() - button.iconSize.height()) / 2},
                        button.iconSize);
    if (primary)
        paintIcon(painter, iconBox, button.icon, color);
    else
        button.icon.paint(&painter, iconBox, Qt::AlignCenter,
                          has(button, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
    painter.setPen(color);
    painter.drawText(button.rect.adjusted(left + iconWidth - button.rect.left(), 0, 0, 0),
                     Qt::AlignVCenter | Qt::TextHideMnemonic, button.text);
}

void paintField(QPainter& painter, const QStyleOption& option) {
    const Colors& c = colors();
    const bool focused = has(option, QStyle::State_HasFocus);
    const bool enabled = has(option, QStyle::State_Enabled);
    paintBox(painter, option.rect, space::controlRadius, enabled ? c.surface : c.subtle,
             focused   ? c.accent
             : enabled ? c.outline
                       : c.border,
             focused ? 1.5 : 1);
}

void paintChoice(QPainter& painter, const QStyleOption& option, bool round) {
    const Colors& c = colors();
    const QRectF box = centred(option.rect, std::min(option.rect.width(), option.rect.height()));
    const bool on = !has(option, QStyle::State_Off) && option.state & (QStyle::State_On | QStyle::State_NoChange);
    const QColor strong = has(option, QStyle::State_Enabled) ? c.accent : c.outline;
    paintBox(painter, box, round ? box.width() / 2 : 4, on ? strong : c.surface,
             on || hovered(option) ? strong : c.muted);
    if (on)
        paintIcon(painter, box.adjusted(2, 2, -2, -2),
                  round                           ? "dot"
                  : has(option, QStyle::State_On) ? "check"
                                                  : "minus",
                  c.onAccent);
}

void paintTab(QPainter& painter, const QStyleOptionTab& tab) {
    const Colors& c = colors();
    const bool selected = has(tab, QStyle::State_Selected);
    const QColor color = selected || hovered(tab) ? c.text : c.muted;
    QRect box = tab.rect.adjusted(space::gap, 0, 0, 0);
    const int left = box.left();
    if (!tab.icon.isNull()) {
        const int side = scaled(space::icon);
        paintIcon(painter, QRect(left, box.center().y() - side / 2 + 1, side, side), tab.icon,
                  selected ? c.accent : color);
        box.setLeft(left + scaled(24));
    }
    const int right = box.left() + paintText(painter, box, tab.text, selected ? Type::Strong : Type::Body, color);
    if (selected)
        paintBox(painter, QRect(left, box.bottom() - 1, right - left, 2), 1, c.accent);
    if (keyFocused(tab))
        paintBox(painter, QRect(left - 6, box.top() + 5, right - left + 12, box.height() - 10), space::controlRadius,
                 {}, c.accent, 2);
}

void paintSlider(QPainter& painter, const QStyleOption& option, const QRect& handle) {
    const Colors& c = colors();
    const QColor color = has(option, QStyle::State_Enabled) ? c.accent : c.outline;
    const QRectF track(option.rect.left(), QRectF(handle).center().y() - 2, option.rect.width(), 4);
    paintMeter(painter, track, (handle.center().x() - track.left()) / track.width(), color);
    paintBox(painter, centred(handle, 14), 7, color, keyFocused(option) ? c.text : color, 2);
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Colors& c = colors();
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return paintButtonPanel(*painter, *option, false, has(*option, State_AutoRaise));
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            paintField(*painter, *option);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return paintChoice(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange) && !(widget && widget->inherits("QPushButton")))
            paintBox(*painter, option->rect, 4, {}, c.accent);
        return;
    case PE_Frame:
        if (qobject_cast<const QPlainTextEdit*>(widget))
            return paintField(*painter, *option);
        [[fallthrough]];
    case PE_FrameGroupBox:
    case PE_FrameTabWidget:
        return paintBox(*painter, option->rect, 2, {}, keyFocused(*option) ? c.accent : c.border);
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        painter->fillRect(option->rect, c.outline);
        return painter->fillRect(option->rect.adjusted(1, 1, -1, -1), c.surface);
    case PE_IndicatorHeaderArrow: {
        const bool up =
            qstyleoption_cast<const QStyleOptionHeader*>(option)->sortIndicator == QStyleOptionHeader::SortDown;
        return paintIcon(*painter, centred(option->rect, 12), up ? "chevron-up" : "chevron-down", c.muted);
    }
    case PE_FrameMenu:
    case PE_FrameTabBarBase:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const Colors& c = colors();
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    switch (element) {
    case CE_PushButtonBevel:
        return paintButtonPanel(*painter, *option, isPrimary(*option, widget),
                                button->features & QStyleOptionButton::Flat);
    case CE_PushButtonLabel:
        return paintButtonLabel(*painter, *button, widget);
    case CE_TabBarTab:
        return paintTab(*painter, *qstyleoption_cast<const QStyleOptionTab*>(option));
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, c.border);
        return painter->fillRect(option->rect.adjusted(0, 0, 0, -1), c.surface);
    case CE_HeaderLabel: {
        QStyleOptionHeader header = *qstyleoption_cast<const QStyleOptionHeader*>(option);
        header.palette.setColor(QPalette::ButtonText, c.muted);
        return QProxyStyle::drawControl(element, &header, painter, widget);
    }
    case CE_ProgressBar: {
        const auto& bar = *qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        const double span = std::max(1.0, static_cast<double>(bar.maximum) - bar.minimum);
        return paintMeter(*painter, QRectF(bar.rect.left(), bar.rect.center().y() - 2, bar.rect.width(), 6),
                          (bar.progress - bar.minimum) / span, c.accent);
    }
    case CE_Splitter:
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    const Colors& c = colors();
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    switch (control) {
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.base());
        return paintBox(*painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3,
                        hovered(*option) ? c.muted : c.outline);
    case CC_ComboBox:
        paintField(*painter, *option);
        return paintIcon(*painter, centred(part(SC_ComboBoxArrow), 14).translated(-4, 0), "chevron-down", c.muted);
    case CC_SpinBox:
        paintField(*painter, *option);
        paintIcon(*painter, centred(part(SC_SpinBoxUp), 11).translated(-2, 2), "chevron-up", c.muted);
        return paintIcon(*painter, centred(part(SC_SpinBoxDown), 11).translated(-2, -2), "chevron-down", c.muted);
    case CC_Slider:
        return paintSlider(*painter, *option, part(SC_SliderHandle));
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace intray::ui
