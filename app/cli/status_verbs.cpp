#include "backup/backup_status.h"
#include "base/text.h"
#include "cli/complaint.h"
#include "cli/status_text.h"
#include "cli/verbs.h"

namespace intray::cli {
namespace {

constexpr std::size_t mostFilesShown = 10;

std::string reasonOf(const Waiting& file) {
    switch (file.reason) {
    case WaitReason::Settling:
        return "it changed a moment ago";
    case WaitReason::OpenWriter:
        return "a program has it open for writing";
    case WaitReason::Empty:
        return "it is empty";
    case WaitReason::Download:
        return "it is still being downloaded";
    case WaitReason::Reading:
        return "it is being stored";
    case WaitReason::Paused:
        return "the folder is paused";
    case WaitReason::Throttled:
        return "the folder is throttled";
    case WaitReason::Ignored:
        return "it is ignored, by include or exclude";
    case WaitReason::Unmovable:
        break;
    }
    return "it cannot be moved";
}

std::string stateOf(const FolderStatus& status) {
    std::string text(stateName(status.engine.state));
    if (status.engine.state == State::Stopped)
        text += status.enabled ? " (no engine runs)" : " (no engine runs, and it is paused)";
    if (status.engine.opensAt != 0)
        text += fmt::format(", outside its hours until {}", localTime(status.engine.opensAt));
    if (status.jobsPerSecond > 0)
        text += fmt::format(", {:.1f} jobs a second", status.jobsPerSecond);
    return text;
}

std::string contentOf(const ContentReach& content) {
    if (content.from == 0)
        return "reaches back to T1";
    return fmt::format("reaches back to about {}, {}", tickName(content.from), localTime(content.fromTime));
}

std::string backupOf(const FolderStatus& status) {
    if (!status.backup)
        return "none";
    const BackupStatus& backup = *status.backup;
    if (hasNeverRun(backup))
        return fmt::format("{}, never backed up", backup.to);
    std::string text = fmt::format("{}, at {}", backup.to, tickName(backup.tick));
    if (backup.behindSince != 0)
        text += fmt::format(", behind since {}", localTime(backup.behindSince));
    if (backup.leftOut.count > 0)
        text += fmt::format(", without {}", counted(backup.leftOut.count, "file"));
    return text;
}

std::string progressOf(const Working& job) {
    if (!job.progress)
        return {};
    return job.progress->pages > 0 ? fmt::format(", page {} of {}", job.progress->page, job.progress->pages)
                                   : fmt::format(", {}%", job.progress->percent);
}

void printStatus(const FolderStatus& status, Millis now) {
    const EngineStatus& engine = status.engine;
    const TickSummary& latest = engine.latest;
    std::vector<Row> rows{
        {"folder", status.name},
        {"state", stateOf(status)},
        {"tree", status.path},
        {"processor", fmt::format("{}, on {}", status.processor, counted(status.workers, "worker"))},
        {"tick", latest.tick == 0 ? "none yet" : fmt::format("{}, {}", tickName(latest.tick), localTime(latest.time))},
        {"jobs", fmt::format("{} done, {} failed", latest.total.done, latest.total.failed)}};
    for (const Folder folder : allFolders) {
        const Tally& tally = latest.folders[indexOf(folder)];
        std::string text = tally.count == 0 ? "0" : fmt::format("{} ({})", tally.count, sizeText(tally.bytes));
        if (folder == Folder::Input && engine.unnotedCount > 0)
            text += fmt::format(", and {} arriving", engine.unnotedCount);
        rows.push_back({std::string(folderName(folder)), text});
    }
    if (engine.polling)
        rows.push_back({"changes", "found by polling, every poll_ms"});
    if (!status.forwardTo.empty())
        rows.push_back({"forwards to", status.forwardTo});
    if (latest.tick > 0)
        rows.push_back({"content", contentOf(status.content)});
    rows.push_back({"backup", backupOf(status)});
    for (const Working& job : std::span(engine.working).first(std::min(engine.working.size(), mostFilesShown)))
        rows.push_back({"working", fmt::format("{}, job {}, since {}{}", job.name, job.job, localTime(job.startedAt),
                                               progressOf(job))});
    for (const Waiting& file : std::span(engine.waiting).first(std::min(engine.waiting.size(), mostFilesShown)))
        rows.push_back({"waiting", fmt::format("{}: {}", file.path, reasonOf(file))});
    for (const std::string& concern : concernsOf(status, now))
        rows.push_back({"warning", concern});
    printTable(rows);
}

Result<> status(const Call& call) {
    INTRAY_LET(const FolderStatus found, call.ask(GetStatus{call.value("NAME")}));
    const bool unreadable = found.engine.problem == Problem::BadSettings;
    if (call.json) {
        JsonWriter json;
        writeStatus(json.beginObject(), found);
        json.end();
    } else if (!unreadable) {
        printStatus(found, call.clock.now());
    }
    return unreadable ? complaint(ErrorKind::Invalid, "{}", concernsOf(found, call.clock.now()).front()) : Result<>();
}

Result<> dismiss(const Call& call) {
    const std::string name = call.value("NAME");
    INTRAY_LET(const Tick tick, parseTick(call.value("Tn")));
    INTRAY_LET(const FolderStatus found, call.ask(GetStatus{name}));
    if (std::ranges::count(found.losses, tick, &Loss::tick) == 0)
        return complaint(ErrorKind::Invalid, "{} has no open loss at {}", name, tickName(tick));
    INTRAY_TRY(call.ask(DismissLoss{name, tick}));
    return reportChange(call, fmt::format("Dismissed the loss at {}.", tickName(tick)));
}

Result<> newHistory(const Call& call) {
    INTRAY_TRY(call.ask(StartNewHistory{call.value("NAME")}));
    return reportChange(call, fmt::format("{} has a new, empty history.", call.value("NAME")));
}

} // namespace

void addStatusVerbs(Verbs& verbs) {
    verbs.push_back({"status", "Show a folder's state, counts, backup and problems", {folderParameter()}, status});
    verbs.push_back({"dismiss",
                     "Close a loss whose files are not wanted back",
                     {folderParameter(), {"Tn", Takes::One, "The tick that status gives for it"}},
                     dismiss});
    verbs.push_back({"new-history", "Give a folder whose store is gone an empty one", {folderParameter()}, newHistory});
}

} // namespace intray::cli
