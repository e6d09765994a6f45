#pragma once

#include "process/external_program.h"
#include "process/spare_workspaces.h"

#include <map>
#include <mutex>

namespace intray {

/// Runs the `command` of a folder's settings for each source.
class CommandProcessor final : public Processor {
public:
    CommandProcessor(FileSystem& fs, Settings settings);

    Result<> check() const override { return program_.check(); }
    void start(Attempt attempt, Executor& executor, OnOutcome ended) override;
    bool isExternal() const override { return true; }

private:
    struct Run;

    /// Gives a launch the paths of this run, and its listeners.
    void complete(Launch& launch, Run& run) const;
    Outcome conclude(Run& run, const Result<ChildEnding>& ending);
    /// Whether a command failed because it could not start another process, which is no fault of its source.
    bool lackedProcesses(const Path& source, const Outcome& outcome);
    Result<std::vector<Product>> results(Run& run) const;

    FileSystem& fs_;
    ExternalProgram program_;
    const bool mayPrintResult_;
    SpareWorkspaces spares_;
    std::mutex mutex_;
    std::map<Path, int> timesBelieved_;
};

} // namespace intray
