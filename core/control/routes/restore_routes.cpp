#include "backup/folder_restore.h"
#include "backup/provenance.h"
#include "backup/reader_cache.h"
#include "backup/restore_sources.h"
#include "backup/retention.h"
#include "base/errors.h"
#include "base/files.h"
#include "control/hosting/set_up.h"
#include "control/hosting/watched_folder.h"
#include "control/routes/overview.h"
#include "control/routes/restoring.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "store/reachability.h"
#include "store/tree.h"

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
    if constexpr (requires { request.options; })
        return request.options.source;
    else
        return request.source;
}

/// The history that answers a request: a folder's open store, a backup, or both when they are of one history.
struct Origin {
    Context& context;
    WatchedFolder* folder = nullptr;
    OpenFolder* open = nullptr;
    const BackupReader* backup = nullptr;
    const ContentSource& content;

    const Store& store() const { return open != nullptr ? open->store() : *backup->store; }
};

bool isCopy(const Context& context, const RestoreOptions& options) {
    const auto settings = context.catalog.outline(options.source.name);
    if (!settings || options.to.empty() || options.to == settings->path)
        return false;
    MountWatch& mounts = context.catalog.mounts();
    return !mounts.check(settings->path, Patience::Long) || !mounts.check(options.to, Patience::Long) ||
           !isSamePlace(context.fs, options.to, settings->path);
}

Result<SourceSummary> answer(const Origin& origin, const DescribeSource& request, const Task&) {
    const History& history = origin.store().history();
    SourceSummary summary{.damage = origin.store().damage()};
    if (origin.open != nullptr) {
        summary.name = summary.owner = request.source.name;
        summary.tree = origin.open->settings().path;
    } else {
        const Provenance was = provenanceOf(origin.context.catalog, *origin.backup);
        summary = {.name = origin.backup->label ? origin.backup->label->name : "",
                   .tree = was.tree,
                   .backup = origin.backup->directory,
                   .command = was.command,
                   .owner = ownerOf(origin.context.catalog, *origin.backup),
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
    if (isCopy(origin.context, restoring.options)) {
        INTRAY_LET(RestoreReport report, restoring.asCopy(origin.store(), origin.content, task));
        if (origin.open == nullptr)
            report.damage = origin.backup->damage;
        if (origin.folder == nullptr)
            tellOwner(origin.context, *origin.backup, damageMet(*origin.backup, report), task);
        return report;
    }
    if (origin.open != nullptr)
        return restoring.inPlace(*origin.open, origin.content, origin.backup, task);
    if (origin.folder != nullptr)
        return restoring.withNewStore(*origin.folder, *origin.backup, task);
    INTRAY_LET(RestoreReport report, restoring.asNewFolder(*origin.backup, task));
    if (const auto made = origin.context.catalog.outline(restoring.options.source.name); made && restoring.run)
        noteSetUp(origin.context, *made);
    return report;
}

Result<RestoreReport> answer(const Origin& origin, const PlanRestore& request, const Task& task) {
    return restore(origin, {origin.context, request.options, false}, task);
}

Result<RestoreReport> answer(const Origin& origin, const RunRestore& request, const Task& task) {
    return restore(origin, {origin.context, request.options, true}, task);
}

using Answer = std::function<Result<>(const Origin&, const Task&)>;

/// With the folder's store if that can be opened and has the history, and else with its backup alone.
Result<> fromFolder(BackupReaderCache& readers, WatchedFolder& folder, const Path& from, const Task& task,
                    const Answer& respond) {
    Context& context = folder.context();
    INTRAY_LET(const CheckedSettings checked, folder.settings());
    const Settings& settings = checked.settings;
    RestoreSources sources(context.catalog, readers, settings);
    if (!from.empty())
        INTRAY_TRY(sources.name(from, task));

    bool opened = false, answered = false;
    const auto withStore = [&](OpenFolder& open, const Task& joined) -> Result<> {
        opened = true;
        INTRAY_LET(answered, sources.keepsStore(open.store(), joined.stop));
        const TreeFiles tree(context.fs, open.store().history(), settings.path);
        const ContentSource content(
            open.store().contents(), [&] { return sources.backupsContent(joined.stop); }, &tree);
        return answered ? respond({context, &folder, &open, sources.backup(), content}, joined) : Result<>();
    };
    // Only the folder itself can tell that its store is gone, since a move holds the store's lock.
    const Result<> used = isYetToBeMade(context, settings) ? errorOf(Cause::NoStore, settings.store.directory)
                                                           : folder.query(task, withStore);
    const bool unusable = !opened && (used.is(ErrorKind::NotFound) || used.is(ErrorKind::Damaged));
    if (answered || (!used && !unusable))
        return used;
    if (unusable)
        INTRAY_TRY(sources.needBackup(used.error(), task));
    return respond({context, &folder, nullptr, sources.backup(), ContentSource(sources.backup()->store->contents())},
                   task);
}

template <class Request>
void addRoute(Router& router, const std::shared_ptr<BackupReaderCache>& readers, Repeat repeat) {
    using Reply = typename Request::Reply;
    const auto atFolder = [readers](WatchedFolder& folder, const AtFolder<Request>& sent,
                                    const Task& task) -> Result<Reply> {
        // An edit that the engine has yet to take would close the store under the restore.
        if constexpr (std::is_same_v<Request, RunRestore>)
            folder.reload();
        Reply reply;
        INTRAY_TRY(fromFolder(*readers, folder, sourceOf(sent.request).backup, task,
                              [&](const Origin& origin, const Task& joined) -> Result<> {
                                  INTRAY_LET(reply, answer(origin, sent.request, joined));
                                  return {};
                              }));
        return reply;
    };
    const auto here = [readers](Context& context, const Request& request, const Task& task) -> Result<Reply> {
        const RestoreSource& source = sourceOf(request);
        bool needsFolder = source.backup.empty();
        if constexpr (requires { request.options; })
            needsFolder = needsFolder || (context.catalog.has(source.name) && !isCopy(context, request.options));
        if (needsFolder && !context.catalog.has(source.name))
            return errorOf(Cause::NoSuchFolderToRestore, source.name);
        if (needsFolder)
            return context.service.call(AtFolder<Request>{source.name, request}, task);
        INTRAY_LET(const auto backup, readers->read(context.catalog, source.backup, task));
        return answer({context, nullptr, nullptr, backup.get(), ContentSource(backup->store->contents())}, request,
                      task);
    };
    router.on<AtFolder<Request>>(atFolder, repeat);
    router.on<Request>(here, repeat);
}

} // namespace

void addRestoreRoutes(Router& router) {
    const auto readers = std::make_shared<BackupReaderCache>();
    addRoute<DescribeSource>(router, readers, Repeat::Safe);
    addRoute<FindMoment>(router, readers, Repeat::Safe);
    addRoute<PlanRestore>(router, readers, Repeat::Safe);
    addRoute<RunRestore>(router, readers, Repeat::Never);
}

} // namespace intray
