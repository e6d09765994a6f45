#pragma once

#include "base/file_system.h"

namespace intray {

// What can be done with a store's directory without opening the store.

/// Makes an empty store in a directory, private to its owner, and any missing parents. `Exists` if it holds one.
Result<> createStore(FileSystem& fs, const Path& directory, const std::string& id);
/// The id of the store or backup in a directory: `NotFound` if there is none, `Invalid` for a newer format.
Result<std::string> identifyStore(FileSystem& fs, const Path& directory);
/// Whether a directory's journal has not even a header: so it is before its first opening, or after damage.
bool hasBlankJournal(FileSystem& fs, const Path& directory);
/// Moves all that a directory holds of a store into a new directory inside it, durably, but for the `spared` names.
Result<> setStoreAside(FileSystem& fs, const Path& directory, const std::vector<std::string_view>& spared = {});

/// The format that the store's identity file names, or `Damaged` if the store was identified only by its logs.
Result<std::uint32_t> formatOfStore(FileSystem& fs, const Path& directory, const std::string& id);
/// With this version's format, durably.
Result<> writeIdentity(FileSystem& fs, const Path& directory, const std::string& id);

} // namespace intray
