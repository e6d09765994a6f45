#pragma once

#include "store/entry.h"

namespace intray {

/// Whether a file has the owner and the attributes that history has for it. What history does not know is no change.
bool keepsAccess(const FileState& recorded, const FileState& now);

/// Whether a directory above a path keeps other users from it, whatever its own permissions are.
bool isSheltered(FileSystem& fs, const Path& path);

/// Gives something that we made the permissions, owner, access lists and attributes of a recorded file, as far as this
/// user and this disk allow, and without letting in anyone new where they do not. Set-user and set-group bits do not
/// come back on files.
void applyAccess(FileSystem& fs, const Path& path, const FileState& file);

} // namespace intray
