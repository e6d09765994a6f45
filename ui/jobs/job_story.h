#pragma once

#include "control/requests/job_requests.h"

#include <QBoxLayout>
#include <QWidget>

namespace intray::ui {

/// All that is known of one job: its phases, its error, its files, and what its command printed.
class JobStory : public QWidget {
    Q_OBJECT

public:
    explicit JobStory(const JobDetail& detail, QWidget* parent = nullptr);

Q_SIGNALS:
    void saveRequested(const intray::Entry& entry);

private:
    void addHeading(const QString& heading);
    void addProblems(const Job& job);
    void addPhases(const Job& job);
    void addFiles(const JobDetail& detail);
    void addVersion(const Version& version);
    void addPrinted(const Job& job);

    QVBoxLayout* column_;
};

} // namespace intray::ui
