#pragma once

#include "control/hosting/open_folder.h"

namespace intray {

/// `JobHistory::page` and `JobHistory::find`, with each job that a worker has in hand in the phase that it is in now.
Result<JobPage> liveJobs(OpenFolder& folder, const JobQuery& query, const Task& task);
Result<Job> liveJob(OpenFolder& folder, JobId id);

/// Gives `visit` every job that a query finds, whatever its `limit`, a page at a time.
Result<> forEachPage(OpenFolder& folder, JobQuery query, const Task& task,
                     const std::function<Result<>(const std::vector<Job>&)>& visit);

/// An entry, and all below it if it is a folder.
Result<std::vector<Entry>> withMembers(const History& history, const Entry& entry);

} // namespace intray
