#pragma once

#include "control/context.h"
#include "control/hosting/attachment.h"
#include "engine/engine_thread.h"

#include <mutex>

namespace intray {

class OpenFolder;
using AttachmentMaker = std::function<std::unique_ptr<Attachment>(OpenFolder&)>;

/// Whether this process runs a folder's engine.
enum class Running : std::uint8_t { No, Yes, Paused };

/// One opening of a folder's store, with its runner and attachments. While this process runs the folder it stays
/// open; otherwise it lasts for a request. Safe on any thread.
class OpenFolder {
public:
    /// `Busy` if another process holds the store. `notify` is told whenever the folder's status may have changed.
    static Result<std::unique_ptr<OpenFolder>> open(Context& context, CheckedSettings draft, Running running,
                                                    const std::vector<AttachmentMaker>& makers,
                                                    std::function<void()> notify, const Task& task);
    ~OpenFolder();

    Context& context() const { return context_; }
    /// Those in force, which after a refused edit are not those on disk.
    Settings settings() const;
    /// The text that gave `settings`.
    std::string settingsText() const;
    Store& store() const { return *store_; }

    /// Whether the engine works the folder, so that the host outlasts the request.
    bool running() const { return running_; }
    /// When no engine works the folder, the first call starts a held runner. Queries have no need of it.
    EngineThread& runner();
    /// Passes `EngineThread::backupReached` to the runner, now or once there is one.
    void backupReached(std::uint64_t sequence);
    /// Wakes those who wait for the folder's status to change. Quick.
    void notify() const { notify_(); }

    /// The attachment of that type, which must have been given to `Router::attach`.
    template <class T>
    T& attachment() const {
        const auto is = [](const auto& each) { return dynamic_cast<T*>(each.get()) != nullptr; };
        return static_cast<T&>(**std::find_if(attachments_.begin(), attachments_.end(), is));
    }
    const std::vector<std::unique_ptr<Attachment>>& attachments() const { return attachments_; }

    /// Takes edited settings with the same `path` and `store.directory`.
    void apply(CheckedSettings draft);

private:
    OpenFolder(Context& context, CheckedSettings draft, bool running, std::function<void()> notify);
    EngineThread& startRunner(bool paused);

    Context& context_;
    const bool running_;
    const std::function<void()> notify_;
    std::vector<std::unique_ptr<Attachment>> attachments_;
    std::unique_ptr<Store> store_;

    mutable std::mutex draftMutex_;
    CheckedSettings draft_;

    std::mutex runnerMutex_;
    std::uint64_t backedUp_ = 0;
    std::unique_ptr<EngineThread> runner_;
    EngineThread* working_ = nullptr; ///< The runner, until it begins to stop.
};

} // namespace intray
