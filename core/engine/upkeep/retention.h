#pragma once

#include "store/store.h"

namespace intray {

/// The content that must outlast the usage limit besides that of live jobs: what open losses took and, if a backup
/// is set and has reached commit `backedUp`, what neither it nor the tree has. Any thread.
Result<Contents::Keep> pinnedContent(const Store& store, std::optional<std::uint64_t> backedUp);

/// Drops logs that hold mostly content whose files left the tree over `age` before the witnessed time `now`. Nothing
/// may commit meanwhile.
Result<> dropExpiredContent(const Store& store, Millis age, Millis now, Millis date,
                            std::optional<std::uint64_t> backedUp);

/// Drops the logs that are known to be damaged, and returns the files in the tree that must be stored again for it.
Result<std::vector<Entry>> mendContent(const Store& store);

} // namespace intray
