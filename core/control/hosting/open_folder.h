#pragma once

#include "backup/backup_keeper.h"
#include "control/context.h"
#include "control/hosting/content_reach.h"
#include "engine/engine_thread.h"
#include "lsm/observer.h"

namespace intray {

/// Whether this process runs a folder's engine.
enum class Running : std::uint8_t { No, Yes, Paused };

/// One opening of a folder's store, with the engine and the backup that work on it. While this process runs the folder
/// it stays open; otherwise it lasts for a request. Safe on any thread.
class OpenFolder final : public BackedUpFolder {
public:
    /// `Busy` if another process has the store. `notify` is told whenever the folder's status may have changed.
    static Result<std::unique_ptr<OpenFolder>> open(Context& context, CheckedSettings checked, Running running,
                                                    std::function<void()> notify, const Task& task);
    ~OpenFolder() override;

    Context& context() const { return context_; }
    Store& store() const { return *store_; }
    /// If the folder is not running, the first call starts an engine that is paused. Queries have no need of one.
    EngineThread& engine() { return startEngine(true); }
    BackupKeeper& backup() { return *backup_; }
    ContentReachCache& contentReach() { return contentReach_; }
    lsm::Observer& indexObserver() { return indexObserver_; }

    /// Takes edited settings with the same `path` and `store.directory`.
    void apply(CheckedSettings checked);
    Settings settings() const override;
    std::string settingsText() const override;
    bool running() const override { return running_; }

private:
    OpenFolder(Context& context, CheckedSettings checked, bool running, std::function<void()> notify);
    EngineThread& startEngine(bool paused);

    Result<std::vector<Path>> recordTree(const std::stop_token& stop) override;
    Result<> recordLoose(const std::stop_token& stop) override;
    void backupReached(std::uint64_t sequence) override;
    void statusChanged() override { notify_(); }

    Context& context_;
    const bool running_;
    const std::function<void()> notify_;
    lsm::Observer indexObserver_;
    ContentReachCache contentReach_;
    std::unique_ptr<Store> store_;
    std::optional<BackupKeeper> backup_;

    mutable std::mutex settingsMutex_;
    CheckedSettings checked_;

    std::mutex engineMutex_;
    std::uint64_t backedUp_ = 0;
    std::unique_ptr<EngineThread> engine_;
    EngineThread* working_ = nullptr; ///< The engine, until it begins to stop.
};

} // namespace intray
