#pragma once

#include "store/job.h"

#include <stop_token>

namespace intray {

class Index;

struct JobQuery {
    std::optional<Phase> phase; ///< Unset takes all but the withdrawn.
    std::string text;           ///< Found in the name, in any letter case.
    /// Match the start of the name only. That is a bounded read, and gives the jobs in the order of their names.
    bool prefix = false;
    bool newestFirst = false;
    std::string cursor; ///< `JobPage::next` of the page before.
    std::uint32_t limit = 200;

    INTRAY_FIELDS(phase, text, prefix, newestFirst, cursor, limit)
};

struct JobPage {
    std::vector<Job> jobs;
    /// Empty at the end. A search gives up its turn after a bounded read, so a short page may have more behind it.
    std::string next;

    INTRAY_FIELDS(jobs, next)
};

/// The part of `History` that knows the jobs.
class JobHistory {
public:
    explicit JobHistory(const Index& index) : index_(index) {}

    Result<Job> find(JobId id) const;
    Result<JobPage> page(const JobQuery& query, const std::stop_token& stop = {}) const;
    /// By id.
    Result<std::vector<Job>> unfinished() const;

private:
    const Index& index_;
};

} // namespace intray
