#pragma once

#include "backup/tree_files.h"

#include <mutex>

namespace intray {

/// Where a restore gets bytes: from one store or backup, and from others when that lacks them or has them damaged. Safe
/// on any thread.
class ContentSource {
public:
    /// Gives a second store's content, or null if there is none. It is called at most once, and only if needed.
    using Second = std::function<Result<const Contents*>()>;

    /// `tree`, which may be null, is the last resort. It and the stores must outlive this.
    explicit ContentSource(const Contents& first, Second second = {}, const TreeFiles* tree = nullptr)
        : first_(first), findSecond_(std::move(second)), tree_(tree) {}

    bool has(const Entry& entry) const;
    /// Why the second store cannot be read; empty if it can, or there is none.
    Message whyOutOfReach() const;
    /// As `writeContent`. An error that is not from the system is about the content.
    Result<> write(FileSystem& fs, const Entry& entry, const Path& path, const std::stop_token& stop) const;

private:
    const Contents* second() const;
    bool secondHas(const FileState& file) const;

    const Contents& first_;
    Second findSecond_;
    const TreeFiles* tree_;
    mutable std::once_flag asked_;
    mutable Result<const Contents*> second_ = nullptr;
};

} // namespace intray
