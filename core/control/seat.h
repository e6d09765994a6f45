#pragma once

#include "control/linux/socket_server.h"
#include "control/local_folder.h"
#include "control/run_files.h"

namespace intray {

/// This process's place as the one engine of a folder: it runs the folder, and answers for it on its socket.
class Seat {
public:
    /// `Busy` if another process has it.
    static Result<std::unique_ptr<Seat>> take(LocalFolder& folder, const Router& router, bool held);
    ~Seat();

    /// False once someone has removed its socket, so that nobody can find it.
    bool intact() const;

private:
    Seat(LocalFolder& folder, Path socket, std::unique_ptr<File> lock);

    LocalFolder& folder_;
    const Path socket_;
    const std::unique_ptr<File> lock_;
    std::unique_ptr<SocketServer> server_;
};

} // namespace intray
