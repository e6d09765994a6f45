#include "engine/jobs/job_table.h"

namespace intray {

LiveJob& Queue::add(LiveJob live) {
    const JobId id = live.job.id;
    return jobs_.insert_or_assign(id, std::move(live)).first->second;
}

LiveJob* Queue::find(JobId id) {
    const auto found = jobs_.find(id);
    return found == jobs_.end() ? nullptr : &found->second;
}

void Queue::erase(LiveJob& live) {
    dequeue(live);
    jobs_.erase(JobId{live.job.id});
}

void Queue::enqueue(LiveJob& live, Millis now) {
    frontRank_ = std::min(frontRank_, live.job.rank);
    if (live.dueAt > now)
        delayed_[{live.dueAt, live.job.id}] = &live;
    else
        line_[{live.job.rank, live.job.id}] = &live;
}

void Queue::dequeue(LiveJob& live) {
    line_.erase({live.job.rank, live.job.id});
    delayed_.erase({live.dueAt, live.job.id});
}

void Queue::admitDue(Millis now) {
    while (!delayed_.empty() && delayed_.begin()->first.first <= now)
        enqueue(*delayed_.extract(delayed_.begin()).mapped(), now);
}

} // namespace intray
