#include "base/files.h"
#include "base/text.h"
#include "cli/complaint.h"
#include "cli/status_text.h"
#include "cli/verbs.h"
#include "control/requests/backup_requests.h"
#include "control/requests/history_requests.h"

namespace intray::cli {
namespace {

bool isAway(const Call& call, const Path& to) {
    const auto check = call.ask(CheckDestination{call.value("NAME"), to});
    return check && check->state == DestinationState::Away;
}

Result<> backUp(const Call& call) {
    INTRAY_LET(const Path to, call.path("--to"));
    const auto report = call.ask(BackUp{call.value("NAME"), to, call.has("--anew")});
    if (report.is(ErrorKind::NotFound) && isAway(call, to))
        return complaint(ErrorKind::Failed, "{} (if it is gone for good, start a new one with --anew)",
                         report.error().english());
    INTRAY_TRY(report);
    if (call.json) {
        JsonWriter json;
        json.beginObject().field("tick", report->tick).field("to", report->to).field("files", report->files);
        json.field("bytes", report->bytes)
            .field("missed", report->missed)
            .field("unreadable", report->unreadable.names);
        json.field("left_out", report->unreadable.count).field("being_written", report->beingWritten);
        json.field("damage", report->damage);
        json.field("same_disk", report->sameDisk).field("dropped_old", report->droppedOld).end();
    } else {
        print("{} holds {} up to {}: {} new, {}\n", shown(report->to), shown(call.value("NAME")),
              tickName(report->tick), counted(report->files, "file"), sizeText(report->bytes));
    }
    INTRAY_LET(const auto damage, call.ask(GetDamage{call.value("NAME")}));
    std::ranges::for_each(damage, warn);
    if (report->sameDisk)
        warn(sameDiskWarning);
    if (report->droppedOld)
        warn(droppedOldWarning);
    if (report->missed > 0)
        warn(fmt::format("the content of {} was in neither the store nor the tree", counted(report->missed, "file")));
    if (report->mended && report->damage.empty())
        warn("the backup was damaged, and has been mended; its disk may be failing");
    for (const Path& file : report->beingWritten)
        warn(fmt::format("input/{} is still being written, and is left for a later backup", file));
    for (const std::string& file : report->unreadable.names)
        warn(file.ends_with('/') ? fmt::format("{} cannot be read, or is nested deeper than {}", file, maxFolderDepth)
                                 : fmt::format("{} cannot be read", file));
    std::ranges::for_each(report->damage, warn);
    if (!report->damage.empty())
        return complaint(ErrorKind::Damaged, "the backup has damage that could not be mended");
    if (report->unreadable.count > 0)
        return complaint(ErrorKind::Failed, "the backup lacks {} that cannot be read",
                         counted(report->unreadable.count, "file"));
    return {};
}

Result<> verify(const Call& call) {
    INTRAY_LET(const Path directory, call.path("BACKUP_DIR"));
    INTRAY_LET(const VerifyReport report, call.ask(VerifyBackup{directory}));
    if (call.json) {
        JsonWriter json;
        json.beginObject().field("tick", report.tick).field("time", isoTime(report.time));
        json.field("files", report.files).field("bytes", report.bytes).field("problems", report.problems).end();
    } else if (report.problems.empty()) {
        print("{} is sound: {} up to {}{}, {} read\n", shown(directory), counted(report.files, "file"),
              tickName(report.tick), report.tick == 0 ? "" : fmt::format(" ({})", localTime(report.time)),
              sizeText(report.bytes));
    }
    std::ranges::for_each(report.problems, warn);
    if (!report.problems.empty())
        return complaint(ErrorKind::Damaged,
                         "{} has {}; its next backup mends what it can, and a restore gives back all that is sound",
                         directory, counted(report.problems.size(), "problem"));
    return {};
}

} // namespace

void addBackupVerbs(Verbs& verbs) {
    verbs.push_back({"backup",
                     "Record the tree as it is now, and bring its backup up to that",
                     {folderParameter(),
                      {"--to", Takes::Optional, "A destination for this run only, in place of backup.to", "DIR"},
                      {"--anew", Takes::Nothing, "Start a new backup where one was, which is gone for good"}},
                     backUp});
    verbs.push_back({"verify",
                     "Read every byte of a backup, and list what is damaged",
                     {{"BACKUP_DIR", Takes::One, "The backup"}},
                     verify});
}

} // namespace intray::cli
