#include "ui/client/page.h"

namespace intray::ui {

void Page::setStatus(const FolderStatus& status) {
    unseen_ = status;
    if (isVisible() && !window()->isMinimized())
        deliver();
}

void Page::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (unseen_)
        deliver();
}

void Page::deliver() {
    const bool another = unseen_->name != status_.name || unseen_->path != status_.path;
    status_ = *std::exchange(unseen_, std::nullopt);
    if (another)
        folderChanged();
    statusChanged();
}

} // namespace intray::ui
