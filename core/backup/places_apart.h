#pragma once

#include "settings/catalog.h"

namespace intray {

/// What a place may coincide with.
enum class Overlap : bool { Nothing, Backups };

/// `Invalid` unless a place is absolute, and lies neither in nor around any watched folder's tree or store, nor in its
/// backup. With `Overlap::Backups`, it may be a backup's directory, which the caller must then look into.
Result<> checkApart(const Catalog& catalog, const Path& place, Overlap allowed);

/// The same for a restored copy, which may not lie in any other tree, store or backup either.
Result<> checkPlaceForCopy(const Catalog& catalog, const Path& place);

} // namespace intray
