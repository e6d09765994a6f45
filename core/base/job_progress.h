#pragma once

#include "base/fields.h"

#include <cstdint>

namespace intray {

/// How far a running job is, as its step tells.
struct JobProgress {
    std::uint32_t percent = 0;
    std::uint32_t page = 0; ///< The one being worked on, from 1. Both are 0 if the step counts no pages.
    std::uint32_t pages = 0;

    INTRAY_FIELDS(percent, page, pages)
    bool operator==(const JobProgress&) const = default;
};

} // namespace intray
