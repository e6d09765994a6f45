#pragma once

#include "process/processor.h"

namespace intray {

/// The outcome of an attempt that an error ended.
inline Outcome outcomeOf(const Error& error) {
    return {.verdict = error.kind == ErrorKind::Cancelled ? Outcome::Verdict::Interrupted : Outcome::Verdict::Failed,
            .error = error};
}

inline Outcome blocked(const Error& error) {
    return {.verdict = Outcome::Verdict::Blocked, .error = error};
}

/// The permissions of a new file that holds what its source holds: nobody can read it who could not read that.
inline std::uint32_t modeForResult(const Stat& source) {
    return source.mode & 0666;
}

} // namespace intray
