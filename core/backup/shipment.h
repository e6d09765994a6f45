#pragma once

#include "backup/tree_files.h"
#include "store/store.h"

namespace intray {

/// A copying of one store's commits, with the content that they name, to another whose journal they continue. Content
/// is durable before the commits that name it, so the copy is whole wherever it stops.
struct Shipment {
    const Store& from;
    Store& to;
    std::uint64_t until = 0; ///< The last commit.
    /// Where to look for what `from` does not keep; may be null.
    const TreeFiles* tree = nullptr;
    /// Asked of each file whose content is new to `to`. Unset takes all.
    std::function<bool(const Entry&)> wants;
    /// Told how many bytes the next stretch may need, it says how many may be written. Unset allows all.
    std::function<Result<std::uint64_t>(std::uint64_t)> allow;
    /// Files of earlier commits to try again.
    std::vector<Entry> again;
    std::size_t lanes = 1;
};

/// Counts go on from what they were.
struct Shipped {
    std::uint64_t files = 0;
    std::uint64_t bytes = 0;
    std::uint64_t missed = 0;  ///< Content that was nowhere to be found.
    std::uint64_t passed = 0;  ///< Content that was not wanted.
    std::vector<Entry> unread; ///< Files that are in the tree, and could not be read. One may come twice.
};

/// `NoSpace` with the number `ENOSPC` if it would write more than is allowed.
Result<> ship(const Shipment& shipment, Shipped& shipped, const Task& task);

} // namespace intray
