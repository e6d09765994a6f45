#include "ui/shell/folder_delegate.h"

#include "ui/shell/folder_model.h"
#include "ui/shell/status_words.h"
#include "ui/text/format.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint.h"

namespace intray::ui {
namespace {

void paintState(QPainter& painter, QRect line, const FolderStatus& status) {
    const Face state = StatusWords::state(status);
    const QColor color = colors().of(state.tone);
    paintIcon(painter, QRect(line.topLeft() - QPoint(1, 0), QSize(scaled(13), line.height())), state.icon, color);
    line.setLeft(line.left() + scaled(16));
    line.setLeft(line.left() + paintText(painter, line, state.title, Type::SmallStrong, color));
    if (const QString brief = StatusWords::brief(status); !brief.isEmpty())
        paintText(painter, line, " · " + brief, Type::Small, status.losses.empty() ? colors().muted : colors().failure);
}

void paintCounts(QPainter& painter, QRect line, const FolderStatus& status) {
    const int iconWidth = scaled(12) + 3;
    PerFolder<QString> counts;
    int spare = line.width();
    for (const Folder folder : allFolders) {
        counts[indexOf(folder)] = Format::shortCount(StatusWords::count(status, folder));
        spare -= iconWidth + textWidth(counts[indexOf(folder)], Type::Caption);
    }
    for (const Folder folder : allFolders) {
        const bool alarming = folder == Folder::Failure && StatusWords::count(status, folder) > 0;
        const QColor color = alarming ? colors().failure : colors().muted;
        paintIcon(painter, QRect(line.topLeft(), QSize(scaled(12), line.height())), Words::of(folder).icon, color);
        const QString& count = counts[indexOf(folder)];
        paintText(painter, line.adjusted(iconWidth, 0, space::gap, 0), count, Type::Caption, color);
        line.setLeft(line.left() + iconWidth + textWidth(count, Type::Caption) + std::max(0, spare / 4));
    }
}

} // namespace

void FolderDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colors& c = colors();
    const FolderStatus& status = static_cast<const FolderModel*>(index.model())->at(index);
    const QRect box = option.rect.adjusted(space::gap, 0, -space::gap, -space::tight);
    if (option.state & QStyle::State_Selected) {
        const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        paintBox(*painter, box, space::cardRadius, c.surface, focused ? c.accent : c.border, focused ? 2 : 1);
        paintBox(*painter, QRect(box.left(), box.top() + 12, 3, box.height() - 24), 1.5, c.accent);
    } else if (option.state & QStyle::State_MouseOver) {
        paintBox(*painter, box, space::cardRadius, mix(c.text, c.sidebar, 0.05));
    }
    const QRect line(box.left() + 14, box.top() + scaled(8), box.width() - 26, scaled(20));
    paintText(*painter, line, displayText(status.name), Type::Strong, c.text);
    paintState(*painter, line.translated(0, scaled(21)), status);
    if (!isLoading(status))
        paintCounts(*painter, line.translated(0, scaled(43)), status);
}

QSize FolderDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const {
    return {0, scaled(80) + space::tight};
}

} // namespace intray::ui
