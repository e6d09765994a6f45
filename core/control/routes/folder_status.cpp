#include "control/routes/folder_status.h"

#include "base/resources.h"
#include "control/hosting/watched_folder.h"
#include "process/processor.h"
#include "settings/command_line.h"
#include "store/reachability.h"
#include "store/tree.h"

#include "base/errors.h"
#include "store/store_directory.h"

namespace intray {
namespace {

constexpr Millis rateWindow = 5 * oneSecond;

std::string processorText(const Settings& settings) {
    if (!settings.recipe.empty())
        return settings.recipe;
    if (settings.processor == ProcessorKind::Command)
        return joinCommandLine(settings.command);
    return settings.processor == ProcessorKind::Compress ? "compress" : "copy";
}

void describeSettings(const Settings& settings, FolderStatus& status) {
    status.path = settings.path;
    status.processor = processorText(settings);
    status.workers = settings.workers;
    status.forwardTo = settings.forwardTo;
    status.enabled = settings.enabled;
    if (!settings.backup.to.empty())
        status.backup = BackupStatus{.to = settings.backup.to, .mode = settings.backup.mode};
}

/// Counted from the first tick in the window, so that a burst shows its rate at once.
Result<double> recentRate(const History& history, const TickSummary& latest, Millis now) {
    if (latest.time <= now - rateWindow || latest.time > now + rateWindow)
        return 0.0;
    INTRAY_LET(const Tick before, history.tickAt(now - rateWindow));
    if (before >= latest.tick)
        return 0.0;
    INTRAY_LET(const TickSummary first, history.summary(before + 1));
    const Activity recent = latest.total - first.total + first.activity;
    const Millis span = first.activity.done + first.activity.failed > 0 ? rateWindow : now - first.time;
    return static_cast<double>(recent.done + recent.failed) * oneSecond /
           static_cast<double>(std::max(span, oneSecond));
}

Result<> describeOpen(OpenFolder& open, FolderStatus& status) {
    const History& history = open.store().history();
    if (open.running()) {
        status.engine = open.engine().status();
        const auto rate = recentRate(history, status.engine.latest, open.context().clock.now());
        status.jobsPerSecond = rate ? *rate : 0;
    } else {
        INTRAY_LET(status.engine.latest, history.latest());
        if (readMarker(open.context().fs, status.path).is(ErrorKind::NotFound)) {
            status.engine.problem = Problem::TreeAway;
            status.engine.detail = messageOf(Cause::MarkerMissing, status.path, markerName);
        } else if (const auto ready = makeProcessor(open.context().fs, open.settings())->check(); !ready) {
            status.engine.problem = Problem::MissingProgram;
            status.engine.detail = ready.error().message;
        }
    }
    INTRAY_LET(status.losses, history.openLosses());
    for (std::string& damage : open.store().damage())
        status.warnings.push_back(Message::verbatim(std::move(damage)));
    for (std::string& damage : open.store().contents().damage())
        status.warnings.push_back(Message::verbatim(std::move(damage)));
    status.content = open.contentReach().of(open.store());
    if (auto backup = open.backup().status(status.engine.unrecordedSince))
        status.backup = std::move(backup);
    return {};
}

EngineStatus stuck(State state, Problem problem, const Error& error) {
    return {.state = state, .problem = problem, .detail = error.message, .idle = true};
}

EngineStatus unopened(FileSystem& fs, const Settings& settings, const Error& error) {
    if (error.kind == ErrorKind::NoSpace)
        return stuck(State::Throttled, Problem::DiskFull, error);
    if (error.kind == ErrorKind::Damaged && hasBlankJournal(fs, settings.store.directory))
        return stuck(State::Blocked, Problem::StoreGone, error);
    if (!identifyStore(fs, settings.store.directory).is(ErrorKind::NotFound) || error.kind != ErrorKind::NotFound)
        return stuck(State::Blocked, Problem::DiskError, error);
    if (readMarker(fs, settings.path))
        return stuck(State::Blocked, Problem::StoreGone, error);
    return stuck(State::Offline, Problem::TreeAway, error);
}

} // namespace

Result<FolderStatus> statusOf(WatchedFolder& folder, const Task& task) {
    FileSystem& fs = folder.context().fs;
    FolderStatus status{.name = folder.name()};
    const auto checked = folder.settings();
    if (!checked) {
        if (!folder.context().catalog.has(folder.name()))
            return checked.error();
        status.engine = stuck(State::Blocked, isShortage(checked.error()) ? Problem::DiskError : Problem::BadSettings,
                              checked.error());
        return status;
    }
    describeSettings(checked->settings, status);
    if (Message refusal = folder.refusedEdit(); !refusal.empty())
        status.warnings.push_back(messageOf(Cause::EditRefused, refusal));

    Result<> described = checkTreeAndStore(folder.context().catalog, checked->settings, Patience::Brief);
    if (!described) {
        status.engine = stuck(State::Blocked, Problem::DiskError, described.error());
        return status;
    }
    described = folder.query(task, [&](OpenFolder& open, const Task&) { return describeOpen(open, status); });
    // Whoever holds the store may be waiting for the backup's disk.
    if (!described && described.is(Cause::StoreInUseElsewhere))
        if (auto reached = checkBackup(folder.context().catalog, checked->settings, Patience::Brief); !reached)
            described = std::move(reached);
    if (!described && (described.is(ErrorKind::Cancelled) || described.is(Cause::StoreInUseElsewhere)))
        return described.error();
    if (!described)
        status.engine = unopened(fs, checked->settings, described.error());
    return status;
}

} // namespace intray
