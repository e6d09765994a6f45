#pragma once

#include "control/context.h"

namespace intray {

/// Makes sure that a folder's store is there to be opened. A folder whose settings were written by hand gets its tree
/// and store now, and after an edit of `store.directory` the store is moved there. One that had a store and has lost it
/// is `NotFound`. The caller holds the store's lock.
Result<> findStore(const Context& context, const Settings& settings);
/// Whether `findStore` would make tree and store anew.
bool isYetToBeMade(const Context& context, const Settings& settings);
/// Remembers that the folder's store is at `store.directory`. A disk too full for that stops nothing.
void noteSetUp(const Context& context, const Settings& settings);

/// The directory that a new folder should use in place of its default one, or empty: that of the store that its tree
/// names, or a free one when the default holds the history of another tree.
Result<Path> betterStoreDirectory(const Context& context, const Settings& settings);
/// Creates or adopts a new folder's tree and store. A tree that names a store which is gone is left as it is.
Result<> setUpFolder(const Context& context, const Settings& settings);
/// Gives the tree a new, empty store, unless it has its store. The caller holds the store's lock.
Result<> startNewHistory(const Context& context, const Settings& settings);

/// Prepares a closed folder for another `path` or `store.directory`, and then calls `save`.
Result<> relocate(const Context& context, const Settings& from, const Settings& to,
                  const std::function<Result<>()>& save);

} // namespace intray
