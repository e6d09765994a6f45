#include "control/routes/folder_status.h"

#include "base/resources.h"
#include "control/hosting/local_folder.h"
#include "control/reachability.h"
#include "process/processor.h"
#include "settings/command_line.h"
#include "store/tree.h"

#include "base/errors.h"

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

Result<> describeHost(OpenFolder& host, FolderStatus& status) {
    const History& history = host.store().history();
    if (host.running()) {
        status.engine = host.runner().status();
        const auto rate = recentRate(history, status.engine.latest, host.context().clock.now());
        status.jobsPerSecond = rate ? *rate : 0;
    } else {
        INTRAY_LET(status.engine.latest, history.latest());
        if (readMarker(host.context().fs, status.path).is(ErrorKind::NotFound)) {
            status.engine.problem = Problem::TreeAway;
            status.engine.detail = messageOf(Cause::MarkerMissing, status.path, markerName);
        } else if (const auto ready = makeProcessor(host.context().fs, host.settings())->check(); !ready) {
            status.engine.problem = Problem::MissingProgram;
            status.engine.detail = ready.error().message;
        }
    }
    INTRAY_LET(status.losses, history.openLosses());
    for (std::string& damage : host.store().damage())
        status.warnings.push_back(Message::verbatim(std::move(damage)));
    for (std::string& damage : host.store().contents().damage())
        status.warnings.push_back(Message::verbatim(std::move(damage)));
    for (const auto& attachment : host.attachments())
        attachment->describe(status);
    return {};
}

EngineStatus stuck(State state, Problem problem, const Error& error) {
    return {.state = state, .problem = problem, .detail = error.message, .idle = true};
}

EngineStatus unopened(FileSystem& fs, const Settings& settings, const Error& error) {
    if (error.kind == ErrorKind::NoSpace)
        return stuck(State::Throttled, Problem::DiskFull, error);
    if (error.kind == ErrorKind::Damaged && Store::hasBlankJournal(fs, settings.store.directory))
        return stuck(State::Blocked, Problem::StoreGone, error);
    if (!Store::identify(fs, settings.store.directory).is(ErrorKind::NotFound) || error.kind != ErrorKind::NotFound)
        return stuck(State::Blocked, Problem::DiskError, error);
    if (readMarker(fs, settings.path))
        return stuck(State::Blocked, Problem::StoreGone, error);
    return stuck(State::Offline, Problem::TreeAway, error);
}

} // namespace

Result<FolderStatus> statusOf(WatchedFolder& folder, const Task& task) {
    FileSystem& fs = folder.context().fs;
    FolderStatus status{.name = folder.name()};
    const auto draft = folder.draft();
    if (!draft) {
        if (!folder.context().catalog.has(folder.name()))
            return draft.error();
        status.engine =
            stuck(State::Blocked, isShortage(draft.error()) ? Problem::DiskError : Problem::BadSettings, draft.error());
        return status;
    }
    describeSettings(draft->settings, status);
    if (Message refusal = folder.refusedEdit(); !refusal.empty())
        status.warnings.push_back(messageOf(Cause::EditRefused, refusal));

    Result<> described = checkTreeAndStore(folder.context(), draft->settings, Patience::Brief);
    if (!described) {
        status.engine = stuck(State::Blocked, Problem::DiskError, described.error());
        return status;
    }
    described = folder.query(task, [&](OpenFolder& host, const Task&) { return describeHost(host, status); });
    // Whoever holds the store may be waiting for the backup's disk.
    if (!described && described.is(Cause::StoreInUseElsewhere))
        if (auto reached = checkBackup(folder.context(), draft->settings, Patience::Brief); !reached)
            described = std::move(reached);
    if (!described && (described.is(ErrorKind::Cancelled) || described.is(Cause::StoreInUseElsewhere)))
        return described.error();
    if (!described)
        status.engine = unopened(fs, draft->settings, described.error());
    return status;
}

} // namespace intray
