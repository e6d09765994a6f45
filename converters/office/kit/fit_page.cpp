#include "converters/office/kit/fit_page.h"

#include <algorithm>
#include <com/sun/star/awt/Size.hpp>
#include <com/sun/star/beans/XPropertySet.hpp>
#include <com/sun/star/container/XIndexAccess.hpp>
#include <com/sun/star/style/XStyleFamiliesSupplier.hpp>
#include <com/sun/star/text/HoriOrientation.hpp>
#include <com/sun/star/text/TableColumnSeparator.hpp>
#include <com/sun/star/text/XTextGraphicObjectsSupplier.hpp>
#include <com/sun/star/text/XTextTablesSupplier.hpp>
#include <numeric>

namespace intray::converter {
namespace {

using css::awt::Size;
using css::beans::XPropertySet;
using css::uno::Any;

sal_Int32 number(const Reference<XPropertySet>& object, const char* name) {
    return object->getPropertyValue(toUno(name)).get<sal_Int32>();
}

/// In hundredths of a millimetre, as are all lengths here.
Size textAreaOf(const Reference<css::uno::XInterface>& document) {
    constexpr sal_Int32 footerAndSpacing = 2000;
    const auto families = as<css::style::XStyleFamiliesSupplier>(document)->getStyleFamilies();
    const auto page =
        as<XPropertySet>(as<css::container::XNameAccess>(families->getByName("PageStyles"))->getByName("HTML"));
    return {number(page, "Width") - number(page, "LeftMargin") - number(page, "RightMargin"),
            number(page, "Height") - number(page, "TopMargin") - number(page, "BottomMargin") - footerAndSpacing};
}

void fitPicture(const Reference<XPropertySet>& picture, Size area) {
    const auto size = picture->getPropertyValue("Size").get<Size>();
    const double excess = std::max(1.0 * size.Width / area.Width, 1.0 * size.Height / area.Height);
    if (excess > 1 && number(picture, "RelativeWidth") == 0)
        picture->setPropertyValue("Size", Any(Size(qRound(size.Width / excess), qRound(size.Height / excess))));
}

/// Takes the excess from the widest columns, so that short words and numbers stay on one line.
void narrow(std::vector<double>& widths, double total) {
    std::vector<double> sorted = widths;
    std::ranges::sort(sorted);
    auto left = static_cast<double>(sorted.size());
    for (const double width : sorted) {
        if (width > total / left)
            break;
        total -= width;
        --left;
    }
    for (double& width : widths)
        width = left > 0 ? std::min(width, total / left) : width;
}

void fitTable(const Reference<XPropertySet>& table, Size area) {
    const sal_Int32 width = number(table, "Width");
    if (width <= area.Width || table->getPropertyValue("IsWidthRelative").get<bool>())
        return;
    css::uno::Sequence<css::text::TableColumnSeparator> lines; // None if cells are merged.
    table->getPropertyValue("TableColumnSeparators") >>= lines;
    table->setPropertyValue("HoriOrient", Any(css::text::HoriOrientation::FULL));
    if (!lines.hasElements())
        return;

    const double whole = number(table, "TableColumnRelativeSum"), share = 1.0 * area.Width / width;
    std::vector<double> widths(lines.getLength() + 1, whole);
    for (sal_Int32 i = 0; i < lines.getLength(); ++i)
        widths[i] = lines[i].Position;
    std::adjacent_difference(widths.begin(), widths.end(), widths.begin());
    narrow(widths, whole * share);
    std::partial_sum(widths.begin(), widths.end(), widths.begin());
    for (sal_Int32 i = 0; i < lines.getLength(); ++i)
        lines[i].Position = static_cast<sal_Int16>(widths[i] / share);
    table->setPropertyValue("TableColumnSeparators", Any(lines));
}

} // namespace

void fitToPage(const Reference<css::uno::XInterface>& document) {
    const Size area = textAreaOf(document);
    const auto fitEach = [&](const Reference<css::container::XNameAccess>& named, const auto& fit) {
        const auto all = as<css::container::XIndexAccess>(named);
        for (sal_Int32 i = 0, count = all->getCount(); i < count; ++i)
            fit(as<XPropertySet>(all->getByIndex(i)), area);
    };
    fitEach(as<css::text::XTextGraphicObjectsSupplier>(document)->getGraphicObjects(), fitPicture);
    fitEach(as<css::text::XTextTablesSupplier>(document)->getTextTables(), fitTable);
}

} // namespace intray::converter
