#include "cli/status_text.h"

#include "backup/backup_status.h"
#include "base/text.h"
#include "cli/complaint.h"
#include "control/requests/history_requests.h"

namespace intray::cli {
namespace {

std::optional<std::string> unlessEmpty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

void writeBackup(JsonWriter& json, const BackupStatus& backup) {
    json.beginObject().field("tick", backup.tick).field("to", backup.to);
    json.field("completed", unlessEmpty(backup.completedAt == 0 ? "" : isoTime(backup.completedAt)));
    json.field("behind_since", unlessEmpty(backup.behindSince == 0 ? "" : isoTime(backup.behindSince)));
    json.field("left_out", backup.leftOut.count).field("problem", unlessEmpty(backup.detail.english())).end();
}

std::string problemOf(const FolderStatus& status) {
    const EngineStatus& engine = status.engine;
    const bool stuck = engine.state >= State::Throttled;
    std::string text =
        fmt::format("{} {}: {}", status.name, stuck ? fmt::format("is {}", stateName(engine.state)) : "cannot work",
                    engine.detail.english());
    if (engine.problem == Problem::StoreGone)
        text += " (see `intray-cli restore` and `intray-cli new-history`)";
    return text;
}

} // namespace

std::string tickName(Tick tick) {
    return fmt::format("T{}", tick);
}

void writeStatus(JsonWriter& json, const FolderStatus& status) {
    const EngineStatus& engine = status.engine;
    json.field("name", status.name).field("path", status.path).field("state", stateName(engine.state));
    json.field("problem", unlessEmpty(engine.detail.english())).field("enabled", status.enabled);
    json.field("processor", status.processor).field("tick", engine.latest.tick).key("folders").beginObject();
    for (const Folder folder : allFolders)
        json.field(folderName(folder), engine.latest.folders[indexOf(folder)].count);
    json.end().field("arriving", engine.unnotedCount).field("ignored", engine.ignoredCount);
    json.field("done", engine.latest.total.done).field("failed", engine.latest.total.failed).key("backup");
    if (status.backup)
        writeBackup(json, *status.backup);
    else
        json.null();
    json.field("content_from", std::min(std::max<Tick>(status.content.from, 1), engine.latest.tick));
    json.key("working").beginArray();
    for (const Working& job : engine.working) {
        json.beginObject().field("id", job.job).field("name", job.name);
        if (job.progress)
            json.field("percent", job.progress->percent);
        if (job.progress && job.progress->pages > 0)
            json.field("page", job.progress->page).field("pages", job.progress->pages);
        json.end();
    }
    json.end().key("losses").beginArray();
    for (const Loss& loss : status.losses)
        json.beginObject().field("tick", loss.tick).field("time", isoTime(loss.time)).field("files", loss.count).end();
    json.end().field("warnings", inEnglish(status.warnings));
}

std::vector<std::string> concernsOf(const FolderStatus& status, Millis now) {
    std::vector<std::string> concerns;
    const auto add = [&](std::string_view text) { concerns.push_back(fmt::format("{}: {}", status.name, text)); };
    if (status.engine.problem != Problem::None)
        concerns.push_back(problemOf(status));
    for (const Loss& loss : status.losses)
        add(fmt::format("{} went missing at {} (see `intray-cli restore` and `intray-cli dismiss`)",
                        counted(loss.count, "file"), tickName(loss.tick)));
    std::ranges::for_each(inEnglish(status.warnings), add);
    for (const Waiting& file : status.engine.waiting)
        if (file.reason == WaitReason::Unmovable)
            add(fmt::format("{} stays in input: {}", file.path, file.detail.english()));
    if (!status.backup && status.content.treeLacksCopies)
        add(fmt::format("files from before {} could not be restored, since the store has no copy of them any more: "
                        "set backup.to, or raise store.usage_limit",
                        tickName(status.content.from)));
    if (!status.backup)
        return concerns;
    if (status.backup->problem != BackupProblem::None)
        add(status.backup->detail.english());
    if (isLagging(*status.backup, now))
        add(hasNeverRun(*status.backup) ? "it has never been backed up" : "its backup is behind by over a day");
    if (status.backup->sameDisk)
        add(sameDiskWarning);
    if (status.backup->droppedOld)
        add(droppedOldWarning);
    return concerns;
}

Result<> reportChange(const Call& call, std::string_view sentence) {
    INTRAY_LET(const FolderStatus status, call.ask(GetStatus{call.value("NAME")}));
    if (call.json) {
        JsonWriter json;
        writeStatus(json.beginObject(), status);
        json.end();
    } else {
        print("{}\n", shown(sentence));
    }
    std::ranges::for_each(concernsOf(status, call.clock.now()), warn);
    return {};
}

Result<> reportDamage(const Call& call) {
    INTRAY_LET(const auto damage, call.ask(GetDamage{call.value("NAME")}));
    if (damage.empty())
        return {};
    std::ranges::for_each(damage, warn);
    return complaint(ErrorKind::Damaged, "the store is damaged, so this history may have gaps");
}

} // namespace intray::cli
