#pragma once

#include "control/service.h"
#include "store/history.h"

namespace intray {

struct Column {
    TickSummary summary;
    /// The first listed entries of each folder, those born at this tick first. `summary.folders` has the full counts.
    PerFolder<std::vector<Entry>> cells;
    std::vector<Mark> marks;
    INTRAY_FIELDS(summary, cells, marks)
};

/// The ticks from `first` to `last` that exist.
struct GetColumns {
    static constexpr std::string_view verb = "columns";
    using Reply = std::vector<Column>;
    std::string folder;
    Tick first = 1;
    Tick last = 1;
    std::uint32_t entriesPerCell = 8;
    INTRAY_FIELDS(folder, first, last, entriesPerCell)
};

/// A stretch of one cell, in the order of `Column::cells`.
struct GetEntries {
    static constexpr std::string_view verb = "entries";
    using Reply = std::vector<Entry>;
    std::string folder;
    Folder row = Folder::Input;
    Tick tick = 0;
    std::uint64_t offset = 0;
    std::uint64_t limit = 200;
    INTRAY_FIELDS(folder, row, tick, offset, limit)
};

/// A run of ticks, summed. It is empty when `last` is below `first`.
struct Period {
    Tick first = 0;
    Tick last = 0;
    Millis start = 0;
    Millis end = 0;
    Activity activity;
    INTRAY_FIELDS(first, last, start, end, activity)
};

struct Overview {
    std::vector<Period> periods;
    std::vector<Mark> marks; ///< A few for each period at most.
    INTRAY_FIELDS(periods, marks)
};

/// With `from` and `to` both 0, all of history in up to `periods` runs of equally many ticks. Otherwise that time in
/// exactly `periods` equal lengths.
struct GetOverview {
    static constexpr std::string_view verb = "overview";
    using Reply = Overview;
    std::string folder;
    std::uint32_t periods = 200;
    Millis from = 0;
    Millis to = 0;
    INTRAY_FIELDS(folder, periods, from, to)
};

/// The last tick at or before a moment, or 0.
struct FindTick {
    static constexpr std::string_view verb = "find-tick";
    using Reply = Tick;
    std::string folder;
    Millis time = 0;
    INTRAY_FIELDS(folder, time)
};

/// What is known to be unsound in a folder's logs, so that its history may have gaps. It reads no log.
struct GetDamage {
    static constexpr std::string_view verb = "damage";
    using Reply = std::vector<std::string>;
    std::string folder;
    INTRAY_FIELDS(folder)
};

} // namespace intray
