#include "ui/shell/status_words.h"

#include "backup/backup_status.h"
#include "ui/shell/folder_model.h"
#include "ui/text/format.h"

namespace intray::ui {
namespace {

/// A continuous backup trails busy work by a moment, which is no news.
constexpr Millis unremarkableLag = 3 * oneSecond;

bool isBusy(const FolderStatus& status) {
    return StatusWords::count(status, Folder::Input) + StatusWords::count(status, Folder::Stage) > 0;
}

} // namespace

bool isPaused(const FolderStatus& status) {
    return !status.enabled || status.engine.state == State::Paused;
}

Face StatusWords::state(const FolderStatus& status) {
    return isLoading(status) ? Face{tr("Opening…"), "clock", Tone::Muted} : Words::of(status.engine.state);
}

QString StatusWords::brief(const FolderStatus& status) {
    const EngineStatus& engine = status.engine;
    if (!status.losses.empty())
        return tr("files lost");
    switch (engine.state) {
    case State::Running:
        if (status.jobsPerSecond > 0)
            return Format::rate(status.jobsPerSecond);
        if (engine.opensAt != 0)
            return tr("outside its hours");
        return isBusy(status) ? tr("working") : tr("idle");
    case State::Paused:
        return engine.latest.tick == 0 ? QString() : tr("at %1").arg(Format::tick(engine.latest.tick));
    case State::Throttled:
        return engine.problem == Problem::BackupAwaited ? tr("awaits the backup") : tr("short of room");
    case State::Offline:
        return tr("folder is away");
    case State::Blocked:
        return tr("needs attention");
    case State::Stopped:
        break;
    }
    return {};
}

QString StatusWords::line(const FolderStatus& status) {
    const QString more = brief(status);
    return tr("%1: %2").arg(displayText(status.name), state(status).title + (more.isEmpty() ? more : " · " + more));
}

std::uint64_t StatusWords::count(const FolderStatus& status, Folder folder) {
    return status.engine.latest.folders[indexOf(folder)].count +
           (folder == Folder::Input ? status.engine.unnotedCount : 0);
}

Reading StatusWords::work(const FolderStatus& status) {
    const TickSummary& latest = status.engine.latest;
    QString title = Format::rate(status.jobsPerSecond);
    if (status.jobsPerSecond <= 0 && !status.engine.working.empty())
        title = tr("%Ln job(s) in hand", nullptr, static_cast<int>(status.engine.working.size()));
    else if (status.jobsPerSecond <= 0)
        title = latest.tick == 0 ? tr("No jobs yet") : tr("Last change %1").arg(Format::ago(latest.time));
    return {{title, "live", Tone::Muted},
            tr("%1 done, %2 failed").arg(Format::count(latest.total.done), Format::count(latest.total.failed))};
}

Reading StatusWords::backup(const FolderStatus& status, Millis now) {
    if (!status.backup)
        return {{tr("No backup"), "shield-alert", Tone::Warning}, tr("Not safe if the disk fails")};
    const BackupStatus& backup = *status.backup;
    return {lag(backup, now), Words::of(backup.mode).title + " · " +
                                  (backup.sameDisk ? tr("on the same disk") : Format::path(backup.to))};
}

Face StatusWords::lag(const BackupStatus& backup, Millis now) {
    const Millis behind = backup.behindSince == 0 ? 0 : now - backup.behindSince;
    if (backup.problem == BackupProblem::Incomplete)
        return {tr("Backup lacks %Ln file(s)", nullptr, static_cast<int>(backup.leftOut.count)), "shield-alert",
                Tone::Warning};
    if (backup.problem == BackupProblem::Damaged)
        return {tr("Backup is damaged"), "shield-alert", Tone::Bad};
    if (backup.problem != BackupProblem::None)
        return {backup.problem == BackupProblem::Away ? tr("Backup is away") : tr("Backup has stopped"), "shield-alert",
                Tone::Bad};
    if (hasNeverRun(backup))
        return {tr("Not backed up yet"), "shield", Tone::Muted};
    if (isUpToDate(backup) || (behind < unremarkableLag && backup.mode <= BackupMode::Strict))
        return {tr("Backup is up to date"), "shield-check", Tone::Good};
    const QString title =
        tr("Backup is %1 behind").arg(Format::duration(std::max(oneSecond, behind / oneSecond * oneSecond)));
    return isLagging(backup, now) ? Face{title, "shield-alert", Tone::Warning} : Face{title, "shield", Tone::Muted};
}

} // namespace intray::ui
