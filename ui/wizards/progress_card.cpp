#include "ui/wizards/progress_card.h"

#include "backup/reports.h"
#include "ui/text/format.h"

namespace intray::ui {

ProgressCard::ProgressCard(QWidget* parent)
    : Card(parent), part_(new Label({}, Type::Strong)), amount_(new Label({}, Type::Small, Tone::Muted)),
      bar_(new ProgressBar), item_(new ElidedLabel({}, Type::Mono, Tone::Muted)) {
    bar_->setAccessibleName(tr("Progress"));
    item_->setElideMode(Qt::ElideMiddle);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(space::inset, space::inset, space::inset, space::inset);
    grid->addWidget(part_, 0, 0);
    grid->addWidget(amount_, 0, 1, Qt::AlignRight);
    grid->addWidget(bar_, 1, 0, 1, 2);
    grid->addWidget(item_, 2, 0, 1, 2);
    hide();
}

QString ProgressCard::partText(const Progress& progress) {
    switch (static_cast<BackupPart>(progress.part)) {
    case BackupPart::Recording:
        return tr("Recording the folders as they are now…");
    case BackupPart::Copying:
        return tr("Copying…");
    case BackupPart::Checking:
        return tr("Checking every byte…");
    case BackupPart::Finishing:
        return tr("Finishing…");
    default:
        return tr("Reading…");
    }
}

void ProgressCard::setProgress(const Progress& progress) {
    part_->setText(partText(progress));
    const bool bytes = progress.total > 0 && static_cast<BackupPart>(progress.part) != BackupPart::Opening;
    amount_->setText(bytes ? tr("%1 of %2").arg(Format::size(progress.done), Format::size(progress.total)) : QString());
    bar_->setProgress(progress.done, progress.total);
    item_->setText(displayText(progress.item));
    show();
}

} // namespace intray::ui
