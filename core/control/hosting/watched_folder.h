#pragma once

#include "control/hosting/open_folder.h"

namespace intray {

/// A watched folder in the process that serves it, whether or not its settings are right and its store can be opened.
/// Safe on any thread.
///
/// When another process holds the store, `use` and `whileClosed` fail without calling `work`. Return that error as it
/// is, and the request is made again once the store is free or has an engine.
class WatchedFolder {
public:
    /// Its task also stops when the host must close.
    using Work = std::function<Result<>(OpenFolder&, const Task&)>;

    virtual ~WatchedFolder() = default;

    virtual Context& context() const = 0;
    virtual const std::string& name() const = 0;
    /// Whether this process is the folder's engine.
    virtual bool running() const = 0;
    /// The settings in force. `Invalid` if there are none: the file is wrong, or there is no such folder.
    virtual Result<CheckedSettings> draft() = 0;
    /// Reads the settings file again. A running engine has taken it when this returns, unless it is wrong or
    /// a mount under the folder does not answer.
    virtual void reload() = 0;
    /// Why the settings file is refused while older settings stay in force; empty if it is not.
    virtual Message refusedEdit() const = 0;
    /// Ends `run --paused`.
    virtual void release() = 0;

    /// Runs `work` with the store open. `NotFound` if the store is gone. Do not nest these calls.
    virtual Result<> use(const Task& task, const Work& work) = 0;
    /// Stops other requests, closes runner and store, and runs `work` while no process can open them. A running
    /// folder then starts again, from the settings and the store that are there by then. Not from within `use`.
    virtual Result<> whileClosed(const std::function<Result<>()>& work) = 0;

    /// `use`, for work that changes nothing. If it finds the index damaged, that is rebuilt and it runs once more.
    Result<> query(const Task& task, const Work& work);
};

} // namespace intray
