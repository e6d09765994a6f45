#pragma once

#include "base/message.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace intray {

enum class ErrorKind : std::uint8_t {
    Failed,    ///< The operation could not be done.
    Invalid,   ///< A wrong call or setting.
    NotFound,  ///< No such file, folder, job or content.
    Exists,    ///< The name is taken.
    Denied,    ///< No permission.
    NoSpace,   ///< A disk, a quota or a limit is full.
    Busy,      ///< Another process holds it.
    Damaged,   ///< Stored bytes fail their checks.
    Cancelled, ///< The caller asked to stop.
    Stale,     ///< What was opened has been replaced, or has failed. Opening it again may help.
};

/// Made with base/errors.h.
struct Error {
    ErrorKind kind = ErrorKind::Failed; ///< What sort of failure it is, for callers that need not know its cause.
    Message message;
    int errorNumber = 0; ///< The `errno`, if the system refused something.

    /// The same error, for a caller to whom it is of another kind.
    Error as(ErrorKind other) const { return {other, message, errorNumber}; }
    bool is(Cause cause) const { return message.is(cause); }
    bool isFromSystem() const { return errorNumber != 0; }
    std::string english() const { return message.english(); }

    INTRAY_FIELDS(kind, message, errorNumber)
};

Error cancelled();

/// A value, or the error that stands in its place.
template <class T = void>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    bool is(ErrorKind kind) const { return !*this && error().kind == kind; }
    bool is(Cause cause) const { return !*this && error().is(cause); }
    const Error& error() const { return std::get<1>(state_); }

    T& operator*() & { return std::get<0>(state_); }
    const T& operator*() const& { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

private:
    std::variant<T, Error> state_;
};

template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }
    bool is(ErrorKind kind) const { return error_ && error_->kind == kind; }
    bool is(Cause cause) const { return error_ && error_->is(cause); }
    const Error& error() const { return *error_; }

private:
    std::optional<Error> error_;
};

} // namespace intray

#define INTRAY_PASTE_NOW(a, b) a##b
#define INTRAY_PASTE(a, b) INTRAY_PASTE_NOW(a, b)

/// Returns the error of a failed `Result`.
#define INTRAY_TRY(...)                                                                                                \
    do {                                                                                                               \
        if (auto intrayTried = (__VA_ARGS__); !intrayTried)                                                            \
            return intrayTried.error();                                                                                \
    } while (false)

#define INTRAY_LET_AS(held, target, ...)                                                                               \
    auto held = (__VA_ARGS__);                                                                                         \
    if (!held)                                                                                                         \
        return held.error();                                                                                           \
    target = *std::move(held)

/// `INTRAY_LET(const auto size, measure())` takes the value of a `Result`, or returns its error.
#define INTRAY_LET(target, ...) INTRAY_LET_AS(INTRAY_PASTE(intrayHeld, __COUNTER__), target, __VA_ARGS__)
