#include "ui/live/file_list.h"

#include "ui/desktop/desktop.h"
#include "ui/live/file_delegate.h"
#include "ui/theme/icons.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>

namespace intray::ui {

FileList::FileList(QWidget* parent) : QListView(parent), files_(new FileModel(this)) {
    setModel(files_);
    setItemDelegate(new FileDelegate(this));
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumSize(1, scaled(28));
    // A row grows when it gains a note.
    connect(files_, &FileModel::dataChanged, this, [this] { scheduleDelayedItemsLayout(); });
    connect(this, &FileList::clicked, this, &FileList::pick);
    connect(this, &FileList::activated, this, [this](const QModelIndex& index) {
        if (files_->at(index).present())
            openPath(files_->absolutePath(index));
    });
}

std::vector<JobId> FileList::selectedJobs() const {
    std::set<JobId> jobs;
    for (const QModelIndex& index : selectedIndexes())
        if (const auto& entry = files_->at(index).entry; entry && entry->job != 0)
            jobs.insert(entry->job);
    return {jobs.begin(), jobs.end()};
}

void FileList::pick(const QModelIndex& index) {
    if (const auto entry = files_->at(index).entry)
        Q_EMIT picked(*entry);
}

void FileList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    Q_EMIT selectionEdited();
}

void FileList::rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) {
    // The view would move on to a neighbour, and scroll there.
    if (const int row = currentIndex().row(); row >= first && row <= last)
        selectionModel()->clearCurrentIndex();
    QListView::rowsAboutToBeRemoved(parent, first, last);
}

void FileList::keyPressEvent(QKeyEvent* event) {
    if (event == QKeySequence::Copy)
        return QApplication::clipboard()->setMimeData(files_->mimeData(selectedIndexes()));
    const QModelIndexList before = selectedIndexes();
    QListView::keyPressEvent(event);
    if (currentIndex().isValid() && selectedIndexes() != before)
        pick(currentIndex());
}

void FileList::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QModelIndex index = byMouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const FileRow& row = files_->at(index);
    if (row.present()) {
        const Path path = files_->absolutePath(index);
        menu->addAction(themeIcon("open"), tr("Open"), [path] { openPath(path); });
        menu->addAction(themeIcon("folder"), tr("Show in folder"), [path] { revealPath(path); });
        menu->addAction(themeIcon("copy"), tr("Copy"),
                        [this] { QApplication::clipboard()->setMimeData(files_->mimeData(selectedIndexes())); });
        menu->addSeparator();
    }
    if (row.entry && row.entry->job != 0)
        addJobActions(*menu, *row.entry);
    menu->popup(byMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(index).center()));
}

void FileList::addJobActions(QMenu& menu, const Entry& entry) {
    menu.addAction(themeIcon("list"), tr("Show job"), [this, job = entry.job] { Q_EMIT jobRequested(job); });
    if (entry.died != 0)
        return;
    const auto offer = [&](const QString& icon, const QString& text, JobAction action) {
        menu.addAction(themeIcon(icon), text,
                       [this, action, jobs = selectedJobs()] { Q_EMIT actionRequested(action, jobs); });
    };
    if (entry.id.folder == Folder::Failure)
        offer("retry", tr("Retry"), JobAction::Retry);
    if (entry.id.folder == Folder::Input)
        offer("to-front", tr("Move to front"), JobAction::MoveToFront);
    if (!isResting(entry.id.folder))
        offer("stop", tr("Cancel job"), JobAction::Cancel);
}

} // namespace intray::ui
