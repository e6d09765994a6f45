#include "control/hosting/supervisor.h"
#include "control/linux/user_service.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"

namespace intray {
namespace {

Result<Changes> awaitChanges(Supervisor& supervisor, ChangeFeed& feed, Context& context, const AwaitChanges& request,
                             const Task& task) {
    INTRAY_TRY(supervisor.watch());
    if (request.revision != 0)
        return feed.await(request.revision, task.stop);
    Changes everything{feed.revision()};
    INTRAY_LET(everything.folders, context.catalog.names());
    return everything;
}

Result<std::uint64_t> awaitFolder(ChangeFeed& feed, WatchedFolder&, const AwaitFolder& request, const Task& task) {
    return feed.await(request, task.stop);
}

Result<Unattended> getUnattended(Context&, const GetUnattended&, const Task&) {
    return userServiceState();
}

/// The service starts first and stands by, so a service that cannot start interrupts nothing.
Result<Done> setUnattended(Supervisor& supervisor, Context& context, const SetUnattended& request, const Task& task) {
    if (!request.enabled) {
        INTRAY_TRY(disableUserService());
        return Done{};
    }
    INTRAY_TRY(enableUserService(context.fs, context.places(), request.program));
    if (auto taken = supervisor.handOver(task); !taken) {
        (void)disableUserService();
        return taken.error();
    }
    return Done{};
}

} // namespace

void addHostingRoutes(Router& router, Supervisor& supervisor, ChangeFeed& feed) {
    router.on<AwaitChanges>(std::bind_front(awaitChanges, std::ref(supervisor), std::ref(feed)), Repeat::Safe);
    router.on<AwaitFolder>(std::bind_front(awaitFolder, std::ref(feed)), Repeat::Safe);
    router.on<GetUnattended>(getUnattended, Repeat::Safe);
    router.on<SetUnattended>(std::bind_front(setUnattended, std::ref(supervisor)));
}

} // namespace intray
