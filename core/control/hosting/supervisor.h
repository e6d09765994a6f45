#pragma once

#include "control/hosting/engine_lease.h"
#include "control/hosting/follower.h"
#include "control/hosting/lease_releaser.h"
#include "control/hub.h"
#include "control/linux/directory_watch.h"

#include <set>

namespace intray {

/// Keeps what this process runs and follows in step with the settings directory and with other processes. Safe on any
/// thread.
class Supervisor {
public:
    Supervisor(Context& context, const Router& router, ChangeFeed& feed);
    /// See `Hub::stop`. It must come before destruction.
    Result<> shutDown();

    /// Made on first use, for any name. It lasts as long as the supervisor.
    WatchedFolder& folder(const std::string& name);
    /// Those that this process runs, and those that it would run if it had the threads or descriptors.
    std::vector<WatchedFolder*> running();

    /// See `Hub::run`.
    Result<> run(const RunOptions& options);
    /// From now on, changes of settings and in other processes reach the feed.
    Result<> watch();
    /// Starts, without delay, the wanted folders that nobody runs.
    void adopt();
    /// Lets go of all folders, and waits until other processes run them. Any that none takes is run here again.
    Result<> handOver(const Task& task);

private:
    using Leases = std::map<std::string, std::unique_ptr<EngineLease>>;

    Result<> takeLease(const std::string& name, bool paused);
    Result<> takeFirstLeases(const RunOptions& options);
    bool wants(const std::string& name) const;
    void supervise(const std::stop_token& stop);
    DirectoryWatch::Directories directoriesToWatch(const std::set<std::string>& names) const;
    /// Does not wait for the engines to stop.
    void release(const std::function<bool(const std::string&, const EngineLease&)>& which);
    Result<> releaseAll();
    /// Returns false while a wanted folder is neither run nor followed.
    bool follow(const std::set<std::string>& names);

    Context& context_;
    const Router& router_;
    ChangeFeed& feed_;

    std::mutex foldersMutex_;
    std::map<std::string, WatchedFolder> folders_;

    std::mutex mutex_;
    std::optional<RunOptions> wanted_;
    bool handingOver_ = false;
    Leases leases_;
    LeaseReleaser releaser_;

    Wakeup wakeup_;
    std::map<std::string, Follower> followers_; ///< Owned by `thread_`.
    std::jthread thread_;
};

} // namespace intray
