#pragma once

#include "control/requests/folder_requests.h"
#include "control/requests/job_requests.h"
#include "ui/client/call.h"
#include "ui/live/pane.h"
#include "ui/live/pane_rows.h"

#include <QTimer>

namespace intray::ui {

class DropZone;

/// The five folders side by side, as they are now.
class Panes : public QWidget {
    Q_OBJECT

public:
    explicit Panes(Service& service, QWidget* parent = nullptr);

    Pane& pane(Folder folder) const { return *panes_[indexOf(folder)]; }
    /// Forgets the folder that was shown.
    void clear();
    void setStatus(const FolderStatus& status);
    /// Shows that a drop would be taken.
    void setArmed(bool armed);

Q_SIGNALS:
    void browseRequested();
    void actionRequested(intray::JobAction action, const std::vector<intray::JobId>& jobs);
    void listRequested(intray::Folder folder, const intray::TickSummary& at);

protected:
    void resizeEvent(QResizeEvent*) override { showFiles(); }
    void showEvent(QShowEvent*) override { showFiles(); }

private:
    QWidget* vacancyOf(Folder folder);
    void addButtons();
    void showFiles();
    void showButtons();
    QString summaryOf(Folder folder) const;
    std::vector<JobId> jobsToCancel() const;

    FolderStatus status_;
    Present present_;
    PerFolder<Pane*> panes_{};
    DropZone* zone_;
    Label* noResults_ = nullptr;
    QPushButton* cancel_;
    QPushButton* retry_;
    QTimer clock_;
    Call reading_;
};

} // namespace intray::ui
