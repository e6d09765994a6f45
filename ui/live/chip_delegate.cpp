#include "ui/live/chip_delegate.h"

#include "ui/live/grid_geometry.h"
#include "ui/live/timeline_model.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint.h"

#include <QRegularExpression>

namespace intray::ui {
namespace {

/// Extensions go first, since neighbours mostly share them and differ just before.
QString shortened(const QString& name, Type type, int width) {
    static const QRegularExpression extensions(R"((?<=.)(\.[a-zA-Z]\w{0,3}){1,2}$)");
    return textWidth(name, type) <= width ? name : QString(name).replace(extensions, "…");
}

} // namespace

void paintChip(QPainter& painter, const QRect& box, const QString& name, Change change, Tone tone, bool lit,
               bool directory) {
    constexpr int radius = 5;
    const Colors& c = colors();
    const bool changed = change != Change::None;
    QColor sign = changed ? c.of(tone) : c.muted;
    QColor ink = changed ? c.text : c.muted;
    if (lit) {
        paintBox(painter, box, radius, changed ? c.accent : c.surface, c.accent, 1.5);
        sign = ink = changed ? c.onAccent : c.accent;
    } else {
        paintBox(painter, box, radius, changed ? c.wash(tone) : c.subtle, changed ? c.edge(tone) : QColor());
    }
    const QString icon = change == Change::New     ? "plus"
                         : change == Change::Moved ? "arrow-right"
                         : directory               ? "folder"
                                                   : "file";
    paintIcon(painter, QRect(box.left() + 5, box.top(), scaled(12), box.height()), icon, sign);
    const QRect line = box.adjusted(scaled(12) + 9, 0, -4, 0);
    const Type type = changed ? Type::SmallStrong : Type::Small;
    paintText(painter, line, directory ? name + '/' : shortened(name, type, line.width()), type, ink, Qt::AlignLeft,
              Qt::ElideMiddle);
}

void ChipDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Column* column = static_cast<const TimelineModel*>(index.model())->column(index.column());
    if (!column)
        return;
    const auto folder = static_cast<Folder>(index.row());
    const Tone tone = Words::of(folder).tone;
    const CellLayout layout = CellLayout::of(*column, folder, option.rect, trail_);
    for (const auto& [entry, box] : layout.chips) {
        const Change change = entry->id.born != column->summary.tick ? Change::None
                              : entry->moved                         ? Change::Moved
                                                                     : Change::New;
        paintChip(*painter, box, displayText(nameOf(entry->path)), change, tone, trail_.has(entry->id),
                  entry->file.kind == FileKind::Directory);
    }
    if (layout.hidden > 0 && !layout.chips.empty() && layout.more.top() == layout.chips.back().box.top())
        paintText(*painter, layout.more, '+' + Format::shortCount(layout.hidden), Type::SmallStrong, colors().accent,
                  Qt::AlignHCenter);
    else if (layout.hidden > 0)
        paintText(*painter, layout.more.adjusted(6, 0, 0, 0), tr("+%1 more").arg(Format::count(layout.hidden)),
                  Type::SmallStrong, colors().accent);
    if (option.state & QStyle::State_HasFocus)
        paintBox(*painter, option.rect.adjusted(2, 2, -1, -1), space::controlRadius, {}, colors().accent, 2);
}

} // namespace intray::ui
