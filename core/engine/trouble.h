#pragma once

#include "base/result.h"
#include "engine/status.h"

namespace intray {

/// What keeps a folder or a job from going on, if anything.
struct Trouble {
    Problem problem = Problem::None;
    Message detail;

    explicit operator bool() const { return problem != Problem::None; }
    bool operator==(const Trouble&) const = default;
};

Trouble troubleOf(const Error& error);
State stateFor(Problem problem);

} // namespace intray
