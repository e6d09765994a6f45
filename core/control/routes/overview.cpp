#include "control/routes/overview.h"

#include "base/errors.h"

#include <set>

namespace intray {
namespace {

constexpr std::uint32_t mostPeriods = 10'000;
constexpr std::size_t marksReadPerPeriod = 64;

/// Adds the period that follows `before` and ends with `last`, and one mark of each kind in it.
Result<TickSummary> addPeriod(const History& history, const TickSummary& before, Tick last, Overview& overview) {
    Period& period = overview.periods.emplace_back(Period{.first = before.tick + 1, .last = last});
    if (last <= before.tick)
        return before;
    INTRAY_LET(const TickSummary first, history.summary(period.first));
    INTRAY_LET(const TickSummary end, last == first.tick ? first : history.summary(last));
    period.start = first.time;
    period.end = end.time;
    period.activity = end.total - before.total;

    INTRAY_LET(const auto marks, history.marks(period.first, last, marksReadPerPeriod));
    std::set<MarkKind> seen;
    for (const Mark& mark : marks)
        if (seen.insert(mark.kind).second)
            overview.marks.push_back(mark);
    return end;
}

Result<Overview> byTicks(const History& history, std::uint32_t periods) {
    INTRAY_LET(const TickSummary latest, history.latest());
    const Tick length = (latest.tick + periods - 1) / periods;
    Overview overview;
    for (TickSummary before; before.tick < latest.tick;) {
        INTRAY_LET(before, addPeriod(history, before, std::min(before.tick + length, latest.tick), overview));
    }
    return overview;
}

Result<Overview> byTime(const History& history, std::uint32_t periods, Millis from, Millis to) {
    if (from < 0 || to <= from)
        return errorOf(Cause::OverviewBackwards);
    const Millis span = to - from;
    const auto boundary = [&](Millis n) { return from + span / periods * n + span % periods * n / periods; };
    INTRAY_LET(const Tick earlier, history.tickAt(from - 1));
    INTRAY_LET(TickSummary before, history.summary(earlier));
    Overview overview;
    for (std::uint32_t n = 1; n <= periods; ++n) {
        INTRAY_LET(const Tick last, history.tickAt(n == periods ? to : boundary(n) - 1));
        INTRAY_LET(before, addPeriod(history, before, last, overview));
        overview.periods.back().start = boundary(n - 1);
        overview.periods.back().end = boundary(n);
    }
    return overview;
}

} // namespace

Result<Overview> overviewOf(const History& history, const GetOverview& request) {
    const std::uint32_t periods = std::clamp(request.periods, 1U, mostPeriods);
    if (request.from == 0 && request.to == 0)
        return byTicks(history, periods);
    return byTime(history, periods, request.from, request.to);
}

} // namespace intray
