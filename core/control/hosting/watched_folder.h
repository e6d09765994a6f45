#pragma once

#include "control/hosting/change_feed.h"
#include "control/hosting/open_folder.h"

#include <condition_variable>
#include <thread>

namespace intray {

/// Whether a folder that is open with one set of settings can take the other.
bool samePlaces(const Settings& a, const Settings& b);

/// A watched folder as this process sees it, whether or not its settings are right and its store can be opened.
/// Requests share its `OpenFolder`, which opens for the first and, unless the folder is running, closes after the last.
/// Safe on any thread.
///
/// When another process has the store, `use`, `query` and `whileClosed` fail without calling `work`. Return that error
/// as it is, and the request is made again once the store is free or has an engine.
class WatchedFolder {
public:
    /// Its task also stops when the folder must close.
    using Work = std::function<Result<>(OpenFolder&, const Task&)>;

    WatchedFolder(Context& context, ChangeFeed& feed, std::string name);

    Context& context() const { return context_; }
    const std::string& name() const { return name_; }

    /// Keeps the folder open with its engine at work, and tries again now and then while it cannot be opened.
    Result<> start(bool paused);
    /// Must follow `start` before the next, and before the folder is destroyed.
    void stop();
    /// Whether this process is the folder's engine.
    bool running() const;
    /// Ends `run --paused`.
    void endPauseForRun();
    /// Says why this process wants to run the folder and cannot, or that nothing is in the way. Until then requests
    /// fail with that error, and the status shows it.
    void setObstacle(std::optional<Error> obstacle);
    bool hasObstacle() const;

    /// Those in force. `Invalid` if there are none: the file is wrong, or there is no such folder.
    Result<CheckedSettings> settings();
    /// Reads the settings file again. A running engine has taken it when this returns, unless it is wrong or a mount
    /// under the folder does not answer.
    void reload();
    /// The same for a running folder, on its own thread, so that the caller cannot be held up by its disks.
    void reloadSoon();
    /// Why the settings file is refused while older settings stay in force; empty if it is not.
    Message refusedEdit() const;

    /// Runs `work` with the store open. `NotFound` if the store is gone. Do not nest these calls.
    Result<> use(const Task& task, const Work& work);
    /// `use`, for work that changes nothing. If it finds the index damaged, that is rebuilt and it runs once more.
    Result<> query(const Task& task, const Work& work);
    /// Stops other requests, closes engine and store, and runs `work` while no process can open them. A running folder
    /// then starts again, from the settings and the store that are there by then. Not from within `use`.
    Result<> whileClosed(const std::function<Result<>()>& work);

private:
    using Lock = std::unique_lock<std::mutex>;

    /// The settings that it is open with, if it is.
    std::optional<Settings> openSettings() const;
    /// False if the file could not be read for a shortage, which may pass.
    bool readAndApply();
    void keepOpen(const std::stop_token& stop);
    Result<CheckedSettings> readSettings() const;
    /// `settings`, with any sound edit taken first. Only under the store's lock does it surely say where the store is.
    Result<CheckedSettings> freshSettings();
    Result<> lockStore(const Task& task);
    Result<> openFor(Lock& lock, const Task& task);
    Result<std::unique_ptr<OpenFolder>> openFolder(Running running, const Task& task);
    void ifOpen(const std::function<void(OpenFolder&)>& work);
    void leave(Lock& lock);
    /// Ends all requests and closes the folder, and runs `work` before anyone may open it again.
    void close(const std::function<void()>& work = {});
    void dropOpen(Lock& lock, const std::function<void()>& work);
    /// Runs `work` unlocked, as the only one who may touch `open_` and `storeLock_`.
    void alone(Lock& lock, const std::function<void()>& work);

    Context& context_;
    ChangeFeed& feed_;
    const std::string name_;

    std::mutex reloadMutex_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    Running running_ = Running::No;
    std::optional<CheckedSettings> inForce_; ///< Only while running.
    Message refusal_;
    std::uint64_t reloads_ = 0;
    bool reloadWanted_ = false;
    std::string openFailure_;
    std::optional<Error> obstacle_;

    bool exclusive_ = false;
    std::size_t users_ = 0;
    std::stop_source closing_;
    std::unique_ptr<File> storeLock_;
    std::unique_ptr<OpenFolder> open_;

    std::jthread opener_;
};

} // namespace intray
