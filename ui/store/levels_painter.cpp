#include "ui/store/levels_painter.h"

#include "ui/store/marks.h"
#include "ui/store/store_words.h"
#include "ui/text/format.h"
#include "ui/theme/paint.h"

#include <QStyle>

namespace intray::ui {

void LevelsPainter::draw(const std::vector<Spot>& spots) {
    drawAxis();
    for (const Spot& spot : spots) {
        if (spot.kind == LevelsLayout::Name)
            drawName(static_cast<int>(spot.id), spot.box.toRect());
        else if (spot.kind == LevelsLayout::Capacity)
            drawCapacity(static_cast<int>(spot.id), spot.box.toRect());
    }
    painter_.save();
    painter_.setClipRect(keys_.adjusted(-1, -keys_.top(), 1, 0));
    if (scene_.compaction)
        drawCompaction(*scene_.compaction);
    else
        drawLastEdit(scene_.picture.lastEdit);
    for (const Spot& spot : spots)
        if (spot.kind == LevelsLayout::Table && spot.box.intersects(keys_))
            drawTable(spot);
    painter_.restore();
    if (const QRectF pill = lookupPill(); !pill.isNull())
        drawLookup(pill);
}

QString LevelsPainter::axisText(std::string_view key) const {
    return toText(scene_.words.key(key, 40));
}

void LevelsPainter::drawAxis() {
    const Colors& c = colors();
    const int high = scaled(20);
    paintStageNumber(painter_, QRectF(0, 1, scaled(18), scaled(18)), 4);
    paintText(painter_, QRect(scaled(24), 0, qRound(keys_.left()) - scaled(26), high), tr("Levels"), Type::Strong,
              c.text);
    const int right = qRound(keys_.right()) + space::inset;
    paintText(painter_, QRect(right, 0, layout_.size().width() - right, high),
              layout_.size().width() - right < scaled(120) ? tr("Capacity") : tr("Size against capacity"),
              Type::Caption, c.muted);
    painter_.fillRect(QRectF(keys_.left(), high, keys_.width(), 1), c.outline);

    const QRect pill = lookupPill().toRect();
    const auto label = [&](QRect box, std::string_view key, Qt::Alignment side) {
        const int length = std::min(box.width(), textWidth(axisText(key), Type::MonoCaption));
        box = QStyle::alignedRect(Qt::LeftToRight, side, {length, high}, box);
        if (!box.adjusted(-4, 0, 4, 0).intersects(pill))
            paintText(painter_, box, axisText(key), Type::MonoCaption, c.muted);
    };
    const int room = scaled(150);
    const int end = qRound(keys_.right());
    int free = qRound(keys_.left());
    for (const lsm::KeyAxis::Mark& mark : layout_.axis().marks()) {
        const double at = std::round(layout_.xOf(mark.at));
        if (at < free || at > end - scaled(70))
            continue;
        const int x = qRound(at);
        painter_.fillRect(QRectF(x, 4, 1, high - 4), c.outline);
        painter_.fillRect(QRectF(x, high + 1, 1, layout_.size().height()), mix(c.border, c.surface, 0.6));
        label(QRect(x + 5, 0, std::min(room - 12, end - x - 5), high), mark.key, Qt::AlignLeft);
        free = x + room;
    }
    if (!layout_.axis().marks().empty() && layout_.showsLastKey() && end - free > scaled(70))
        label(QRect(free, 0, end - free, high), layout_.axis().marks().back().key, Qt::AlignRight);
    if (layout_.axis().marks().empty())
        paintText(painter_, QRect(qRound(keys_.left()), 0, qRound(keys_.width()), high),
                  tr("No tables yet: the first comes when the memtable is flushed"), Type::Caption, c.muted);
}

void LevelsPainter::drawName(int level, const QRect& box) {
    const Colors& c = colors();
    const auto count = static_cast<int>(layout_.levels()[level].size());
    paintText(painter_, box, QString("L%1").arg(level), count ? Type::Strong : Type::Caption, count ? c.text : c.muted);
    paintText(painter_, box.adjusted(scaled(23), 0, space::tight, 0),
              count ? tr("%Ln table(s)", nullptr, count) : tr("empty"), Type::Caption, c.muted);
    if (count > 0)
        return;
    const double y = std::floor(layout_.row(level).center().y()) + 0.5;
    painter_.setPen(QPen(c.border, 1, Qt::DashLine));
    painter_.drawLine(QLineF(keys_.left(), y, keys_.right(), y));
}

void LevelsPainter::drawCapacity(int level, const QRect& box) {
    const Colors& c = colors();
    const std::vector<lsm::TableFile>& tables = layout_.levels()[level];
    const std::uint64_t used = level == 0 ? tables.size() : lsm::bytesOf(tables);
    const std::uint64_t capacity = level == 0 ? lsm::levelZeroTables : lsm::capacityOf(level);
    const QString figures = level == 0 ? tr("%1 of %2 tables").arg(used).arg(capacity)
                                       : tr("%1 of %2").arg(used ? Format::size(used) : "0", Format::size(capacity));
    if (tables.empty()) {
        paintText(painter_, box, figures, Type::Caption, c.muted);
        return;
    }
    const double share = static_cast<double>(used) / static_cast<double>(capacity);
    const bool over = share >= 1;
    QRect line = box.adjusted(0, 0, 0, -scaled(10));
    if (const QString percent = Format::percent(std::min(share, 1e4));
        textWidth(figures + percent, Type::Caption) + space::tight <= line.width())
        paintText(painter_, line, percent, Type::Caption, over ? c.stage : c.muted, Qt::AlignRight);
    paintText(painter_, line, figures, Type::Caption, over ? c.stage : c.text);
    paintMeter(painter_, QRectF(box.left(), line.bottom() + 3, box.width(), 4), share, over ? c.stage : slate());
}

void LevelsPainter::drawTable(const Spot& spot) {
    const Colors& c = colors();
    const lsm::TableFile& table = layout_.tableOf(spot);
    const lsm::Edit& edit = scene_.picture.lastEdit;
    const bool merged = scene_.isMerging(table.number);
    const bool fresh = !scene_.compaction && edit.kind > lsm::EditKind::Start && edit.added.size() < 100 &&
                       std::ranges::count(edit.added, table.number, &lsm::TableFile::number) > 0;
    const bool opened = table.number == highlights_.opened;
    const bool hovered = &spot == highlights_.hovered;
    const bool lit = opened || merged || fresh;
    const Tone tone = opened ? Tone::Accent : merged ? Tone::Warning : Tone::Good;
    const QRectF box = spot.box & keys_.adjusted(-8, 0, 8, 0);
    if (box.width() < 4 || box.height() < 4) {
        painter_.fillRect(box, lit ? c.of(tone) : slate(hovered ? 1 : 0.55));
        return;
    }
    const double radius = std::min({4.0, box.width() / 3, box.height() / 3});
    paintBox(painter_, box, radius, lit ? c.wash(tone) : slate(hovered ? 0.32 : 0.17),
             lit ? c.of(tone) : slate(hovered ? 0.9 : 0.45), opened ? 2 : 1);

    QRect line = (box & keys_).toRect().adjusted(6, 0, -4, 0);
    if (const double badge = lookupPill().isNull() ? 0 : lookupX();
        badge > line.left() - scaled(10) && badge < std::min(line.right(), line.left() + scaled(100))) {
        if (badge < line.center().x())
            line.setLeft(qRound(badge) + scaled(12));
        else
            line.setRight(qRound(badge) - scaled(10));
    }
    const QString number = QString("#%1").arg(table.number);
    if (box.height() >= scaled(12) && line.width() >= scaled(14) &&
        textWidth(number, Type::MonoCaption) <= line.width()) {
        line.setLeft(line.left() + paintText(painter_, line, number, Type::MonoCaption, c.text) + 6);
        if (const QString size = Format::size(table.size); textWidth(size, Type::Caption) <= line.width())
            line.setLeft(line.left() + paintText(painter_, line, size, Type::Caption, c.muted) + 6);
    } else {
        line.setLeft(qRound(box.left()) + 1);
    }
    if (merged)
        painter_.fillRect(QRectF(QPointF(std::min<double>(line.left(), box.right() - 6), box.top() + 1),
                                 box.bottomRight() - QPointF(1, 1)),
                          QBrush(c.edge(Tone::Warning), Qt::BDiagPattern));
}

void LevelsPainter::drawCompaction(const lsm::Compaction& compaction) {
    const QRectF upper = layout_.boxAround(compaction.level, compaction.upper);
    const QRectF taken = layout_.boxAround(compaction.level + 1, compaction.lower);
    const QRectF lower = taken.isNull() ? upper : taken;
    const double floor = taken.isNull() ? layout_.row(compaction.level + 1).center().y() : taken.top();
    const double top = layout_.bottomOf(compaction.level);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colors().wash(Tone::Warning));
    painter_.drawPolygon(
        QPolygonF({{upper.left(), top}, {upper.right(), top}, {lower.right(), floor}, {lower.left(), floor}}));
    drawNote({upper.left(), top},
             "↓ " + tr("Compacting %1").arg(Format::percent(compaction.readBytes, compaction.totalBytes)),
             StoreWords::of(compaction), Tone::Warning);
}

void LevelsPainter::drawLastEdit(const lsm::Edit& edit) {
    if (edit.kind == lsm::EditKind::Start || edit.added.empty())
        return;
    const lsm::TableFile& first = edit.added.front();
    if (const QRectF box = layout_.boxAround(first.level, {first.number}); !box.isNull())
        drawNote({box.left(), layout_.bottomOf(first.level)}, StoreWords::of(edit.kind), StoreWords::of(edit),
                 Tone::Good);
}

void LevelsPainter::drawNote(const QPointF& corner, const QString& head, const QString& detail, Tone tone) {
    if (layout_.rowGap() < scaled(12))
        return;
    const int wanted = textWidth(head, Type::SmallStrong) + space::gap + textWidth(detail, Type::Caption) + space::gap;
    const double left = std::max(keys_.left(), std::min(corner.x(), keys_.right() - wanted));
    QRect line =
        QRectF(left + 6, corner.y(), keys_.right() - left - 6, std::min<double>(layout_.rowGap(), scaled(20))).toRect();
    note_ = line & QRect(line.topLeft(), QSize(wanted, line.height()));
    line.setLeft(line.left() + paintText(painter_, line, head, Type::SmallStrong, colors().of(tone)) + space::gap);
    paintText(painter_, line, detail, Type::Caption, colors().muted);
}

QRectF LevelsPainter::lookupPill() const {
    if (!lookup_ || lookup_->probes.empty() || lookup_->probes.back().place != lsm::Probe::Place::Level ||
        !scene_.picture.ordered || !scene_.picture.present() || lookupX() < keys_.left() || lookupX() > keys_.right())
        return {};
    const double length = std::min(textWidth(axisText(lookup_->key), Type::MonoCaption), scaled(160)) + 2 * space::gap;
    return QRectF(std::max(keys_.left(), std::min(lookupX() - length / 2, keys_.right() - length)), 0, length,
                  scaled(19));
}

void LevelsPainter::drawLookup(const QRectF& pill) {
    const Colors& c = colors();
    const double x = lookupX();
    painter_.setPen(QPen(c.accent, 1.2, Qt::DashLine));
    painter_.save();
    painter_.setClipRegion(QRegion(QRect({}, layout_.size())) - note_);
    painter_.drawLine(QLineF(x, pill.bottom(), x, layout_.row(lookup_->probes.back().level).center().y()));
    painter_.restore();
    paintBox(painter_, pill, 4, c.accent);
    paintText(painter_, pill.toRect().adjusted(4, 0, -4, 0), axisText(lookup_->key), Type::MonoCaption, c.onAccent,
              Qt::AlignHCenter);
    for (const lsm::Probe& probe : lookup_->probes) {
        if (probe.place != lsm::Probe::Place::Level)
            continue;
        if (const QRectF box = layout_.boxAround(probe.level, {probe.file}); !box.isNull()) {
            const Face face = StoreWords::of(probe.outcome);
            const bool miss = probe.outcome == lsm::Probe::Outcome::Miss;
            paintBadge(painter_, {x, box.center().y()}, face.icon, miss ? Tone::Accent : face.tone, !miss,
                       std::clamp<double>(box.height() + 1, 8, scaled(16)));
        }
    }
}

} // namespace intray::ui
