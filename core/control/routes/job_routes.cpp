#include "control/requests/job_requests.h"
#include "control/routes/live_jobs.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "store/file_content.h"

namespace intray {
namespace {

Result<JobPage> findJobs(OpenFolder& folder, const FindJobs& request, const Task& task) {
    return liveJobs(folder, request.query, task);
}

Result<Version> versionOf(const Store& store, const EntryId& id, const Path& path) {
    const auto entry = store.history().entry(id);
    if (entry.is(ErrorKind::NotFound))
        return Version{.entry = {.id = id, .path = path}};
    INTRAY_TRY(entry);
    INTRAY_LET(const auto parts, withMembers(store.history(), *entry));
    Version version{*entry, entry->file.kind != FileKind::Special};
    for (auto part = parts.begin(); version.kept && part != parts.end(); ++part) {
        INTRAY_LET(version.kept, hasContent(store.contents(), part->file));
    }
    return version;
}

Result<JobDetail> getJob(OpenFolder& folder, const GetJob& request, const Task&) {
    JobDetail detail;
    INTRAY_LET(detail.job, liveJob(folder, request.job));
    for (const EntryId& id : detail.job.trail) {
        INTRAY_LET(detail.trail.emplace_back(), versionOf(folder.store(), id, detail.job.name));
    }
    std::vector<Delivery> deliveries = detail.job.results;
    if (detail.job.note)
        deliveries.push_back(*detail.job.note);
    for (const Delivery& delivery : deliveries) {
        INTRAY_LET(detail.results.emplace_back(), versionOf(folder.store(), delivery.entry, delivery.path));
    }
    return detail;
}

Result<std::vector<JobId>> actOnJobs(OpenFolder& folder, const ActOnJobs& request, const Task& task) {
    if (request.action == JobAction::Cancel)
        return folder.engine().act(&JobActions::cancel, request.jobs);
    if (request.action == JobAction::MoveToFront)
        return folder.engine().act(&JobActions::moveToFront, request.jobs);
    if (request.action == JobAction::Retry)
        return folder.engine().act(&JobActions::retry, request.jobs);
    std::vector<JobId> failed;
    INTRAY_TRY(forEachPage(folder, {.phase = Phase::Failed}, task, [&](const std::vector<Job>& jobs) {
        for (const Job& job : jobs)
            failed.push_back(job.id);
        return Result<>();
    }));
    return failed.empty() ? failed : folder.engine().act(&JobActions::retry, failed);
}

} // namespace

void addJobRoutes(Router& router) {
    router.on<FindJobs>(findJobs, Repeat::Safe);
    router.on<GetJob>(getJob, Repeat::Safe);
    router.on<ActOnJobs>(actOnJobs);
}

} // namespace intray
