#pragma once

#include "backup/restore_plan.h"
#include "backup/supply.h"

#include <unordered_map>

namespace intray {

/// Answers a plan's questions from the disk and a supply. It looks at nothing below a directory that is missing.
class TargetFacts final : public RestoreFacts {
public:
    TargetFacts(FileSystem& fs, const Supply& supply, Path tree, const Task& task)
        : fs_(fs), supply_(supply), tree_(std::move(tree)), task_(task) {}

    std::optional<FileKind> kindAt(Folder folder, const Path& path) override;
    bool holds(Folder folder, const Path& path, const FileState& file) override;
    bool isKept(const Entry& entry) override { return !task_.stopped() && supply_.has(entry); }
    std::string whyOutOfReach() override { return supply_.whyOutOfReach(); }

private:
    bool isDirectory(Folder folder, std::string_view path);
    std::optional<Stat> statOf(Folder folder, const Path& path);

    FileSystem& fs_;
    const Supply& supply_;
    const Path tree_;
    const Task& task_;
    PerFolder<std::unordered_map<Path, bool>> directories_;
    std::pair<Path, std::optional<Stat>> last_; ///< A plan asks about one path several times running.
};

} // namespace intray
