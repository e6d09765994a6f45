#pragma once

#include "control/requests/job_requests.h"
#include "ui/live/file_model.h"

#include <QListView>

namespace intray::ui {

/// Files that can be opened, revealed, copied and dragged out, and whose jobs can be acted on.
class FileList : public QListView {
    Q_OBJECT

public:
    explicit FileList(QWidget* parent = nullptr);

    FileModel& files() const { return *files_; }
    /// Those of the selected rows, each once.
    std::vector<JobId> selectedJobs() const;

Q_SIGNALS:
    /// The user has clicked it, or moved to it by key.
    void picked(const intray::Entry& entry);
    void selectionEdited();
    void jobRequested(intray::JobId job);
    void actionRequested(intray::JobAction action, const std::vector<intray::JobId>& jobs);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void pick(const QModelIndex& index);
    void addJobActions(QMenu& menu, const Entry& entry);

    FileModel* files_;
};

} // namespace intray::ui
