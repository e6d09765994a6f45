#pragma once

#include "base/linux/descriptor.h"
#include "process/child.h"

#include <optional>

namespace intray {

struct Pipe {
    Descriptor reading;
    Descriptor writing;
};

Result<Pipe> makePipe(const Launch& launch);

/// A child that has yet to be waited for. It leads a session, and so a process group.
struct Spawned {
    pid_t pid = 0;
    Descriptor output; ///< Not open when the streams are merged.
    Descriptor errors;
    /// Only we hold this pipe, and each end is set to send SIGKILL to the child's group when the other closes. So the
    /// kernel ends the group when we die, however we die, and no process has to outlive us to do it.
    Pipe lifeline;
};

Result<Spawned> spawn(const Launch& launch);

struct StartFailure {
    int number = 0;
    bool atExec = false; ///< Or else before it, which is no fault of the program's.
};

/// Why a child that has ended never became its program, if it did not.
std::optional<StartFailure> startFailure(const Spawned& child);

} // namespace intray
