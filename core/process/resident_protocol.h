#pragma once

#include "process/workspace.h"

/// The lines that a resident step reads and writes, as docs/recipes.md describes them.
namespace intray {

/// With its line end.
std::string jobLine(const Attempt& attempt, const Workspace& workspace, const Settings& settings);

/// What one line of its standard output says. With neither of these, it is merely something that it printed.
struct ResidentLine {
    std::optional<JobProgress> progress;
    std::optional<Result<>> answer;

    static ResidentLine parse(std::string_view line);
};

} // namespace intray
