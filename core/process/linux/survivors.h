#pragma once

#include <sys/types.h>

namespace intray {

/// Whether it is certain that nothing lives on of a child that led a session of its own, and ended a moment after it
/// began: not even a daemon that has left the session. It is quick, and says no when in doubt.
bool leftNoProcess(pid_t child);

} // namespace intray
