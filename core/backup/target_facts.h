#pragma once

#include "backup/content_source.h"
#include "backup/restore_plan.h"

#include <unordered_map>

namespace intray {

/// Answers a plan's questions from the disk and a content source. It looks at nothing below a directory that is
/// missing.
class TargetFacts final : public RestoreFacts {
public:
    TargetFacts(FileSystem& fs, const ContentSource& content, Path tree, const Task& task)
        : fs_(fs), content_(content), tree_(std::move(tree)), task_(task) {}

    std::optional<FileKind> kindAt(Folder folder, const Path& path) override;
    bool holds(Folder folder, const Path& path, const FileState& file) override;
    bool isKept(const Entry& entry) override { return !task_.stopped() && content_.has(entry); }
    Message whyOutOfReach() override { return content_.whyOutOfReach(); }

private:
    bool isDirectory(Folder folder, std::string_view path);
    std::optional<Stat> statOf(Folder folder, const Path& path);

    FileSystem& fs_;
    const ContentSource& content_;
    const Path tree_;
    const Task& task_;
    PerFolder<std::unordered_map<Path, bool>> directories_;
    std::pair<Path, std::optional<Stat>> last_; ///< A plan asks about one path several times running.
};

} // namespace intray
