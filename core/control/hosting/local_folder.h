#pragma once

#include "control/hosting/change_feed.h"
#include "control/routes/router.h"

#include <condition_variable>
#include <thread>

namespace intray {

/// Whether a host for one set of settings can take the other.
bool samePlaces(const Settings& a, const Settings& b);

/// A folder as this process sees it. Requests share its host, which opens for the first and, unless the folder is
/// running, closes after the last.
class LocalFolder final : public WatchedFolder {
public:
    LocalFolder(Context& context, const Router& router, ChangeFeed& feed, std::string name);

    /// Keeps the folder open with its engine at work, and tries again now and then while it cannot be opened.
    Result<> start(bool paused);
    /// Must follow `start` before the next, and before the folder is destroyed.
    void stop();
    /// Says why this process wants to run the folder and cannot, or that nothing is in the way. Until then requests
    /// fail with that error, and the status shows it.
    void setObstacle(std::optional<Error> obstacle);
    bool hasObstacle() const;

    /// `reload` for a running folder, on its own thread, so that the caller cannot be held up by its disks.
    void reloadSoon();

    Context& context() const override { return context_; }
    const std::string& name() const override { return name_; }
    bool running() const override;
    Result<CheckedSettings> draft() override;
    void reload() override;
    Message refusedEdit() const override;
    void release() override;
    Result<> use(const Task& task, const Work& work) override;
    Result<> whileClosed(const std::function<Result<>()>& work) override;

private:
    using Lock = std::unique_lock<std::mutex>;

    /// The settings of the open host, if there is one.
    std::optional<Settings> hostSettings() const;
    /// False if the file could not be read for a shortage, which may pass.
    bool readAndApply();
    void keepOpen(const std::stop_token& stop);
    Result<CheckedSettings> readDraft() const;
    /// `draft`, with any sound edit taken first. Only under the store's lock does it surely say where the store is.
    Result<CheckedSettings> freshDraft();
    Result<> lockStore(const Task& task);
    Result<> open(Lock& lock, const Task& task);
    Result<std::unique_ptr<OpenFolder>> openHost(Running running, const Task& task);
    void ifOpen(const std::function<void(OpenFolder&)>& work);
    void leave(Lock& lock);
    /// Ends all requests and closes the host, and runs `work` before anyone may open it again.
    void close(const std::function<void()>& work = {});
    void dropHost(Lock& lock, const std::function<void()>& work);
    /// Runs `work` unlocked, as the only one who may touch `host_` and `storeLock_`.
    void alone(Lock& lock, const std::function<void()>& work);

    Context& context_;
    const Router& router_;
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
    std::unique_ptr<OpenFolder> host_;
    std::jthread keeper_;
};

} // namespace intray
