#include "ui/live/file_delegate.h"

#include "ui/live/file_model.h"
#include "ui/text/format.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint.h"

namespace intray::ui {
namespace {

constexpr int nameHeight = 26;
constexpr int noteHeight = 17;
constexpr int meterHeight = 12;
constexpr int padding = 6;
constexpr int leastNameWidth = 76;

const FileRow& rowAt(const QModelIndex& index) {
    return static_cast<const FileModel*>(index.model())->at(index);
}

/// The name comes first: tick and size give way when it would be cut short.
void paintNameLine(QPainter& painter, QRect line, const FileRow& row, bool selected) {
    const Colors& c = colors();
    paintIcon(painter, QRect(line.topLeft(), QSize(scaled(15), line.height())), row.icon,
              selected ? c.accent : c.of(row.tone));
    line.setLeft(line.left() + scaled(22));
    const QString name = displayText(row.path);
    const Type type = row.note.isEmpty() || row.tone == Tone::Muted ? Type::Body : Type::Strong;
    const int nameWidth = textWidth(name, type);
    const QString size = Format::size(row.size);
    const int sizeWidth = textWidth(size, Type::Small) + space::gap;
    if (row.entry) {
        const QString tick = Format::tick(row.entry->id.born);
        if (line.width() - sizeWidth - textWidth(tick, Type::MonoCaption) - space::gap >= nameWidth)
            line.setRight(line.right() - space::gap -
                          paintText(painter, line, tick, Type::MonoCaption, c.muted, Qt::AlignRight));
    }
    if (line.width() - sizeWidth >= std::min(nameWidth, scaled(2 * leastNameWidth))) {
        paintText(painter, line, size, Type::Small, c.muted, Qt::AlignRight);
        line.setRight(line.right() - sizeWidth);
    }
    paintText(painter, line, name, type, row.present() ? c.text : c.muted, Qt::AlignLeft, Qt::ElideMiddle);
}

void paintPhases(QPainter& painter, const QRect& line, Phase phase) {
    constexpr int phases = static_cast<int>(Phase::Returned) + 1;
    const Colors& c = colors();
    const double pitch = (line.width() + 3.0) / phases;
    for (int each = 0; each < phases; ++each) {
        const int ahead = each - static_cast<int>(phase);
        paintBox(painter, {line.left() + each * pitch, line.center().y() - 2.0, pitch - 3, 5}, 2.5,
                 mix(c.stage, c.surface, ahead < 0 ? 1 : (ahead == 0 ? 0.6 : 0.22)));
    }
}

void paintProgress(QPainter& painter, const QRect& line, std::uint32_t percent) {
    const Colors& c = colors();
    QRectF bar(line.left(), line.center().y() - 2.0, line.width(), 5);
    paintBox(painter, bar, 2.5, mix(c.stage, c.surface, 0.22));
    bar.setWidth(std::max(bar.height(), bar.width() * percent / 100));
    paintBox(painter, bar, 2.5, c.stage);
}

} // namespace

void FileDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colors& c = colors();
    const FileRow& row = rowAt(index);
    const bool selected = option.state & QStyle::State_Selected;
    const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const QRect box = option.rect.adjusted(0, 0, 0, -2);
    QColor fill;
    if (selected)
        fill = mix(c.accent, c.surface, c.dark ? 0.16 : 0.08);
    else if (row.tone != Tone::Muted)
        fill = mix(c.wash(row.tone), c.surface, 0.7);
    else if (option.state & QStyle::State_MouseOver)
        fill = c.subtle;
    paintBox(*painter, box, space::controlRadius, fill, selected || focused ? c.accent : QColor(), focused ? 2 : 1);

    QRect line(box.left() + padding, box.top(), box.width() - 2 * padding, scaled(nameHeight) - 2);
    paintNameLine(*painter, line, row, selected);
    const auto nextLine = [&line](int height) {
        return line = QRect(line.left(), line.bottom() + 1, line.width(), scaled(height));
    };
    if (!row.note.isEmpty())
        paintText(*painter, nextLine(noteHeight), row.note, Type::Small, c.of(row.tone));
    if (row.phase && row.percent)
        paintProgress(*painter, nextLine(meterHeight), *row.percent);
    else if (row.phase)
        paintPhases(*painter, nextLine(meterHeight), *row.phase);
    if (!row.printed.isEmpty())
        paintText(*painter, nextLine(noteHeight), row.printed, Type::MonoCaption, c.muted);
}

QSize FileDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const {
    const FileRow& row = rowAt(index);
    return {0, scaled(nameHeight) + (row.note.isEmpty() ? 0 : scaled(noteHeight) + space::tight) +
                   (row.phase ? scaled(meterHeight) : 0) + (row.printed.isEmpty() ? 0 : scaled(noteHeight))};
}

} // namespace intray::ui
