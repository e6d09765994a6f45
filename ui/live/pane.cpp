#include "ui/live/pane.h"

#include "ui/desktop/desktop.h"
#include "ui/text/format.h"
#include "ui/text/words.h"
#include "ui/theme/controls.h"

#include <QStackedLayout>

namespace intray::ui {

Pane::Pane(Folder folder, QWidget* vacancy, QWidget* parent)
    : Card(parent), folder_(folder), count_(new Pill), all_(iconButton("list", tr("List all files"))),
      open_(iconButton("open", tr("Open %1 in the file manager").arg(Words::of(folder).title))), list_(new FileList),
      body_(new QStackedLayout), foot_(new QWidget), summary_(new ElidedLabel({}, Type::Small, Tone::Muted)) {
    const Face face = Words::of(folder);
    setAccessibleName(face.title);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    list_->setAccessibleName(face.title);
    connect(open_, &QPushButton::clicked, this, [this] { openPath(directory_); });
    connect(all_, &QPushButton::clicked, this, &Pane::allRequested);

    auto* head = new QHBoxLayout;
    head->setContentsMargins(5, 0, 0, 2);
    head->setSpacing(5);
    head->addWidget(new IconLabel(face.icon, face.tone));
    head->addWidget(new ElidedLabel(face.title, Type::Strong));
    head->addWidget(count_);
    head->addStretch();
    head->addWidget(open_);

    body_->addWidget(vacancy);
    body_->addWidget(list_);

    auto* foot = new QHBoxLayout(foot_);
    foot->setContentsMargins(6, 0, 0, 0);
    foot->setSpacing(space::tight);
    foot->addWidget(summary_, 1);
    foot->addStretch();
    foot->addWidget(all_);
    foot_->setFixedHeight(scaled(24));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(7, 7, 7, 7);
    column->setSpacing(space::tight);
    column->addLayout(head);
    column->addLayout(body_, 1);
    column->addWidget(foot_);
    setFiles({}, 0, {});
}

void Pane::setDirectory(const Path& directory) {
    directory_ = directory;
    list_->files().setDirectory(directory);
}

void Pane::setFiles(std::vector<FileRow> rows, std::uint64_t count, const QString& summary) {
    count_->set(Format::shortCount(count), folder_ == Folder::Failure && count > 0 ? Tone::Failure : Tone::Muted);
    count_->setToolTip(Format::count(count));
    all_->setVisible(count > rows.size());
    summary_->setText(summary);
    list_->files().setRows(std::move(rows));
    arrange();
}

void Pane::addButton(QPushButton* button) {
    foot_->layout()->addWidget(button_ = button);
}

void Pane::addBelow(QWidget* widget) {
    layout()->addWidget(widget);
}

void Pane::setCovered(bool covered) {
    covered_ = covered;
    arrange();
}

void Pane::resizeEvent(QResizeEvent*) {
    arrange();
}

void Pane::arrange() {
    const bool listing = !covered_ && list_->files().rowCount() > 0;
    body_->setCurrentIndex(listing ? 1 : 0);
    foot_->setVisible(listing);
    const bool roomy = width() >= scaled(172);
    open_->setVisible(roomy);
    summary_->setVisible(roomy || all_->isHidden() || !button_ || button_->isHidden());
}

} // namespace intray::ui
