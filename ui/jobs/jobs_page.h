#pragma once

#include "control/requests/job_requests.h"
#include "ui/client/call.h"
#include "ui/client/page.h"

class QComboBox;
class QLineEdit;
class QPushButton;

namespace intray::ui {

class Banner;
class EmptyState;
class JobCharts;
class JobModel;
class JobPanel;
class JobTable;

/// Every job of the folder's history: charts, a list to search, and the story of the selected one.
class JobsPage : public Page {
    Q_OBJECT

public:
    explicit JobsPage(Service& service, QWidget* parent = nullptr);

    QWidget* accessory() override;
    /// Shows a job of the current folder, however old it is.
    void showJob(JobId job);

protected:
    void folderChanged() override;
    void statusChanged() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeList();
    void search();
    void showListState();
    void showSelection();
    void act(JobAction action, const std::vector<JobId>& jobs);
    void save(const Entry& entry);
    void exportJobs();
    /// Writes a file with a banner that shows progress and offers Cancel.
    template <typename Request>
    void write(Request request, const QString& doing, const QString& done);

    JobModel* model_;
    JobCharts* charts_;
    JobTable* table_;
    JobPanel* panel_;
    EmptyState* empty_;
    QLineEdit* text_;
    QComboBox* phase_;
    QPushButton* retryAll_;
    Banner* writing_;
    Banner* written_;
    Path lastWritten_;
    JobId asked_ = 0; ///< By `showJob`; it stays on show until the user selects another.
    Call writer_;
};

} // namespace intray::ui
