#pragma once

#include "store/entry.h"

namespace intray {

/// A sign that something changed. Hints may be late, missing or wrong, so they only say where to look.
struct Hint {
    enum class Kind : std::uint8_t { Created, Written, Closed, MovedIn, Attributes, Gone, Overflow };

    Kind kind = Kind::Overflow;
    std::optional<Folder> folder; ///< Unset for the tree's own directory.
    Path path;                    ///< Relative to that.
    bool directory = false;
};

/// The seam for change events. Safe on any thread.
class Watcher {
public:
    virtual ~Watcher() = default;

    /// Asks for hints about the names in one directory, which lies at `relative` in `folder`. False if none will come.
    virtual bool watch(std::optional<Folder> folder, const Path& relative, const Path& directory) = 0;
    virtual void forgetAll() = 0;
};

} // namespace intray
