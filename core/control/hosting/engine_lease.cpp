#include "control/hosting/engine_lease.h"

#include "base/resources.h"

namespace intray {

Result<std::unique_ptr<EngineLease>> EngineLease::take(WatchedFolder& folder, const Router& router, bool paused) {
    const RunFiles files = RunFiles::of(folder.context(), folder.name());
    INTRAY_LET(auto lock, takeLock(folder.context().fs, files.engineLock));
    // A folder needs several threads, and one that got only some would keep them from the folders that can work.
    if (!hasThreadsToSpare())
        return threadShortage();
    std::unique_ptr<EngineLease> lease(new EngineLease(folder, files.socket, std::move(lock)));
    INTRAY_TRY(folder.start(paused));
    // Callers go to the socket from now on, so however many there are they cannot keep the engine from the store.
    INTRAY_LET(lease->server_,
               SocketServer::start(files.socket, std::bind_front(&Router::answer, &router, std::ref(folder))));
    return lease;
}

EngineLease::EngineLease(WatchedFolder& folder, Path socket, std::unique_ptr<File> lock)
    : folder_(folder), socket_(std::move(socket)), lock_(std::move(lock)) {}

EngineLease::~EngineLease() {
    server_.reset();
    folder_.stop();
}

bool EngineLease::intact() const {
    return !folder_.context().fs.stat(socket_).is(ErrorKind::NotFound);
}

} // namespace intray
