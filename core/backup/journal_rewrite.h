#pragma once

#include "store/store.h"

namespace intray {

/// Writes the journal of a store's backup anew, up to the commit `until`: from what is sound in its logs and spares,
/// and what they lack from the store. The backup must be locked, and not written until it has been opened again.
Result<> rewriteJournal(FileSystem& fs, const Path& backup, const Store& store, std::uint64_t until);

} // namespace intray
