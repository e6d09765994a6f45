#pragma once

#include "settings/document.h"
#include "settings/keys.h"

namespace intray {

/// What a file gives for a key, checked. A directory, and a program with a slash, are made absolute, with `home` for
/// "~".
Result<Value> valueOf(const Key& key, const Field& field, const Path& home);

} // namespace intray
