#pragma once

#include <QProxyStyle>
#include <QStyleOption>

namespace intray::ui {

/// Fusion with our sizes, spacing and icons. It draws nothing itself.
class MetricStyle : public QProxyStyle {
public:
    MetricStyle();

    /// An icon of no size takes no room.
    static bool showsIcon(const QStyleOptionButton& button) {
        return !button.icon.isNull() && !button.iconSize.isEmpty();
    }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
};

} // namespace intray::ui
