#pragma once

#include "base/errors.h"

namespace intray {

/// Puts "FILE:LINE: " before an error's message. An empty file and line 0 are left out.
inline Error located(Error error, std::string_view file, std::size_t line = 0) {
    if (!file.empty())
        error.message =
            messageOf(Cause::About, line == 0 ? std::string(file) : fmt::format("{}:{}", file, line), error);
    return error;
}

} // namespace intray
