#include "base/text.h"
#include "cli/complaint.h"
#include "cli/status_text.h"
#include "cli/verbs.h"
#include "control/requests/job_requests.h"

namespace intray::cli {
namespace {

constexpr std::uint64_t jobsPerPage = 10'000;

Result<Phase> parsePhase(std::string_view word) {
    std::vector<std::string_view> names;
    for (std::uint8_t n = 0; n <= static_cast<std::uint8_t>(Phase::Last); ++n)
        if (names.emplace_back(phaseName(Phase{n})) == word)
            return Phase{n};
    return complaint(ErrorKind::Invalid, "--phase takes one of {}, not \"{}\"", fmt::join(names, ", "), word);
}

std::vector<Path> outputsOf(const Job& job) {
    std::vector<Path> paths;
    for (const Delivery& result : job.results)
        paths.push_back(result.path);
    return paths;
}

void writeJob(JsonWriter& json, const Job& job) {
    const auto moment = [](Millis time) { return time == 0 ? std::nullopt : std::optional(isoTime(time)); };
    json.beginObject().field("id", job.id).field("name", job.name).field("phase", phaseName(job.phase));
    json.field("attempts", job.attempts).field("outputs", outputsOf(job)).field("error", job.error);
    json.field("exit_status", job.exitStatus).field("printed", job.printed).field("bytes", job.size);
    json.field("arrived", moment(job.notedAt)).field("started", moment(job.startedAt));
    json.field("ended", moment(job.endedAt)).field("source_grew", job.sourceGrew).end();
}

Row rowOf(const Job& job) {
    std::string outcome = job.error;
    if (outcome.empty() && !job.results.empty())
        outcome = job.results.front().path +
                  (job.results.size() > 1 ? fmt::format(" and {} more", job.results.size() - 1) : "");
    if (job.sourceGrew)
        outcome += " (its source grew afterwards)";
    return {std::to_string(job.id),
            std::string(phaseName(job.phase)),
            localTime(job.notedAt),
            std::to_string(job.attempts),
            job.name,
            outcome};
}

Result<> jobs(const Call& call) {
    FindJobs request{call.value("NAME"), {.text = call.value("--find"), .newestFirst = call.has("--newest")}};
    if (call.has("--starts")) {
        if (call.has("--find") || call.has("--newest"))
            return complaint(ErrorKind::Invalid, "--starts lists by name, and goes with neither --find nor --newest");
        request.query = {.text = call.value("--starts"), .prefix = true};
    }
    if (call.has("--phase")) {
        INTRAY_LET(request.query.phase, parsePhase(call.value("--phase")));
    }
    INTRAY_LET(const std::uint64_t limit, call.number("--limit", UINT64_MAX));
    JsonWriter json;
    std::uint64_t count = 0;
    do {
        request.query.limit = static_cast<std::uint32_t>(std::min(limit - count, jobsPerPage));
        INTRAY_LET(JobPage page, call.ask(request));
        page.jobs.resize(std::min<std::size_t>(page.jobs.size(), request.query.limit));
        if (call.json && request.query.cursor.empty())
            json.beginObject().key("jobs").beginArray();
        std::vector<Row> rows{{"JOB", "PHASE", "ARRIVED", "ATTEMPTS", "NAME", "RESULT"}};
        for (const Job& job : page.jobs)
            if (call.json)
                writeJob(json, job);
            else
                rows.push_back(rowOf(job));
        if (rows.size() > 1)
            printTable(rows);
        count += page.jobs.size();
        request.query.cursor = page.next;
        if (call.task.stopped())
            return cancelled();
    } while (!request.query.cursor.empty() && count < limit);
    if (call.json)
        json.end().end();
    else if (count == 0)
        print("No jobs.\n");
    return reportDamage(call);
}

/// The jobs that the call names, each once. It is an error unless all are in one of `phases`, which `rule` explains.
Result<std::vector<JobId>> namedJobs(const Call& call, std::initializer_list<Phase> phases, std::string_view rule) {
    std::vector<JobId> ids;
    for (const std::string& word : call.values("JOB")) {
        INTRAY_LET(const JobId id, parseNumber(word, "JOB"));
        const auto detail = call.ask(GetJob{call.value("NAME"), id});
        if (detail.is(ErrorKind::NotFound))
            return detail.error().as(ErrorKind::Invalid);
        INTRAY_TRY(detail);
        if (std::ranges::count(phases, detail->job.phase) == 0)
            return complaint(ErrorKind::Invalid, "job {} is {}, and {}", id, phaseName(detail->job.phase), rule);
        if (std::ranges::count(ids, id) == 0)
            ids.push_back(id);
    }
    return ids;
}

/// Fails with the first job that was named but not taken.
Result<> checkAllTaken(const std::vector<JobId>& named, const std::vector<JobId>& taken, std::string_view otherwise) {
    for (const JobId id : named)
        if (std::ranges::count(taken, id) == 0)
            return complaint(ErrorKind::Failed, "job {} {}", id, otherwise);
    return {};
}

Result<> retry(const Call& call) {
    const bool all = call.has("--failed");
    if (all == call.has("JOB"))
        return complaint(ErrorKind::Invalid, "retry takes either the numbers of jobs or --failed");
    INTRAY_LET(const auto named, namedJobs(call, {Phase::Failed}, "only a failed job can be retried"));
    INTRAY_LET(const auto taken,
               call.ask(ActOnJobs{call.value("NAME"), all ? JobAction::RetryAllFailed : JobAction::Retry, named}));
    if (call.json)
        JsonWriter().beginObject().field("retried", taken).end();
    else
        print("{} went back to input.\n", counted(taken.size(), "job"));
    return checkAllTaken(named, taken, "was not retried: its source is gone");
}

Result<> cancel(const Call& call) {
    INTRAY_LET(const auto named, namedJobs(call, {Phase::Waiting, Phase::Staged, Phase::Started, Phase::Running},
                                           "only a job that waits or runs can be cancelled"));
    INTRAY_LET(const auto taken, call.ask(ActOnJobs{call.value("NAME"), JobAction::Cancel, named}));
    if (call.json)
        JsonWriter().beginObject().field("cancelled", taken).end();
    else
        print("Cancelled {}.\n", counted(taken.size(), "job"));
    return checkAllTaken(named, taken, "was not cancelled: it has ended meanwhile, or its source is gone");
}

Result<> front(const Call& call) {
    INTRAY_LET(const auto named, namedJobs(call, {Phase::Waiting}, "only a waiting job can be moved to the front"));
    INTRAY_LET(const auto taken, call.ask(ActOnJobs{call.value("NAME"), JobAction::MoveToFront, named}));
    if (call.json)
        JsonWriter().beginObject().field("moved", taken).end();
    else
        print("Moved {} to the front.\n", counted(taken.size(), "job"));
    return checkAllTaken(named, taken, "was not moved: it has started meanwhile, or its source is gone");
}

} // namespace

void addJobVerbs(Verbs& verbs) {
    verbs.push_back(
        {"jobs",
         "List a folder's jobs, oldest first",
         {folderParameter(),
          {"--phase", Takes::Optional, "Only those in a phase, such as waiting, done or failed", "P"},
          {"--find", Takes::Optional, "Only those with this in their name, in any letter case", "TEXT"},
          {"--starts", Takes::Optional, "Only those whose name starts so, by name; quick in any history", "TEXT"},
          {"--limit", Takes::Optional, "At most this many", "N"},
          {"--newest", Takes::Nothing, "Newest first"}},
         jobs});
    verbs.push_back({"retry",
                     "Move failed sources back to input",
                     {folderParameter(),
                      {"JOB", Takes::Many, "The number of a failed job"},
                      {"--failed", Takes::Nothing, "All failed jobs"}},
                     retry});
    verbs.push_back({"cancel",
                     "Fail jobs that wait or run, with a note that says so",
                     {folderParameter(), {"JOB", Takes::Some, "The number of a job that waits or runs"}},
                     cancel});
    verbs.push_back({"front",
                     "Have waiting jobs go next, in the order given",
                     {folderParameter(), {"JOB", Takes::Some, "The number of a waiting job"}},
                     front});
}

} // namespace intray::cli
