#pragma once

#include "base/result.h"

#include <fmt/format.h>

namespace intray::cli {

/// An error that the command line itself finds. It is printed next and never translated, so it is worded at once.
template <class... Arguments>
Error complaint(ErrorKind kind, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return {kind, Message::verbatim(fmt::format(format, std::forward<Arguments>(arguments)...))};
}

} // namespace intray::cli
