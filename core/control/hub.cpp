#include "control/hub.h"

#include "base/backoff.h"
#include "control/hosting/idle.h"
#include "control/linux/socket_client.h"
#include "control/routes/routes.h"
#include "process/machine.h"
#include "store/reachability.h"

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

Hub::Hub(FileSystem& fs, const Clock& clock, Places places)
    : machine_(std::make_unique<Machine>()), context_{fs, clock, Catalog(fs, std::move(places)), *this, *machine_},
      router_(std::make_unique<Router>()), feed_(std::make_unique<ChangeFeed>()),
      supervisor_(std::make_unique<Supervisor>(context_, *router_, *feed_)) {
    addAllRoutes(*router_, *supervisor_, *feed_);
}

Hub::~Hub() {
    // A request from another process may still call this hub while its engines stop.
    while (!stop()) {
    }
}

Result<> Hub::stop() {
    return supervisor_->shutDown();
}

Result<> Hub::run(const RunOptions& options) {
    return supervisor_->run(options);
}

Result<std::vector<Error>> Hub::awaitIdle(const Task& task) {
    return intray::awaitIdle(*supervisor_, *feed_, task);
}

Result<std::string> Hub::exchange(std::string_view verb, std::string_view folder, const std::string& request,
                                  const Task& task) {
    INTRAY_LET(const Router::Route* route, router_->find(verb));
    context_.catalog.mounts().forgetAnswers();
    if (route->atFolder)
        return askFolder(verb, std::string(folder), request, task);
    auto reply = route->here(context_, request, task);
    if (route->repeat == Repeat::Never)
        supervisor_->adopt(); // It may have made a folder.
    return reply;
}

Result<std::string> Hub::askFolder(std::string_view verb, const std::string& name, const std::string& request,
                                   const Task& task) {
    INTRAY_LET(const Router::Route* route, router_->find(verb));
    WatchedFolder& folder = supervisor_->folder(name);
    for (Backoff backoff;;) {
        RemoteReply remote;
        if (!folder.running()) {
            INTRAY_LET(remote, callEngine(RunFiles::of(context_, name).socket, verb, request, task));
        }
        if (remote.fate == RemoteReply::Fate::Answered)
            return verb == GetStatus::verb ? markedElsewhere(remote.bytes) : std::move(remote.bytes);
        if (remote.fate == RemoteReply::Fate::Lost && route->repeat == Repeat::Never)
            return errorOf(Cause::EngineStopped, name);

        auto reply = route->atFolder(folder, request, task);
        const bool closedUnderIt = reply.is(ErrorKind::Cancelled) && route->repeat == Repeat::Safe;
        if (!closedUnderIt && !reply.is(Cause::StoreInUseElsewhere))
            return reply;
        if (backoff.total() > noticeableWait) {
            // Whoever has the store may be waiting for the backup's disk.
            if (const auto settings = context_.catalog.outline(name))
                INTRAY_TRY(checkBackup(context_.catalog, *settings, Patience::Long, task.stop));
            task.report({.item = reply.error().english()});
        }
        if (!backoff.wait(task.stop))
            return cancelled();
    }
}

} // namespace intray
