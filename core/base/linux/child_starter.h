#pragma once

#include "base/result.h"

#include <functional>
#include <span>

namespace intray {

// A child inherits every descriptor of the thread that starts it, and has to close them. On a network or FUSE file
// system a close waits for the server, so one file that is open on a silent mount would hang every new child. Threads
// with a table of descriptors of their own avoid that.

/// Has `startChild` use such threads from now on. Call it before opening a file on a mount that might hang. It does
/// nothing the second time, and is safe on any thread.
Result<> startChildrenApart();

/// Runs `start`, which may start a child, and waits for it. `start` may use no descriptors but those it is given, which
/// stand for `descriptors` in their order: five at most.
Result<> startChild(std::span<const int> descriptors, const std::function<void(std::span<const int>)>& start);

} // namespace intray
