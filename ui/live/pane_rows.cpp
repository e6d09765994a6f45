#include "ui/live/pane_rows.h"

#include "ui/text/format.h"
#include "ui/text/words.h"

namespace intray::ui {
namespace {

constexpr std::uint32_t rowsPerPane = 60;
/// Only a short queue is explained file by file.
constexpr std::size_t longestExplainedQueue = 12;

const Job* jobOf(const Present& present, const Entry& entry) {
    const auto found = present.jobs.find(entry.job);
    return found == present.jobs.end() ? nullptr : &found->second;
}

QString lastLine(std::string_view printed) {
    printed = printed.substr(0, printed.find_last_not_of(" \t\r\n") + 1);
    return displayText(printed.substr(printed.find_last_of("\r\n") + 1));
}

QString countdown(Millis until, Millis now) {
    return Format::duration((until - now + oneSecond - 1) / oneSecond * oneSecond);
}

} // namespace

Result<Present> Present::read(Service& service, const std::string& folder, Tick tick, const Task& task) {
    INTRAY_LET(auto columns, service.call(GetColumns{folder, tick, tick, rowsPerPane}, task));
    if (columns.empty())
        return Present();
    Present present{std::move(columns.front())};
    for (const Folder each : {Folder::Input, Folder::Stage, Folder::Failure}) {
        const auto& entries = present.column.cells[indexOf(each)];
        for (const Entry& entry : entries)
            if (entry.job != 0 && (each == Folder::Failure ? entry.moved : entries.size() <= longestExplainedQueue)) {
                INTRAY_LET(JobDetail detail, service.call(GetJob{folder, entry.job}, task));
                present.jobs[entry.job] = std::move(detail.job);
            }
    }
    return present;
}

std::vector<FileRow> PaneRows::of(Folder folder, const Present& present, const EngineStatus& engine, Millis now) {
    if (folder == Folder::Input)
        return input(present, engine, now);
    std::vector<FileRow> rows;
    for (const Entry& entry : present.column.cells[indexOf(folder)]) {
        FileRow& row = rows.emplace_back(FileRow::of(entry));
        const Job* job = jobOf(present, entry);
        if (folder == Folder::Stage)
            describeWork(row, job, engine, now);
        if (folder == Folder::Failure && entry.moved && job) {
            row.note = Words::sentence(job->failure());
            row.tone = Tone::Failure;
            row.printed = lastLine(job->printed);
        }
    }
    if (folder == Folder::Stage)
        std::ranges::sort(rows, {}, [](const FileRow& row) { return std::pair(!row.phase, row.entry->job); });
    return rows;
}

std::vector<FileRow> PaneRows::input(const Present& present, const EngineStatus& engine, Millis now) {
    std::vector<FileRow> rows;
    std::vector<FileRow> ignored;
    std::unordered_set<Path> listed;
    for (const Waiting& file : engine.waiting) {
        auto& list = file.reason == WaitReason::Ignored ? ignored : rows;
        if (list.size() < rowsPerPane && listed.insert(file.path).second)
            list.push_back({.path = file.path,
                            .size = file.size,
                            .icon = file.reason == WaitReason::Ignored ? "minus" : "clock",
                            .note = whyWaiting(file, now),
                            .tone = file.reason == WaitReason::Unmovable ? Tone::Bad : Tone::Muted});
    }
    std::vector<Entry> queue = present.column.cells[indexOf(Folder::Input)];
    std::ranges::sort(queue, {}, [&](const Entry& entry) {
        const Job* job = jobOf(present, entry);
        return std::pair(job ? job->rank : 0, entry.job);
    });
    for (const Entry& entry : queue)
        if (!listed.contains(entry.path))
            rows.emplace_back(FileRow::of(entry)).note = whyQueued(jobOf(present, entry), engine, now);
    std::ranges::move(ignored, std::back_inserter(rows));
    return rows;
}

QString PaneRows::whyWaiting(const Waiting& file, Millis now) {
    switch (file.reason) {
    case WaitReason::Settling:
        return file.readyAt > now ? tr("Ready in %1 if unchanged").arg(countdown(file.readyAt, now))
                                  : tr("Changed a moment ago");
    case WaitReason::OpenWriter:
        return tr("Still being written");
    case WaitReason::Empty:
        return file.readyAt > now ? tr("Empty: waits %1 more").arg(countdown(file.readyAt, now)) : tr("Empty");
    case WaitReason::Download:
        return tr("Still downloading");
    case WaitReason::Reading:
        return tr("Going into the store");
    case WaitReason::Paused:
        return tr("Waits for Resume or Step");
    case WaitReason::Throttled:
        return tr("Waits while throttled");
    case WaitReason::Unmovable:
        return Words::sentence(file.detail);
    case WaitReason::Ignored:
        return tr("Ignored by its name");
    }
    return {};
}

QString PaneRows::whyQueued(const Job* job, const EngineStatus& engine, Millis now) {
    if (job && job->retryAt > now)
        return tr("Next attempt in %1").arg(countdown(job->retryAt, now));
    return engine.opensAt > now ? tr("Starts %1").arg(Format::moment(engine.opensAt)) : QString();
}

void PaneRows::describeWork(FileRow& row, const Job* job, const EngineStatus& engine, Millis now) {
    const auto working = std::ranges::find(engine.working, row.entry->job, &Working::job);
    if (working != engine.working.end()) {
        row.phase = working->phase;
        row.note = working->progress ? Format::progress(*working->progress) : Words::of(working->phase).title;
        if (working->progress)
            row.percent = working->progress->percent;
        if (working->phase != Phase::Returned && working->startedAt != 0 && now - working->startedAt >= oneSecond)
            row.note += " · " + Format::duration((now - working->startedAt) / oneSecond * oneSecond);
        if (working->attempt > 1)
            row.note += " · " + tr("attempt %1").arg(working->attempt);
        row.printed = lastLine(working->lastPrinted);
    } else if (job && job->retryAt > now) {
        row.note = whyQueued(job, engine, now);
    } else if (job && engine.state == State::Paused && !hasEnded(job->phase)) {
        row.phase = job->phase;
        row.note = tr("Waits for Resume or Step");
    }
    if (row.phase)
        row.tone = Tone::Stage;
}

} // namespace intray::ui
