#pragma once

#include "process/processor.h"
#include "tests/support/scratch.h"

namespace intray::test {

/// What the scripted processor makes of a source: a file or folder for each result. The extension ".bad" gives none,
/// and ".many" several.
std::vector<Files> scriptedResults(std::string_view name, const Files& source);

/// Stands for a command, on any file system. A source that ends in ".flaky" fails its first attempt. `onRun` is told of
/// each.
std::shared_ptr<Processor> scriptedProcessor(FileSystem& fs, std::function<void(const Files& source)> onRun = {});

/// A file (as "") or a folder, as `Drop::files` describes it. Not synced.
Result<> createItem(FileSystem& fs, const Path& path, const Files& files);
Result<Files> readItem(FileSystem& fs, const Path& path);

} // namespace intray::test
