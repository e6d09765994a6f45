#pragma once

#include "settings/catalog.h"

namespace intray {

/// Fails if a mount does not answer under what a folder's engine uses: its store, its five folders, and the folder that
/// it forwards to.
Result<> checkTreeAndStore(const Catalog& catalog, const Settings& settings, Patience patience,
                           const std::stop_token& stop = {});
/// The same for its backup, if it has one.
Result<> checkBackup(const Catalog& catalog, const Settings& settings, Patience patience,
                     const std::stop_token& stop = {});

} // namespace intray
