#include "control/hosting/engine_lease.h"

#include "base/errors.h"
#include "base/resources.h"

namespace intray {

Result<std::unique_ptr<EngineLease>> EngineLease::take(LocalFolder& folder, const Router& router, bool paused) {
    const RunFiles files = RunFiles::of(folder.context(), folder.name());
    INTRAY_LET(auto lock, takeLock(folder.context().fs, files.engineLock));
    // A folder needs several, and one that got only some would keep them from the folders that can work.
    if (!hasThreadsToSpare())
        return threadShortage();
    std::unique_ptr<EngineLease> seat(new EngineLease(folder, files.socket, std::move(lock)));
    INTRAY_TRY(folder.start(paused));
    const auto answer = [&](std::string_view verb, std::string_view request, const Task& task) -> Result<std::string> {
        INTRAY_LET(const Router::Route* route, router.find(verb));
        if (!route->atFolder)
            return errorOf(Cause::NotForAnEngine);
        folder.context().catalog.mounts().forgetAnswers();
        return route->atFolder(folder, request, task);
    };
    // Callers go to the socket from now on, so however many there are they cannot keep the engine from the store.
    INTRAY_LET(seat->server_, SocketServer::start(files.socket, answer));
    return seat;
}

EngineLease::EngineLease(LocalFolder& folder, Path socket, std::unique_ptr<File> lock)
    : folder_(folder), socket_(std::move(socket)), lock_(std::move(lock)) {}

EngineLease::~EngineLease() {
    server_.reset();
    folder_.stop();
}

bool EngineLease::intact() const {
    return !folder_.context().fs.stat(socket_).is(ErrorKind::NotFound);
}

} // namespace intray
