#include "control/hub.h"

#include "base/backoff.h"
#include "control/hosting/idle.h"
#include "control/linux/socket_client.h"
#include "control/linux/user_service.h"
#include "control/reachability.h"
#include "control/routes/routes.h"

#include "base/errors.h"

namespace intray {
namespace {

/// A wait for the store that is shorter than this is not worth a word.
constexpr Millis noticeableWait = oneSecond;

Result<std::string> markedElsewhere(const std::string& encodedStatus) {
    INTRAY_LET(FolderStatus status, decode<FolderStatus>(encodedStatus));
    status.elsewhere = true;
    return encode(status);
}

} // namespace

struct Hub::Parts {
    Parts(FileSystem& fs, const Clock& clock, Places places, Service& service)
        : context{fs, clock, Catalog(fs, std::move(places)), service} {
        addAllRoutes(router);
        router.on<AwaitChanges>(std::bind_front(&Parts::awaitChanges, this), Repeat::Safe);
        router.on<AwaitFolder>([this](WatchedFolder&, const AwaitFolder& request,
                                      const Task& task) { return feed.await(request, task.stop); },
                               Repeat::Safe);
        router.on<GetUnattended>(
            [](Context&, const GetUnattended&, const Task&) { return Result<Unattended>(userServiceState()); },
            Repeat::Safe);
        router.on<SetUnattended>(std::bind_front(&Parts::setUnattended, this));
    }

    Result<Changes> awaitChanges(Context&, const AwaitChanges& request, const Task& task) {
        INTRAY_TRY(supervisor.watch());
        if (request.revision != 0)
            return feed.await(request.revision, task.stop);
        Changes everything{feed.revision()};
        INTRAY_LET(everything.folders, context.catalog.names());
        return everything;
    }

    /// The service starts first and stands by, so a service that cannot start interrupts nothing.
    Result<Done> setUnattended(Context&, const SetUnattended& request, const Task& task) {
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

    /// Asks whoever has the folder, and while its store is held by one who has no socket, waits.
    Result<std::string> atFolder(const Router::Route& route, std::string_view verb, const std::string& name,
                                 const std::string& request, const Task& task) {
        LocalFolder& folder = supervisor.folder(name);
        for (Backoff backoff;;) {
            RemoteReply remote;
            if (!folder.running()) {
                INTRAY_LET(remote, callEngine(RunFiles::of(context, name).socket, verb, request, task));
            }
            if (remote.fate == RemoteReply::Fate::Answered)
                return verb == GetStatus::verb ? markedElsewhere(remote.bytes) : std::move(remote.bytes);
            if (remote.fate == RemoteReply::Fate::Lost && route.repeat == Repeat::Never)
                return errorOf(Cause::EngineStopped, name);

            auto reply = route.atFolder(folder, request, task);
            const bool closedUnderIt = reply.is(ErrorKind::Cancelled) && route.repeat == Repeat::Safe;
            if (reply || !(closedUnderIt || reply.is(Cause::StoreInUseElsewhere)))
                return reply;
            if (backoff.total() > noticeableWait) {
                // Whoever holds the store may be waiting for the backup's disk.
                if (const auto settings = context.catalog.outline(name))
                    INTRAY_TRY(checkBackup(context, *settings, Patience::Long, task.stop));
                task.report({.item = reply.error().english()});
            }
            if (!backoff.wait(task.stop))
                return cancelled();
        }
    }

    Context context;
    Router router;
    ChangeFeed feed;
    Supervisor supervisor{context, router, feed};
};

Hub::Hub(FileSystem& fs, const Clock& clock, Places places)
    : parts_(std::make_unique<Parts>(fs, clock, std::move(places), *this)) {}

Hub::~Hub() {
    // A request from another process may still call this hub while its engines stop.
    while (!stop()) {
    }
}

Result<> Hub::stop() {
    return parts_->supervisor.shutDown();
}

Result<> Hub::run(const RunOptions& options) {
    return parts_->supervisor.run(options);
}

Result<std::vector<Error>> Hub::awaitIdle(const Task& task) {
    return intray::awaitIdle(parts_->supervisor, parts_->feed, task);
}

Result<std::string> Hub::exchange(std::string_view verb, std::string_view folder, const std::string& request,
                                  const Task& task) {
    INTRAY_LET(const Router::Route* route, parts_->router.find(verb));
    parts_->context.catalog.mounts().forgetAnswers();
    if (route->atFolder)
        return parts_->atFolder(*route, verb, std::string(folder), request, task);
    auto reply = route->here(parts_->context, request, task);
    if (route->repeat == Repeat::Never)
        parts_->supervisor.adopt(); // It may have made a folder.
    return reply;
}

} // namespace intray
