#pragma once

#include "control/service.h"
#include "store/history.h"

namespace intray {

/// Jobs that a worker has in hand show the phase that they are in now.
struct FindJobs {
    static constexpr std::string_view verb = "jobs";
    using Reply = JobPage;
    std::string folder;
    JobQuery query;
    INTRAY_FIELDS(folder, query)
};

struct Version {
    Entry entry;
    bool kept = false; ///< `SaveVersion` can give its bytes.
    INTRAY_FIELDS(entry, kept)
};

struct JobDetail {
    Job job;
    std::vector<Version> trail;   ///< As `job.trail`.
    std::vector<Version> results; ///< As `job.results`, then the note.
    INTRAY_FIELDS(job, trail, results)
};

struct GetJob {
    static constexpr std::string_view verb = "job";
    using Reply = JobDetail;
    std::string folder;
    JobId job = 0;
    INTRAY_FIELDS(folder, job)
};

enum class JobAction : std::uint8_t { Retry, RetryAllFailed, Cancel, MoveToFront, Last = MoveToFront };

/// Replies with the jobs that the action applied to.
struct ActOnJobs {
    static constexpr std::string_view verb = "act";
    using Reply = std::vector<JobId>;
    std::string folder;
    JobAction action = JobAction::Retry;
    std::vector<JobId> jobs;
    INTRAY_FIELDS(folder, action, jobs)
};

/// Writes a past file or folder to a free path.
struct SaveVersion {
    static constexpr std::string_view verb = "save";
    using Reply = Done;
    std::string folder;
    EntryId entry;
    Path to;
    INTRAY_FIELDS(folder, entry, to)
};

/// Writes every job that the query finds, whatever its `limit`, as CSV. Replies with their number.
struct ExportJobs {
    static constexpr std::string_view verb = "export";
    using Reply = std::uint64_t;
    std::string folder;
    JobQuery query;
    Path to;
    INTRAY_FIELDS(folder, query, to)
};

} // namespace intray
