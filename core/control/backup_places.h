#pragma once

#include "control/context.h"

namespace intray {

/// What a place may coincide with.
enum class Overlap : bool { Nothing, Backups };

/// `Invalid` unless a place is absolute, and lies neither in nor around any watched folder's tree or store, nor in its
/// backup. With `Overlap::Backups`, what a backup's directory holds is left to speak for itself.
Result<> checkApart(const Context& context, const Path& place, Overlap allowed);

} // namespace intray
