#include "control/routes/live_jobs.h"

#include <charconv>

namespace intray {
namespace {

constexpr std::uint32_t pageSize = 2000;
constexpr std::array stagePhases{Phase::Staged, Phase::Started, Phase::Running};

bool isInStage(Phase phase) {
    return std::ranges::count(stagePhases, phase) > 0;
}

void showWork(OpenFolder& folder, std::span<Job> jobs) {
    if (!folder.running() || std::ranges::none_of(jobs, isInStage, &Job::phase))
        return;
    for (const Working& work : folder.engine().status().working)
        if (const auto job = std::ranges::find(jobs, work.job, &Job::id); job != jobs.end() && isInStage(job->phase)) {
            job->phase = work.phase;
            job->attempts = std::max(job->attempts, work.attempt);
            job->startedAt = work.startedAt;
            if (!work.lastPrinted.empty())
                job->printed = work.lastPrinted;
        }
}

/// The journal lags behind the workers in these phases, so all of `stage` is read, and then sifted. The cursor is the
/// last job's id.
Result<JobPage> jobsInStage(OpenFolder& folder, const JobQuery& query) {
    std::map<JobId, Job> byId;
    for (const Phase phase : stagePhases) {
        JobQuery part{.phase = phase, .text = query.text, .prefix = query.prefix, .limit = pageSize};
        do {
            INTRAY_LET(JobPage page, folder.store().history().jobs().page(part));
            for (Job& job : page.jobs)
                byId[job.id] = std::move(job);
            part.cursor = page.next;
        } while (!part.cursor.empty());
    }
    JobId after = 0;
    std::from_chars(query.cursor.data(), query.cursor.data() + query.cursor.size(), after);
    JobPage page;
    for (auto& [id, job] : byId)
        if (after == 0 || (query.newestFirst ? id < after : id > after))
            page.jobs.push_back(std::move(job));
    showWork(folder, page.jobs);
    std::erase_if(page.jobs, [&](const Job& job) { return job.phase != query.phase; });
    if (query.newestFirst)
        std::ranges::reverse(page.jobs);
    if (query.limit > 0 && page.jobs.size() > query.limit) {
        page.jobs.resize(query.limit);
        page.next = std::to_string(page.jobs.back().id);
    }
    return page;
}

} // namespace

Result<JobPage> liveJobs(OpenFolder& folder, const JobQuery& query, const Task& task) {
    if (query.phase && isInStage(*query.phase))
        return jobsInStage(folder, query);
    INTRAY_LET(JobPage page, folder.store().history().jobs().page(query, task.stop));
    showWork(folder, page.jobs);
    return page;
}

Result<Job> liveJob(OpenFolder& folder, JobId id) {
    INTRAY_LET(Job job, folder.store().history().jobs().find(id));
    showWork(folder, {&job, 1});
    return job;
}

Result<std::vector<Entry>> withMembers(const History& history, const Entry& entry) {
    std::vector<Entry> all;
    if (entry.file.kind == FileKind::Directory) {
        INTRAY_LET(all, history.members(entry));
    }
    all.insert(all.begin(), entry);
    return all;
}

Result<> forEachPage(OpenFolder& folder, JobQuery query, const Task& task,
                     const std::function<Result<>(const std::vector<Job>&)>& visit) {
    query.limit = pageSize;
    do {
        if (task.stopped())
            return cancelled();
        INTRAY_LET(const JobPage page, liveJobs(folder, query, task));
        INTRAY_TRY(visit(page.jobs));
        query.cursor = page.next;
    } while (!query.cursor.empty());
    return {};
}

} // namespace intray
