#pragma once

#include "process/child.h"
#include "process/processor.h"
#include "process/spare_workspaces.h"

#include <map>
#include <mutex>

namespace intray {

/// Runs the `command` of a folder's settings for each source.
class CommandProcessor final : public Processor {
public:
    CommandProcessor(FileSystem& fs, Settings settings);

    Result<> check() const override;
    void start(Attempt attempt, Executor& executor, OnOutcome ended) override;
    bool isExternal() const override { return true; }

private:
    struct Run;

    /// Where `check` last found the program.
    Result<Path> program() const;
    Launch launchFor(Run& run, Path program) const;
    Outcome conclude(Run& run, const Result<ChildEnding>& ending);
    Outcome judge(const ChildEnding& ending) const;
    /// Whether a command failed because it could not start another process, which is no fault of its source.
    bool lackedProcesses(const Path& source, const Outcome& outcome);
    Result<std::vector<Product>> results(Run& run) const;

    FileSystem& fs_;
    const Settings settings_;
    const bool mayPrintResult_;
    SpareWorkspaces spares_;
    mutable std::mutex mutex_;
    mutable Path program_;
    std::map<Path, int> timesBelieved_;
};

} // namespace intray
