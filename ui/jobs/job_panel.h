#pragma once

#include "control/requests/job_requests.h"
#include "engine/status.h"
#include "ui/client/call.h"
#include "ui/theme/panels.h"

class QScrollArea;

namespace intray::ui {

class ProgressBar;

/// The selected job's story, and the actions that apply to the selection.
class JobPanel : public Card {
    Q_OBJECT

public:
    explicit JobPanel(Service& service, QWidget* parent = nullptr);

    /// Shows these jobs of a folder, and reads a single one afresh.
    void select(const std::string& folder, const std::vector<const Job*>& jobs);
    /// Shows a job that need not be in any list.
    void open(const std::string& folder, JobId job);
    /// Shows how far the selected job is, if it is among these.
    void setWorking(std::vector<Working> working);
    /// Retry, Cancel and Move to front; each is enabled while it applies to a selected job.
    QList<QAction*> jobActions() const;

Q_SIGNALS:
    void actionRequested(intray::JobAction action, const std::vector<intray::JobId>& jobs);
    void saveRequested(const intray::Entry& entry);

private:
    struct Offer {
        JobAction kind;
        QAction* action;
        std::vector<JobId> jobs;
    };

    void addOffer(JobAction kind, const QString& text, const QString& icon, const QKeySequence& shortcut);
    void offerFor(const std::vector<const Job*>& jobs);
    void showDetail(const JobDetail& detail);
    void showProgress();
    void showMessage(const QString& icon, const QString& title, const QString& detail);

    QWidget* head_;
    ElidedLabel* name_;
    Pill* phase_;
    ElidedLabel* facts_;
    Label* progress_;
    ProgressBar* bar_;
    QScrollArea* story_;
    EmptyState* message_;
    QWidget* foot_;
    QHBoxLayout* buttons_;
    std::vector<Offer> offers_;
    std::vector<Working> working_;
    JobId job_ = 0;
    std::string shown_; ///< The detail on show, encoded, to tell when it changes.
    Call call_;
};

} // namespace intray::ui
