#include "ui/store/block_strip.h"

#include "ui/store/marks.h"
#include "ui/store/store_words.h"
#include "ui/text/format.h"
#include "ui/theme/paint.h"

#include <QKeyEvent>

namespace intray::ui {
namespace {

constexpr int chipHeight = 26;
constexpr int pointerHeight = 6;
constexpr int chipGap = 3;

} // namespace

BlockStrip::BlockStrip(QWidget* parent) : Diagram(tr("Blocks"), parent) {
    setFixedHeight(scaled(chipHeight) + pointerHeight + 2);
}

void BlockStrip::setSheet(std::shared_ptr<const Sheet> sheet) {
    sheet_ = std::move(sheet);
    if (sheet_->part < sheet_->dataParts())
        middle_ = sheet_->part;
    relayout();
    follow({Part, sheet_->part});
}

void BlockStrip::setDamaged(std::set<std::size_t> blocks) {
    damaged_ = std::move(blocks);
    relayout();
}

QString BlockStrip::labelOf(std::size_t part) const {
    const bool named = part == 0 || part == sheet_->part || part >= sheet_->dataParts();
    if (!sheet_->table)
        return named ? tr("page %1").arg(part + 1) : QString::number(part + 1);
    return (named ? StoreWords::name(*sheet_->table, part) : QString::number(part)) +
           (damaged_.contains(part) ? " !" : "");
}

QString BlockStrip::sizeOf(std::size_t part) const {
    return part < sheet_->dataParts() || width() < scaled(900)
               ? QString()
               : Format::size(sheet_->table->blocks()[part].extent.size);
}

int BlockStrip::widthOf(std::size_t part) const {
    const QString size = sizeOf(part);
    return std::max(scaled(38), textWidth(labelOf(part), Type::MonoCaption) + scaled(18)) +
           (size.isEmpty() ? 0 : textWidth(size, Type::Caption) + space::gap);
}

std::vector<Spot> BlockStrip::layOut() {
    const std::size_t data = sheet_->dataParts();
    const int gapWidth = scaled(20);
    int room = width() - 2 * (gapWidth + chipGap) - space::gap;
    std::set<std::size_t> shown;
    const auto offer = [&](std::size_t part, std::size_t end) {
        if (part < end && !shown.contains(part) && (room -= widthOf(part) + chipGap) >= 0)
            shown.insert(part);
    };
    for (std::size_t part = data; part < sheet_->parts(); ++part)
        offer(part, SIZE_MAX);
    const std::size_t middle = middle_ < data ? middle_ : 0;
    for (const std::size_t part : {middle, std::size_t{0}, data - 1})
        offer(part, data);
    for (std::size_t distance = 1; room > 0 && distance < data; ++distance) {
        offer(middle + distance, data);
        offer(middle - distance, data);
    }

    std::vector<Spot> spots;
    int x = 0;
    const auto place = [&](Kind kind, std::size_t part, int length) {
        spots.push_back({kind, part, QRectF(std::exchange(x, x + length + chipGap), 2, length, scaled(chipHeight))});
    };
    for (std::size_t next = 0; const std::size_t part : shown) {
        if (part > next)
            place(Gap, (next + part) / 2, gapWidth);
        x += part == data ? space::gap : 0;
        place(Part, part, widthOf(part));
        next = part + 1;
    }
    return spots;
}

QString BlockStrip::explain(const Spot& spot) const {
    if (spot.kind == Gap)
        return tr("More of the same. Open it to go to the middle of them.");
    if (!sheet_->starts.empty())
        return tr("A page of the keys that have a value now, gathered from the memtables and all levels.");
    if (!sheet_->table)
        return tr("Records %1 to %2 of the memtable, in key order.")
            .arg(Format::count(spot.id * lsm::MemtablePage::most + 1),
                 Format::count(
                     std::min<std::uint64_t>((spot.id + 1) * lsm::MemtablePage::most, sheet_->memtableRecords)));
    const lsm::Block& block = sheet_->table->blocks()[spot.id];
    return QString("%1: %2\n%3")
        .arg(StoreWords::name(*sheet_->table, spot.id), StoreWords::of(block.extent),
             damaged_.contains(spot.id) ? tr("This block is damaged.") : StoreWords::explain(block.kind));
}

void BlockStrip::draw(QPainter& painter) {
    const Colors& c = colors();
    for (const Spot& spot : spots()) {
        const QRect box = spot.box.toRect();
        if (spot.kind == Gap) {
            paintText(painter, box, "…", Type::Small, hovered(spot) ? c.accent : c.muted, Qt::AlignHCenter);
            continue;
        }
        const bool open = spot.id == sheet_->part;
        const bool damaged = damaged_.contains(spot.id);
        const QColor strong = damaged ? c.failure : c.accent;
        const QColor fill = damaged ? c.wash(Tone::Bad)
                                    : slate(hovered(spot)                   ? 0.32
                                            : spot.id < sheet_->dataParts() ? 0.17
                                                                            : 0);
        paintBox(painter, spot.box, 4, open ? strong : fill, open || damaged ? strong : slate(0.45));
        const QString size = sizeOf(spot.id);
        const QRect line = box.adjusted(space::gap, 0, -space::gap, 0);
        paintText(painter, line, labelOf(spot.id), Type::MonoCaption, open ? c.onAccent : c.text,
                  size.isEmpty() ? Qt::AlignHCenter : Qt::AlignLeft);
        paintText(painter, line, size, Type::Caption, open ? c.onAccent : c.muted, Qt::AlignRight);
        if (open) {
            const QPointF foot(spot.box.center().x(), spot.box.bottom() - 1);
            painter.setPen(Qt::NoPen);
            painter.setBrush(strong);
            painter.drawPolygon(
                QPolygonF({foot - QPointF(7, 0), foot + QPointF(0, pointerHeight), foot + QPointF(7, 0)}));
        }
    }
}

void BlockStrip::stepBy(std::ptrdiff_t parts) {
    if (sheet_->parts() > 0)
        Q_EMIT partChosen(std::clamp<std::ptrdiff_t>(sheet_->part + parts, 0, sheet_->parts() - 1));
}

void BlockStrip::keyPressEvent(QKeyEvent* event) {
    const auto all = static_cast<std::ptrdiff_t>(sheet_->parts());
    const std::map<int, std::ptrdiff_t> steps{{Qt::Key_Left, -1},     {Qt::Key_Right, 1},   {Qt::Key_PageUp, -20},
                                              {Qt::Key_PageDown, 20}, {Qt::Key_Home, -all}, {Qt::Key_End, all}};
    if (const auto step = steps.find(event->key()); step != steps.end())
        stepBy(step->second);
    else
        QWidget::keyPressEvent(event);
}

void BlockStrip::wheelEvent(QWheelEvent* event) {
    stepBy(-(event->angleDelta().x() + event->angleDelta().y()) / QWheelEvent::DefaultDeltasPerStep);
}

} // namespace intray::ui
