#pragma once

#include "control/hosting/local_folder.h"
#include "control/hosting/run_files.h"
#include "control/linux/socket_server.h"

namespace intray {

/// This process's place as the one engine of a folder: it runs the folder, and answers for it on its socket.
class EngineLease {
public:
    /// `Busy` if another process has it.
    static Result<std::unique_ptr<EngineLease>> take(LocalFolder& folder, const Router& router, bool paused);
    ~EngineLease();

    /// False once someone has removed its socket, so that nobody can find it.
    bool intact() const;

private:
    EngineLease(LocalFolder& folder, Path socket, std::unique_ptr<File> lock);

    LocalFolder& folder_;
    const Path socket_;
    const std::unique_ptr<File> lock_;
    std::unique_ptr<SocketServer> server_;
};

} // namespace intray
