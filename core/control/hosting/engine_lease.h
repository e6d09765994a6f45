#pragma once

#include "control/hosting/run_files.h"
#include "control/hosting/watched_folder.h"
#include "control/linux/socket_server.h"
#include "control/routes/router.h"

namespace intray {

/// Makes this process the one engine of a folder. While it lasts, the folder runs here, and requests from other
/// processes are answered on its socket.
class EngineLease {
public:
    /// `Busy` if another process has it.
    static Result<std::unique_ptr<EngineLease>> take(WatchedFolder& folder, const Router& router, bool paused);
    ~EngineLease();

    /// False once someone has removed its socket, so that nobody can find it.
    bool intact() const;

private:
    EngineLease(WatchedFolder& folder, Path socket, std::unique_ptr<File> lock);

    WatchedFolder& folder_;
    const Path socket_;
    const std::unique_ptr<File> lock_;
    std::unique_ptr<SocketServer> server_;
};

} // namespace intray
