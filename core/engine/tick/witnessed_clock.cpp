#include "engine/tick/witnessed_clock.h"

#include <algorithm>

namespace intray {
namespace {

constexpr Millis longestGap = 7 * oneDay;

Millis witnessedAtStart(const JournalEnd& last, Millis date) {
    if (last.sequence == 0)
        return std::max<Millis>(date, 1);
    // A clock that was behind and is right again has not seen the time in between pass twice.
    const Millis from = date >= last.times.fellFrom ? std::max(last.time, last.times.fellFrom) : last.time;
    const Millis before = last.times.witnessed != 0 ? last.times.witnessed : std::min(last.time, date);
    return std::max<Millis>(before + std::clamp<Millis>(date - from, 0, longestGap), 1);
}

} // namespace

WitnessedClock::WitnessedClock(const Clock& clock, const JournalEnd& last)
    : clock_(clock), started_(clock.uptime()), atStart_(witnessedAtStart(last, clock.now())) {}

Millis fellFrom(const JournalEnd& last, Millis date) {
    return date < last.time - smallSetBack ? last.time : last.times.fellFrom;
}

} // namespace intray
