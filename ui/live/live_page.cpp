#include "ui/live/live_page.h"

#include "ui/desktop/desktop.h"
#include "ui/desktop/drop_target.h"
#include "ui/desktop/pickers.h"
#include "ui/live/cell_list.h"
#include "ui/live/intake.h"
#include "ui/live/panes.h"
#include "ui/live/timeline.h"
#include "ui/text/format.h"
#include "ui/text/words.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSplitter>

namespace intray::ui {

LivePage::LivePage(Service& service, QWidget* parent)
    : Page(service, parent), panes_(new Panes(service)), intake_(new Intake(service)),
      timeline_(new Timeline(service)) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(panes_);
    splitter->addWidget(timeline_);
    splitter->setSizes({scaled(182), scaled(580)});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::page, space::inset, space::page, space::inset);
    column->addWidget(splitter);

    Pane& input = panes_->pane(Folder::Input);
    input.addBelow(intake_);
    // Only here does a drag from the window's own panes count, so that a drag out that falls short does nothing.
    auto* target = new DropTarget(input);
    connect(target, &DropTarget::hovered, panes_, &Panes::setArmed);
    connect(target, &DropTarget::dropped, this, &LivePage::copyIn);

    for (const Folder folder : allFolders) {
        FileList& list = panes_->pane(folder).list();
        listen(list);
        connect(timeline_, &Timeline::unpicked, &list, &FileList::clearSelection);
        connect(&timeline_->view(), &TimelineView::picked, &list, &FileList::clearSelection);
    }
    connect(intake_, &Intake::failed, this, &Page::failed);
    connect(panes_, &Panes::browseRequested, this, &LivePage::browse);
    connect(panes_, &Panes::actionRequested, this, &LivePage::act);
    connect(panes_, &Panes::listRequested, this, &LivePage::openList);
    connect(timeline_, &Timeline::jobRequested, this, &Page::jobRequested);
    connect(&timeline_->view(), &TimelineView::listRequested, this, &LivePage::openList);
    connect(&timeline_->view(), &TimelineView::restoreRequested, this, &Page::restoreRequested);
}

QWidget* LivePage::accessory() {
    work_ = new ElidedLabel({}, Type::Small, Tone::Muted);
    work_->setMaximumWidth(scaled(440));
    return work_;
}

void LivePage::takeDropsOn(QWidget& widget) {
    auto* target = new DropTarget(widget);
    connect(target, &DropTarget::hovered, this, [this](bool over) {
        if (over)
            Q_EMIT dragEntered();
        panes_->setArmed(over);
    });
    connect(target, &DropTarget::dropped, this, &LivePage::copyIn);
}

void LivePage::listen(FileList& list) {
    connect(&list, &FileList::picked, timeline_, &Timeline::pick);
    connect(&list, &FileList::jobRequested, this, &Page::jobRequested);
    connect(&list, &FileList::actionRequested, this, &LivePage::act);
}

void LivePage::folderChanged() {
    for (CellList* list : findChildren<CellList*>())
        list->close();
    panes_->clear();
    timeline_->setFolder(folder());
}

void LivePage::statusChanged() {
    panes_->setStatus(status());
    timeline_->setStatus(status());
    if (!work_)
        return;
    static const QRegularExpression directories(R"((?<![^ ])/\S*/)");
    const QString command = displayText(status().processor);
    const QString workers = tr("%Ln worker(s)", nullptr, static_cast<int>(status().workers));
    work_->setText(command.isEmpty() ? command : workers + " · " + QString(command).remove(directories));
    work_->setToolTip(plainTip(command));
}

void LivePage::copyIn(const QByteArray& uriList) {
    intake_->take(folder(), uriList);
}

void LivePage::paste() {
    if (const QByteArray files = DropTarget::uriListOf(QApplication::clipboard()->mimeData()); !files.isEmpty())
        copyIn(files);
    else
        Q_EMIT failed(tr("The clipboard holds no files"), tr("Copy some in the file manager, and paste again."));
}

void LivePage::browse() {
    auto* dialog = new QFileDialog(this, tr("Add files to %1").arg(displayText(folder())));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::accepted, this, [this, dialog] {
        QByteArray list;
        for (const QUrl& url : dialog->selectedUrls())
            list += url.toEncoded() + '\n';
        copyIn(list);
    });
    dialog->open();
}

void LivePage::browseForFolder() {
    pickPath(this, Pick::Directory, tr("Add a folder to %1").arg(displayText(folder())), {},
             [this](const Path& picked) { copyIn(urlOf(picked).toEncoded()); });
}

void LivePage::act(JobAction action, const std::vector<JobId>& jobs) {
    const bool retrying = action == JobAction::Retry || action == JobAction::RetryAllFailed;
    send(service(), this, ActOnJobs{folder(), action, jobs}, [this, retrying](const Result<std::vector<JobId>>& reply) {
        if (!reply)
            Q_EMIT failed(retrying ? tr("The retry did not work") : tr("The job could not be changed"),
                          Words::sentence(reply.error().message));
    });
}

void LivePage::openList(Folder folder, const TickSummary& at) {
    auto* dialog = new CellList(service(), status(), folder, at, this);
    listen(dialog->list());
    connect(&dialog->list(), &FileList::jobRequested, dialog, &QDialog::reject);
    dialog->show();
}

} // namespace intray::ui
