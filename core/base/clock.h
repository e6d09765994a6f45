#pragma once

#include <cstdint>

namespace intray {

/// Milliseconds: since 1970 (UTC) for a moment, or a plain length of time.
using Millis = std::int64_t;

inline constexpr std::int64_t nanosPerMilli = 1'000'000;
inline constexpr Millis oneSecond = 1000;
inline constexpr Millis oneMinute = 60 * oneSecond;
inline constexpr Millis oneHour = 60 * oneMinute;
inline constexpr Millis oneDay = 24 * oneHour;

/// The seam for time. Safe on any thread.
class Clock {
public:
    virtual ~Clock() = default;
    /// The date and time, which may jump.
    virtual Millis now() const = 0;
    /// A count that never goes back, for waits.
    virtual Millis steady() const = 0;
    /// Like `steady`, but it also counts while the machine sleeps.
    virtual Millis uptime() const { return steady(); }
};

class SystemClock final : public Clock {
public:
    Millis now() const override;
    Millis steady() const override;
    Millis uptime() const override;
};

/// For waits on real processes and threads, which no other clock could hurry.
inline Millis steadyNow() {
    return SystemClock().steady();
}

} // namespace intray
