#pragma once

#include "engine/jobs/live_job.h"

#include <map>
#include <set>

namespace intray {

/// The live jobs: the order of those that wait, and the names that the others hold in `stage`.
class Queue {
public:
    LiveJob& add(LiveJob live);
    LiveJob* find(JobId id);
    void erase(LiveJob& live);
    std::size_t size() const { return jobs_.size(); }

    /// Lines a waiting job up, at once or when its `dueAt` has come.
    void enqueue(LiveJob& live, Millis now);
    void dequeue(LiveJob& live);
    void admitDue(Millis now);
    /// By rank.
    const std::map<std::pair<std::int64_t, JobId>, LiveJob*>& line() const { return line_; }
    const std::map<std::pair<Millis, JobId>, LiveJob*>& delayed() const { return delayed_; }
    std::int64_t frontRank() const { return frontRank_; }

    /// A name is held from its claim until its job's end is durable, so that recovery can tell whose a file is.
    void enterStage(const LiveJob& live) { stageNames_.insert(live.job.name); }
    void leaveStage(const Path& name) { stageNames_.erase(name); }
    const std::set<Path, std::less<>>& stageNames() const { return stageNames_; }

private:
    std::unordered_map<JobId, LiveJob> jobs_;
    std::map<std::pair<std::int64_t, JobId>, LiveJob*> line_;
    std::map<std::pair<Millis, JobId>, LiveJob*> delayed_;
    std::set<Path, std::less<>> stageNames_;
    std::int64_t frontRank_ = 0;
};

} // namespace intray
