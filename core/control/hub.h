#pragma once

#include "control/context.h"

namespace intray {

class ChangeFeed;
class Router;
class Supervisor;

struct RunOptions {
    /// Empty for all, those that are added later too.
    std::vector<std::string> names;
    /// The folders start paused, for this run only.
    bool paused = false;
    /// A folder that another process runs, or whose settings are wrong, is no error. The window runs so.
    bool standby = false;
};

/// The service of one process. It answers requests for every folder in `places`, and runs folders when asked to.
class Hub final : public Service {
public:
    /// `fs` and `clock` must outlive it. It touches no disk and starts no thread until it is used.
    Hub(FileSystem& fs, const Clock& clock, Places places);
    /// Stops its engines promptly. No call may be under way.
    ~Hub() override;

    /// Starts running folders, and returns without waiting for their stores to open. Edited, new and removed settings
    /// apply from then on, and a folder that another process runs is taken over when that lets go. Without `standby`,
    /// `Busy` says that another process runs a named folder, or every folder. Call it once.
    Result<> run(const RunOptions& options);

    /// Stops its engines, as destruction does. An error names one that cannot stop, since a mount does not answer.
    /// Destruction would wait for that, so end the process instead: the next start recovers as after a crash.
    Result<> stop();

    /// Waits until all the folders that it runs are idle together, and their backups have caught up. Returns what is
    /// wrong with each that is blocked, offline or throttled for good, or whose backup is out of reach.
    Result<std::vector<Error>> awaitIdle(const Task& task = {});

protected:
    Result<std::string> exchange(std::string_view verb, std::string_view folder, const std::string& request,
                                 const Task& task) override;

private:
    /// Asks the process that runs the folder, or else this one. While its store is in use by one that has no socket, it
    /// waits.
    Result<std::string> askFolder(std::string_view verb, const std::string& name, const std::string& request,
                                  const Task& task);

    const std::unique_ptr<Machine> machine_;
    Context context_;
    const std::unique_ptr<Router> router_;
    const std::unique_ptr<ChangeFeed> feed_;
    const std::unique_ptr<Supervisor> supervisor_;
};

} // namespace intray
