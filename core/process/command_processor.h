#pragma once

#include "process/child.h"
#include "process/printed.h"
#include "process/workspace.h"

#include <map>
#include <mutex>

namespace intray {

/// Runs the `command` of a folder's settings for each source.
class CommandProcessor final : public Processor {
public:
    CommandProcessor(FileSystem& fs, Settings settings);

    Result<> check() const override;
    Outcome run(const Attempt& attempt) override;
    bool isExternal() const override { return true; }

private:
    /// Where `check` last found the program.
    Result<Path> program() const;
    Launch launchFor(const Attempt& attempt, const Workspace& workspace, Path program) const;
    Outcome judge(const ChildEnding& ending) const;
    /// Whether a command failed because it could not start another process, which is no fault of its source.
    bool lackedProcesses(const Path& source, const Outcome& outcome);
    Result<std::vector<Product>> results(const Attempt& attempt, Workspace& workspace, PrintedResult& printed);

    FileSystem& fs_;
    const Settings settings_;
    const bool mayPrintResult_;
    SpareWorkspaces spares_;
    mutable std::mutex mutex_;
    mutable Path program_;
    std::map<Path, int> timesBelieved_;
};

} // namespace intray
