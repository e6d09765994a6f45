#include "ui/live/grid_painter.h"

#include "ui/live/activity_words.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint.h"

#include <QPainterPath>

namespace intray::ui {
namespace {

constexpr int sideMargin = 14;

QRect headLine(const QRect& head, int line) {
    return {head.left() + sideMargin, scaled(6 + 22 * line), head.width() - sideMargin - 4, scaled(20)};
}

std::vector<Chip> litChips(const GridPainter& grid, int slot, const Trail& trail) {
    std::vector<Chip> lit;
    if (const Column* column = grid.model.column(grid.first + slot))
        for (const Folder folder : allFolders)
            for (const Chip& chip : CellLayout::of(*column, folder, grid.geometry.cell(slot, folder), trail).chips)
                if (trail.has(chip.entry->id))
                    lit.push_back(chip);
    return lit;
}

} // namespace

void GridPainter::paintFrame(int active) const {
    const Colors& c = colors();
    const int bottom = geometry.tops.back();
    painter.fillRect(0, 0, geometry.width, geometry.tops.front(), mix(c.subtle, c.surface, 0.6));
    if (active >= first && active < first + geometry.slotCount) {
        QColor glow = c.accent;
        glow.setAlphaF(0.055F);
        painter.fillRect(geometry.head(active - first).adjusted(0, 0, 0, bottom), glow);
    }
    for (int slot = 0; slot < geometry.slotCount; ++slot) {
        painter.fillRect(geometry.left(slot), 0, 1, bottom, mix(c.border, c.surface, 0.55));
        if (first + slot < model.columnCount())
            paintHead(slot, first + slot != active);
    }
    painter.fillRect(0, 0, geometry.width, 1, c.border);
    for (const int top : geometry.tops)
        painter.fillRect(0, std::min(top, bottom - 1), geometry.width, 1, c.border);
    paintLabels();
}

void GridPainter::paintLabels() const {
    if (const Column* column = model.column(first))
        paintText(painter, headLine({0, 0, geometry.labelWidth, 0}, 0), Format::day(column->summary.time), Type::Small,
                  colors().muted);
    for (const Folder folder : allFolders) {
        const Face face = Words::of(folder);
        QRect line(sideMargin, geometry.tops[indexOf(folder)] + 6, scaled(space::icon), scaled(20));
        paintIcon(painter, line, face.icon, colors().of(face.tone));
        line.setCoords(line.right() + space::gap, line.top(), geometry.labelWidth - 2, line.bottom());
        paintText(painter, line, face.title, Type::Body, colors().text);
    }
}

void GridPainter::paintHead(int slot, bool withSummary) const {
    const Colors& c = colors();
    const int section = first + slot;
    QRect line = headLine(geometry.head(slot), 0);
    const auto write = [&](const QString& text, Type type, const QColor& color, int gap) {
        line.setLeft(line.left() + gap + paintText(painter, line, text, type, color));
    };
    write(Format::tick(TimelineModel::tickOf(section)), Type::Strong, c.text, 7);
    const Column* column = model.column(section);
    if (!column)
        return;
    const Column* before = model.column(section - 1);
    const QString day = Format::day(column->summary.time);
    const bool newDay = slot > 0 && before && Format::day(before->summary.time) != day;
    write(newDay ? day : Format::time(column->summary.time), Type::MonoCaption, c.muted, 0);
    if (!withSummary)
        return;

    line = headLine(geometry.head(slot), 1);
    if (section + 1 == model.columnCount()) {
        const QRect pill(line.left(), line.top() + 1, textWidth(tr("Now"), Type::Caption) + 12, line.height() - 2);
        paintBox(painter, pill, pill.height() / 2.0, c.text);
        paintText(painter, pill, tr("Now"), Type::Caption, c.surface, Qt::AlignHCenter);
        line.setLeft(pill.right() + 6);
    }
    const auto flag = [&](const Face& face) {
        paintIcon(painter, QRect(line.topLeft(), QSize(scaled(12), line.height())), face.icon, c.of(face.tone));
        line.setLeft(line.left() + scaled(12) + 3);
        write(face.title, Type::Caption, c.of(face.tone), 6);
    };
    const auto grave = [](const Mark& mark) { return mark.kind != MarkKind::Backup; };
    QStringList parts = ActivityWords::parts(column->summary.activity);
    if (const auto mark = std::ranges::find_if(column->marks, grave); mark != column->marks.end())
        flag(Words::of(mark->kind));
    else if (column->summary.activity.failed > 0)
        flag({parts.takeFirst(), "failure", Tone::Bad});
    while (!parts.isEmpty() && textWidth(ActivityWords::joined(parts), Type::Caption) > line.width())
        parts.removeLast();
    write(ActivityWords::joined(parts), Type::Caption, c.muted, 0);
}

void GridPainter::paintTrail(const Trail& trail) const {
    std::vector<Chip> before = litChips(*this, 0, trail);
    for (int slot = 1; slot < geometry.slotCount; ++slot) {
        std::vector<Chip> here = litChips(*this, slot, trail);
        const auto source =
            std::ranges::find_if(before, [&](const Chip& chip) { return trail.isStay(chip.entry->id); });
        for (const Chip& chip : here) {
            const EntryId& id = chip.entry->id;
            const bool branch = !trail.isStay(id);
            if (source == before.end() || (branch && id.born != TimelineModel::tickOf(first + slot)))
                continue;
            paintLink({source->box.right() + 1, source->box.center().y() + 1},
                      {chip.box.left(), chip.box.center().y() + 1}, geometry.left(slot), branch);
        }
        before = std::move(here);
    }
}

void GridPainter::paintLink(QPoint from, QPoint to, int bend, bool branch) const {
    constexpr int tip = 6;
    const int turn = std::clamp((to.y() - from.y()) / 2, -tip, tip);
    QPainterPath path(QPoint(std::max(from.x(), bend - 13), from.y())); // Clear of a crowded cell's count.
    if (turn != 0) {
        path.lineTo(bend - tip, from.y());
        path.quadTo(bend, from.y(), bend, from.y() + turn);
        path.lineTo(bend, to.y() - turn);
        path.quadTo(bend, to.y(), bend + tip, to.y());
    }
    path.lineTo(to.x() - tip + 1, to.y());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(colors().accent, branch ? 1.5 : 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().accent);
    painter.drawPolygon(QPolygon({to, to + QPoint(-tip - 1, -4), to + QPoint(-tip - 1, 4)}));
    painter.restore();
}

} // namespace intray::ui
