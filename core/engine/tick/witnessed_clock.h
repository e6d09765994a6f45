#pragma once

#include "store/commit.h"

namespace intray {

/// A clock that is set back by less than this is taken to stand still meanwhile.
inline constexpr Millis smallSetBack = 10 * oneSecond;

/// Measures age for all that deletes by it. It counts the time for which an engine ran in full, whatever the date does
/// meanwhile. Of the gap since the last commit it counts what the dates say, but a week at most.
class WitnessedClock {
public:
    WitnessedClock(const Clock& clock, const JournalEnd& last);

    Millis now() const { return atStart_ + clock_.uptime() - started_; }

private:
    const Clock& clock_;
    const Millis started_;
    const Millis atStart_;
};

/// `EngineTimes::fellFrom` for the commit that follows `last`.
Millis fellFrom(const JournalEnd& last, Millis date);

} // namespace intray
