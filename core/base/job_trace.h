#pragma once

#include "base/clock.h"
#include "base/fields.h"

#include <string>
#include <vector>

namespace intray {

/// What did a job's work, as far as its processor tells.
struct JobTrace {
    struct Step {
        std::string name;
        Millis took = 0;

        INTRAY_FIELDS(name, took)
        bool operator==(const Step&) const = default;
    };

    std::vector<std::string> rules; ///< Those that took it, in order.
    std::vector<Step> steps;
    std::string worker; ///< Empty for this machine.

    INTRAY_FIELDS(rules, steps, worker)
    bool operator==(const JobTrace&) const = default;
};

} // namespace intray
