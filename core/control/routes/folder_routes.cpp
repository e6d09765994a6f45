#include "control/hosting/run_files.h"
#include "control/hosting/set_up.h"
#include "control/routes/folder_status.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "store/reachability.h"

#include "base/errors.h"

namespace intray {
namespace {

constexpr std::string_view storeKey = "store.directory";

Result<std::vector<std::string>> listFolders(Context& context, const ListFolders&, const Task&) {
    return context.catalog.names();
}

Result<CheckedSettings> checkFolder(const Context& context, const AddFolder& request) {
    std::vector<SettingEdit> edits = request.settings;
    INTRAY_LET(CheckedSettings checked, context.catalog.checkNew(request.name, request.path, edits, request.command));
    if (std::ranges::count(edits, storeKey, &SettingEdit::key) > 0)
        return checked;
    INTRAY_LET(const Path better, betterStoreDirectory(context, checked.settings));
    if (better.empty())
        return checked;
    edits.push_back({std::string(storeKey), better});
    return context.catalog.checkNew(request.name, request.path, edits, request.command);
}

/// The settings come last, since a running process starts the folder when it sees them.
Result<Done> addFolder(Context& context, const AddFolder& request, const Task&) {
    INTRAY_LET(const CheckedSettings checked, checkFolder(context, request));
    if (request.checkOnly)
        return Done{};
    INTRAY_TRY(setUpFolder(context, checked.settings));
    INTRAY_TRY(context.catalog.create(checked));
    return Done{};
}

Result<Done> removeFolder(WatchedFolder& folder, const RemoveFolder&, const Task&) {
    const Context& context = folder.context();
    if (!context.catalog.has(folder.name()))
        INTRAY_TRY(folder.settings());
    INTRAY_TRY(context.catalog.remove(folder.name()));
    (void)context.fs.removeFile(RunFiles::of(context, folder.name()).setUp);
    folder.reload();
    return Done{};
}

Result<FolderStatus> getStatus(WatchedFolder& folder, const GetStatus&, const Task& task) {
    return statusOf(folder, task);
}

Result<Tick> step(WatchedFolder& folder, const Step&, const Task& task) {
    INTRAY_TRY(folder.settings());
    if (!folder.running())
        return errorOf(Cause::StepNeedsEngine, folder.name(), folder.name());
    Tick tick = 0;
    INTRAY_TRY(folder.use(task, [&](OpenFolder& open, const Task& joined) -> Result<> {
        INTRAY_LET(tick, open.engine().await({TickRequest::Kind::Step}, joined.stop));
        return {};
    }));
    return tick;
}

Result<Done> newHistory(WatchedFolder& folder, const StartNewHistory&, const Task& task) {
    INTRAY_LET(const CheckedSettings checked, folder.settings());
    INTRAY_TRY(checkTreeAndStore(folder.context().catalog, checked.settings, Patience::Long, task.stop));
    INTRAY_TRY(folder.whileClosed([&]() -> Result<> {
        INTRAY_LET(const CheckedSettings current, folder.settings()); // The store may have moved meanwhile.
        return startNewHistory(folder.context(), current.settings);
    }));
    return Done{};
}

Result<Done> dismissLoss(OpenFolder& open, const DismissLoss& request, const Task&) {
    INTRAY_TRY(open.engine().act(&JobActions::closeLoss, request.loss, LossState::Dismissed));
    return Done{};
}

} // namespace

void addFolderRoutes(Router& router) {
    router.on<ListFolders>(listFolders, Repeat::Safe);
    router.on<AddFolder>(addFolder);
    router.on<RemoveFolder>(removeFolder);
    router.on<GetStatus>(getStatus, Repeat::Safe);
    router.on<Step>(step);
    router.on<StartNewHistory>(newHistory);
    router.on<DismissLoss>(dismissLoss);
}

} // namespace intray
