#pragma once

#include "control/requests/history_requests.h"
#include "control/requests/job_requests.h"
#include "engine/status.h"
#include "ui/live/file_model.h"

#include <QCoreApplication>

namespace intray::ui {

/// The first entries of the five folders at one tick, with the jobs that have something to say.
struct Present {
    Column column;
    std::map<JobId, Job> jobs;

    /// Blocks.
    static Result<Present> read(Service& service, const std::string& folder, Tick tick, const Task& task);
};

/// What the panes list: history, and what the engine knows beyond it.
class PaneRows {
    Q_DECLARE_TR_FUNCTIONS(PaneRows)

public:
    static std::vector<FileRow> of(Folder folder, const Present& present, const EngineStatus& engine, Millis now);

private:
    static std::vector<FileRow> input(const Present& present, const EngineStatus& engine, Millis now);
    static QString whyWaiting(const Waiting& file, Millis now);
    static QString whyQueued(const Job* job, const EngineStatus& engine, Millis now);
    static void describeWork(FileRow& row, const Job* job, const EngineStatus& engine, Millis now);
};

} // namespace intray::ui
