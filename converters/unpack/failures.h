#pragma once

#include "converters/common/refusal.h"

struct archive;

namespace intray::converter {

Refusal notAnArchive();
Refusal cutShort();
Refusal damaged();
Refusal damagedOrUnusual();
Refusal locked();
Refusal onePartOfSeveral();
Refusal holdsNoFiles();

/// What the last error of a libarchive reader means to the user.
Refusal failureOf(archive* reader);

} // namespace intray::converter
