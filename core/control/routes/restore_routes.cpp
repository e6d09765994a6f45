#include "backup/folder_restore.h"
#include "backup/receipt.h"
#include "backup/retention.h"
#include "base/files.h"
#include "control/backup_new_folder.h"
#include "control/backup_owner.h"
#include "control/backup_shelf.h"
#include "control/hosting/local_folder.h"
#include "control/hosting/set_up.h"
#include "control/reachability.h"
#include "control/routes/overview.h"
#include "control/routes/restoring.h"
#include "control/routes/routes.h"
#include "store/tree.h"

#include "base/errors.h"
#include <fmt/format.h>

namespace intray {
namespace {

/// A request that needs a watched folder's own store, sent on to the process that has it.
template <class Request>
struct AtFolder {
    static inline const std::string name = fmt::format("{}-at-folder", Request::verb);
    static inline const std::string_view verb = name;
    using Reply = typename Request::Reply;
    std::string folder;
    Request request;
    INTRAY_FIELDS(folder, request)
};

const RestoreSource& sourceOf(const auto& request) {
    if constexpr (requires { request.order; })
        return request.order.source;
    else
        return request.source;
}

/// The history that answers a request: a folder's open store, a backup, or both when they are of one history.
struct Origin {
    Context& context;
    WatchedFolder* folder = nullptr;
    OpenFolder* host = nullptr;
    const BackupReader* backup = nullptr;
    const ContentSource& content;

    const Store& store() const { return host != nullptr ? host->store() : *backup->store; }
};

bool isCopy(const Context& context, const RestoreOptions& order) {
    const auto settings = context.catalog.outline(order.source.name);
    if (!settings || order.to.empty() || order.to == settings->path)
        return false;
    MountWatch& mounts = context.catalog.mounts();
    return !mounts.check(settings->path, Patience::Long) || !mounts.check(order.to, Patience::Long) ||
           !isSamePlace(context.fs, order.to, settings->path);
}

Result<SourceSummary> answer(const Origin& origin, const DescribeSource& request, const Task&) {
    const History& history = origin.store().history();
    SourceSummary summary{.damage = origin.store().damage()};
    if (origin.host != nullptr) {
        summary.name = summary.owner = request.source.name;
        summary.tree = origin.host->settings().path;
    } else {
        const Provenance was = provenanceOf(origin.context, *origin.backup);
        summary = {.name = origin.backup->label ? origin.backup->label->name : "",
                   .tree = was.tree,
                   .backup = origin.backup->directory,
                   .command = was.command,
                   .owner = ownerOf(origin.context, *origin.backup),
                   .damage = origin.backup->damage};
    }
    INTRAY_LET(summary.latest, history.latest());
    INTRAY_LET(const TickSummary first, history.summary(std::min<Tick>(1, summary.latest.tick)));
    summary.firstTime = first.time;
    INTRAY_LET(summary.keptFrom, keptFrom(history, [&](const Entry& entry) { return origin.content.has(entry); }));
    INTRAY_LET(const TickSummary kept, history.summary(summary.keptFrom));
    summary.keptFromTime = kept.time;
    INTRAY_LET(summary.overview, overviewOf(history, {.periods = request.periods}));
    INTRAY_LET(summary.losses, history.openLosses());
    return summary;
}

Result<TickSummary> answer(const Origin& origin, const FindMoment& request, const Task&) {
    const History& history = origin.store().history();
    INTRAY_LET(const Tick tick, request.time ? history.tickAt(*request.time) : request.tick);
    return history.summary(tick);
}

Result<RestoreReport> restore(const Origin& origin, const Restoring& restoring, const Task& task) {
    if (isCopy(origin.context, restoring.order)) {
        INTRAY_LET(RestoreReport report, restoring.asCopy(origin.store(), origin.content, task));
        if (origin.host == nullptr)
            report.damage = origin.backup->damage;
        if (origin.folder == nullptr)
            tellOwner(origin.context, *origin.backup, damageMet(*origin.backup, report), task);
        return report;
    }
    if (origin.host != nullptr)
        return restoring.inPlace(*origin.host, origin.content, origin.backup, task);
    if (origin.folder != nullptr)
        return restoring.withNewStore(*origin.folder, *origin.backup, task);
    INTRAY_LET(RestoreReport report, restoring.asNewFolder(*origin.backup, task));
    if (const auto made = origin.context.catalog.outline(restoring.order.source.name); made && restoring.run)
        noteSetUp(origin.context, *made);
    return report;
}

Result<RestoreReport> answer(const Origin& origin, const PlanRestore& request, const Task& task) {
    return restore(origin, {origin.context, request.order, false}, task);
}

Result<RestoreReport> answer(const Origin& origin, const RunRestore& request, const Task& task) {
    return restore(origin, {origin.context, request.order, true}, task);
}

using Answer = std::function<Result<>(const Origin&, const Task&)>;

/// Whether a store holds all that a backup does. If it does not, the backup may take its place only if it holds all
/// that the store does.
Result<bool> outlasts(const Store& store, const BackupReader& backup, const std::string& name) {
    const auto contains = [](const Store& longer, const Store& shorter) {
        const auto end = longer.endAt(shorter.end().sequence);
        return longer.id() == shorter.id() && end && *end == shorter.end();
    };
    const bool replaceable = store.end().tick == 0 || contains(*backup.store, store);
    const bool mends = replaceable && store.damage().size() > backup.store->damage().size();
    if (contains(store, *backup.store) && !mends)
        return true;
    if (replaceable)
        return false;
    return errorOf(Cause::BackupOfAnotherHistory, backup.directory, name);
}

/// With the folder's store if that can be opened and has the history, and else with its backup alone.
Result<> fromFolder(BackupShelf& shelf, WatchedFolder& folder, const Path& from, const Task& task,
                    const Answer& respond) {
    Context& context = folder.context();
    INTRAY_LET(const CheckedSettings draft, folder.draft());
    const Settings& settings = draft.settings;
    BackupShelf::Reading backup;
    if (!from.empty()) {
        INTRAY_LET(backup, shelf.read(context, from, task));
    }
    bool opened = false, answered = false;
    const auto withStore = [&](OpenFolder& host, const Task& hosted) -> Result<> {
        opened = true;
        const auto usual = [&]() -> Result<const Contents*> {
            if (!backup && !settings.backup.to.empty()) {
                const auto read = shelf.read(context, settings.backup.to, {hosted.stop});
                if (!read && readReceipt(context.fs, settings.store.directory, settings.backup.to))
                    return read.error();
                backup = read ? *read : nullptr;
            }
            return backup ? &backup->store->contents() : nullptr;
        };
        if (host.store().end().tick == 0)
            (void)usual();
        INTRAY_LET(answered, backup ? outlasts(host.store(), *backup, folder.name()) : true);
        const TreeFiles tree(context.fs, host.store().history(), settings.path);
        const ContentSource content(host.store().contents(), usual, &tree);
        return answered ? respond({context, &folder, &host, backup.get(), content}, hosted) : Result<>();
    };
    // Only the folder itself can tell that its store is gone, since a move holds the store's lock.
    const Result<> used = isYetToBeMade(context, settings) ? errorOf(Cause::NoStore, settings.store.directory)
                                                           : folder.query(task, withStore);
    const bool unusable = !opened && (used.is(ErrorKind::NotFound) || used.is(ErrorKind::Damaged));
    if (answered || (!used && !unusable))
        return used;
    if (!backup && settings.backup.to.empty())
        return Error{used.error().kind, messageOf(Cause::AndNoBackupSet, used.error().message, folder.name())};
    if (!backup) {
        INTRAY_LET(backup, shelf.read(context, settings.backup.to, task));
    }
    return respond({context, &folder, nullptr, backup.get(), ContentSource(backup->store->contents())}, task);
}

template <class Request>
void addRoute(Router& router, const std::shared_ptr<BackupShelf>& shelf, Repeat repeat) {
    using Reply = typename Request::Reply;
    const auto atFolder = [shelf](WatchedFolder& folder, const AtFolder<Request>& sent,
                                  const Task& task) -> Result<Reply> {
        // An edit that the engine has yet to take would close the store under the restore.
        if constexpr (std::is_same_v<Request, RunRestore>)
            folder.reload();
        Reply reply;
        INTRAY_TRY(fromFolder(*shelf, folder, sourceOf(sent.request).backup, task,
                              [&](const Origin& origin, const Task& hosted) -> Result<> {
                                  INTRAY_LET(reply, answer(origin, sent.request, hosted));
                                  return {};
                              }));
        return reply;
    };
    const auto here = [shelf](Context& context, const Request& request, const Task& task) -> Result<Reply> {
        const RestoreSource& source = sourceOf(request);
        bool needsFolder = source.backup.empty();
        if constexpr (requires { request.order; })
            needsFolder = needsFolder || (context.catalog.has(source.name) && !isCopy(context, request.order));
        if (needsFolder && !context.catalog.has(source.name))
            return errorOf(Cause::NoSuchFolderToRestore, source.name);
        if (needsFolder)
            return context.service.call(AtFolder<Request>{source.name, request}, task);
        INTRAY_LET(const auto backup, shelf->read(context, source.backup, task));
        return answer({context, nullptr, nullptr, backup.get(), ContentSource(backup->store->contents())}, request,
                      task);
    };
    router.on<AtFolder<Request>>(atFolder, repeat);
    router.on<Request>(here, repeat);
}

} // namespace

void addRestoreRoutes(Router& router) {
    const auto shelf = std::make_shared<BackupShelf>();
    addRoute<DescribeSource>(router, shelf, Repeat::Safe);
    addRoute<FindMoment>(router, shelf, Repeat::Safe);
    addRoute<PlanRestore>(router, shelf, Repeat::Safe);
    addRoute<RunRestore>(router, shelf, Repeat::Never);
}

} // namespace intray
