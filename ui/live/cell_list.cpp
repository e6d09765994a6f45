#include "ui/live/cell_list.h"

#include "store/tree.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"
#include "ui/theme/panels.h"

#include <QScrollBar>

namespace intray::ui {

CellList::CellList(Service& service, const FolderStatus& status, Folder folder, const TickSummary& at, QWidget* parent)
    : QDialog(parent), next_{status.name, folder, at.tick}, count_(at.folders[indexOf(folder)].count),
      list_(new FileList), summary_(new ElidedLabel({}, Type::Small, Tone::Muted)), reading_(service) {
    const Face face = Words::of(folder);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("%1 at %2").arg(face.title, Format::tick(at.tick)));
    summary_->setText(tr("%Ln item(s)", nullptr, static_cast<int>(count_)) + " · " +
                      Format::size(at.folders[indexOf(folder)].bytes) + " · " + Format::moment(at.time));
    list_->setAccessibleName(windowTitle());
    list_->setUniformItemSizes(true);
    list_->files().setDirectory(folderPath(status.path, folder));
    QPushButton* close = secondaryButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* head = new QHBoxLayout;
    head->addWidget(new IconLabel(face.icon, face.tone));
    head->addWidget(new Label(windowTitle(), Type::Section), 1);
    auto* card = new Card;
    (new QVBoxLayout(card))->addWidget(list_);
    card->layout()->setContentsMargins(7, 7, 7, 7);
    auto* foot = new QHBoxLayout;
    foot->addWidget(summary_, 1);
    foot->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->addLayout(head);
    column->addWidget(card, 1);
    column->addLayout(foot);
    resize(scaled(440), scaled(480));

    QScrollBar* bar = list_->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        if (value >= bar->maximum() - bar->pageStep())
            readMore();
    });
    readMore();
}

void CellList::readMore() {
    if (reading_.busy() || next_.offset >= count_)
        return;
    reading_.ask(next_, [this](const Result<std::vector<Entry>>& entries) {
        if (!entries) {
            summary_->setTone(Tone::Bad);
            return summary_->setText(Words::sentence(entries.error().message));
        }
        next_.offset += entries->size();
        list_->files().append(*entries);
    });
}

} // namespace intray::ui
