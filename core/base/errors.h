#pragma once

#include "base/result.h"

#include <array>
#include <fmt/format.h>

namespace intray {

enum class Cause : std::uint16_t {
    Verbatim, ///< See `Message::verbatim`.
    Relayed,  ///< See `Message::relayed`.
    Unknown,  ///< Stored under a name that this version does not have.
#define INTRAY_CAUSE(name, kind, wording) name,
#include "base/causes.inc"
#undef INTRAY_CAUSE
};

/// 2 if "%2" stands there; 0 if no placeholder does.
constexpr std::size_t placeholderAt(std::string_view wording, std::size_t at) {
    const bool found = wording[at] == '%' && at + 1 < wording.size() && wording[at + 1] > '0' && wording[at + 1] <= '9';
    return found ? static_cast<std::size_t>(wording[at + 1] - '0') : 0;
}

constexpr std::size_t placeholdersIn(std::string_view wording) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < wording.size(); ++at)
        count += placeholderAt(wording, at) != 0 ? 1 : 0;
    return count;
}

struct CauseFacts {
    std::string_view name;
    ErrorKind kind = ErrorKind::Failed;
    const char* wording = "";
    std::size_t arguments = 0;
};

inline constexpr auto causeTable = std::to_array<CauseFacts>({
    {"Verbatim"},
    {"Relayed"},
    {"Unknown"},
#define INTRAY_CAUSE(name, kind, wording) {#name, ErrorKind::kind, wording, placeholdersIn(wording)},
#include "base/causes.inc"
#undef INTRAY_CAUSE
});

constexpr const CauseFacts& factsOf(Cause cause) {
    return causeTable[static_cast<std::size_t>(cause)];
}

/// A cause that takes so many arguments. Any other does not compile.
template <std::size_t Arguments>
struct CauseTaking {
    consteval CauseTaking(Cause given) : cause(given) {
        if (factsOf(given).arguments != Arguments)
            throw "this cause takes another number of arguments";
    }
    Cause cause;
};

template <class T>
Message argumentOf(const T& value) {
    if constexpr (std::is_same_v<T, Message>)
        return value;
    else if constexpr (std::is_same_v<T, Error>)
        return value.message;
    else if constexpr (std::is_convertible_v<T, std::string_view>)
        return Message::verbatim(std::string(value));
    else
        return Message::verbatim(fmt::to_string(value));
}

/// An argument is a message, an error, or anything that fmt can print.
template <class... T>
Message messageOf(CauseTaking<sizeof...(T)> what, const T&... arguments) {
    return {what.cause, {argumentOf(arguments)...}};
}

/// An error of the cause's usual kind.
template <class... T>
Error errorOf(CauseTaking<sizeof...(T)> what, const T&... arguments) {
    return {factsOf(what.cause).kind, messageOf<T...>(what, arguments...)};
}

/// A failed system call, of the kind that fits its `errno`. The cause takes the path and the system's reason.
Error systemError(CauseTaking<2> what, std::string_view path, int number);
/// The same for a cause that takes two paths.
Error systemError(CauseTaking<3> what, std::string_view from, std::string_view to, int number);

} // namespace intray
