#pragma once

#include "control/context.h"

namespace intray {

/// The socket and the locks by which processes share one folder. They lie in the state directory, which unlike the
/// runtime directory is the same for a terminal, a cron job and a service, and is there when the store's disk is not.
struct RunFiles {
    Path socket;
    Path engineLock; ///< Held by the process that runs the folder.
    Path storeLock;  ///< Held by whoever has the store open, or is making or replacing it.
    Path setUp;      ///< Holds the `StoreNote`.

    static Path directory(const Places& places);
    static RunFiles of(const Context& context, std::string_view name);
};

/// Locks one of those files until the result is destroyed; `Busy` if another holds it.
Result<std::unique_ptr<File>> takeLock(FileSystem& fs, const Path& file);

} // namespace intray
