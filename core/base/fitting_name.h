#pragma once

#include "base/file_system.h"

namespace intray {

// Some disks refuse names that others take: FAT, exFAT and Windows shares refuse some characters, and ecryptfs all
// that is longer than 143 bytes.

/// `fittedName` takes the steps from 0 up to this one.
inline constexpr int lastFitting = 3;

/// At step 0 the name itself. Step 1 puts "_" for what Windows refuses, step 2 also shortens it, and step 3 leaves a
/// short name of plain letters. The last two leave room for a twin's number and a note's suffix.
Path fittedName(std::string_view name, int step);

/// Whether an error is the disk's trouble or the machine's, and says nothing about the file in hand or its name.
bool isMachinesFault(const Error& error);

/// Whether an `errno` says that a disk does not take such a name, link or size, and never will.
bool isRefusal(int number);

/// Whether the disk of `scratch`, a directory of our own, takes a name. Only an unusual name is tried there.
bool takesName(FileSystem& fs, const Path& scratch, std::string_view name);
/// The first fitting of a name that the disk takes.
Path nameThatFits(FileSystem& fs, const Path& scratch, std::string_view name);

} // namespace intray
