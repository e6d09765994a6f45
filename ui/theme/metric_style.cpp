#include "ui/theme/metric_style.h"

#include "ui/theme/icons.h"

#include <QAbstractItemView>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QStyleOption>
#include <QTableView>

namespace intray::ui {
namespace {

constexpr int controlHeight = 32;
constexpr int rowHeight = 28;

/// The slider alone, along the whole length: these scroll bars have no arrows.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool across = bar.orientation == Qt::Horizontal;
    const int length = across ? bar.rect.width() : bar.rect.height();
    const qint64 range = qint64{bar.maximum} - bar.minimum + bar.pageStep;
    const int size =
        range > 0 ? std::min(length, std::max(32, static_cast<int>(qint64{length} * bar.pageStep / range))) : length;
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - size, bar.upsideDown);
    const auto span = [&](int from, int count) {
        return across ? QRect(from, 0, count, bar.rect.height()) : QRect(0, from, bar.rect.width(), count);
    };
    switch (part) {
    case QStyle::SC_ScrollBarSlider:
        return span(start, size);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + size, length - start - size);
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    default:
        return {};
    }
}

} // namespace

MetricStyle::MetricStyle() : QProxyStyle("Fusion") {}

void MetricStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* view = qobject_cast<QAbstractItemView*>(widget))
        view->viewport()->setAttribute(Qt::WA_Hover);
    if (auto* table = qobject_cast<QTableView*>(widget)) {
        table->setShowGrid(false);
        table->horizontalHeader()->setHighlightSections(false);
        table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }
    if (auto* edit = qobject_cast<QPlainTextEdit*>(widget))
        edit->viewport()->setAutoFillBackground(false); // Its rounded frame fills it.
    if (qobject_cast<QHeaderView*>(widget))
        widget->setFont(themeFont(Type::Small));
}

int MetricStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 10;
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
        return 0;
    case PM_ButtonIconSize:
    case PM_SmallIconSize:
    case PM_TabBarIconSize:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SliderLength:
    case PM_SliderThickness:
        return scaled(space::icon);
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_HeaderMargin:
    case PM_SplitterWidth:
        return space::gap;
    case PM_FocusFrameHMargin: // Item views pad their text by this, and one more.
        return qobject_cast<const QAbstractItemView*>(widget) ? space::gap - 1 : 2;
    case PM_MenuVMargin:
    case PM_MenuHMargin:
    case PM_ToolTipLabelFrameWidth:
        return space::tight;
    case PM_HeaderDefaultSectionSizeVertical:
        return scaled(rowHeight);
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int MetricStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_UnderlineShortcut:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QIcon MetricStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_LineEditClearButton:
        return themeIcon("close", Tone::Muted);
    case SP_MessageBoxQuestion:
        return themeIcon("help", Tone::Accent);
    case SP_MessageBoxInformation:
        return themeIcon("info", Tone::Accent);
    case SP_MessageBoxWarning:
        return themeIcon("failure", Tone::Warning);
    case SP_MessageBoxCritical:
        return themeIcon("error", Tone::Bad);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

QSize MetricStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                    const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton: {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const int height = scaled(controlHeight);
        if (button->text.isEmpty())
            return {height, height};
        return {contents.width() + scaled(26) + (showsIcon(*button) ? space::tight : 0), height};
    }
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {size.width() + 2 * space::gap, scaled(controlHeight)};
    case CT_ItemViewItem:
    case CT_HeaderSection:
        return size.expandedTo({0, scaled(rowHeight)});
    case CT_MenuItem:
        return qstyleoption_cast<const QStyleOptionMenuItem*>(option)->menuItemType == QStyleOptionMenuItem::Separator
                   ? QSize(size.width(), space::gap + 1)
                   : QSize(size.width() + space::page, scaled(rowHeight));
    case CT_TabBarTab: {
        const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
        const int text = QFontMetrics(themeFont(Type::Strong)).horizontalAdvance(tab->text);
        return {text + (tab->icon.isNull() ? 0 : scaled(24)) + scaled(32), scaled(40)};
    }
    default:
        return size;
    }
}

QRect MetricStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    // An item's icon and its text are each padded, which would double the gap between them.
    if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
        element == SE_ItemViewItemText && item && item->features & QStyleOptionViewItem::HasDecoration)
        return rect.adjusted(-space::gap, 0, 0, 0);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(6, 0, -6, 0) : rect;
}

QRect MetricStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                  const QWidget* widget) const {
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool field = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                       (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return field ? rect.adjusted(5, 0, -2, 0) : rect;
}

} // namespace intray::ui
