#pragma once

#include "ui/theme/metric_style.h"

namespace intray::ui {

/// Fusion, flattened and rounded, so that Qt's own widgets match ours with no further work. A default push button is
/// filled with the accent, and a flat one has no edge.
class Style final : public MetricStyle {
public:
    /// A true value fills a push button with the accent.
    static constexpr auto primaryProperty = "primary";
    /// A true value puts a push button's label at its left.
    static constexpr auto leadingProperty = "leading";

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
};

} // namespace intray::ui
