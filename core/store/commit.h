#pragma once

#include "store/job.h"

namespace intray {

/// Of listed entries.
struct Tally {
    std::uint64_t count = 0;
    std::uint64_t bytes = 0;

    INTRAY_FIELDS(count, bytes)
    bool operator==(const Tally&) const = default;
};

struct Activity {
    std::uint64_t arrived = 0;
    std::uint64_t claimed = 0;
    std::uint64_t done = 0;
    std::uint64_t failed = 0;
    std::uint64_t requeued = 0;
    std::uint64_t added = 0;   ///< Put in a resting folder, or changed there, by someone else.
    std::uint64_t removed = 0; ///< Taken by someone else, or purged.
    std::uint64_t workMs = 0;  ///< The time that the done and failed jobs ran.

    INTRAY_FIELDS(arrived, claimed, done, failed, requeued, added, removed, workMs)
    bool operator==(const Activity&) const = default;
};
Activity operator+(const Activity& a, const Activity& b);
Activity operator-(const Activity& a, const Activity& b);

struct TickSummary {
    Tick tick = 0;
    Millis time = 0; ///< As the clock had it.
    PerFolder<Tally> folders{};
    Activity activity; ///< At this tick.
    Activity total;    ///< Up to and including it.
    JobId lastJob = 0;
    Millis witnessed = 0; ///< See `witnessedOf`.
    Tick clockSince =
        0; ///< The last tick at which the clock had been set back, or 0. From there on, `time` only grows.

    INTRAY_FIELDS(tick, time, folders, activity, total, lastJob, witnessed, clockSince)
    bool operator==(const TickSummary&) const = default;
};

enum class MarkKind : std::uint8_t { Recovery, Loss, Restore, Backup, Last = Backup };

/// Something that the timeline flags.
struct Mark {
    MarkKind kind = MarkKind::Recovery;
    Tick tick = 0;
    Millis time = 0;

    INTRAY_FIELDS(kind, tick, time)
    bool operator==(const Mark&) const = default;
};

enum class LossState : std::uint8_t { Open, Restored, Dismissed, Expired, Last = Expired };

/// A wipe. It took the entries of each folder that died `Fate::Taken` from that folder's `since` up to `tick`.
struct Loss {
    Tick tick = 0; ///< Where it is marked, which also identifies it.
    Millis time = 0;
    PerFolder<Tick> since{}; ///< 0 for a folder that has no part in it.
    std::uint64_t count = 0; ///< Of listed entries.
    LossState state = LossState::Open;
    Millis witnessed = 0; ///< See `witnessedOf`.

    INTRAY_FIELDS(tick, time, since, count, state, witnessed)
    bool operator==(const Loss&) const = default;
};

/// What an engine hands on to the next, with each commit.
struct EngineTimes {
    Millis witnessed = 0; ///< See `witnessedOf`.
    Millis fellFrom = 0;  ///< What the clock said before it was last set back.
    /// Whatever was changed in `output`, `failure` or `preserve` before this time is in history.
    Millis surveyed = 0;

    INTRAY_FIELDS(witnessed, fellFrom, surveyed)
    bool operator==(const EngineTimes&) const = default;
};

/// The permissions, owners and attributes of a tree's directories.
struct Roots {
    FileState tree;
    PerFolder<FileState> folders;
    bool sheltered = false; ///< See `isSheltered`.

    INTRAY_FIELDS(tree, folders, sheltered)
    bool operator==(const Roots&) const = default;
};

struct Removal {
    EntryId id;
    Fate fate = Fate::Moved;
    Path path; ///< Only in a resting folder.

    INTRAY_FIELDS(id, fate, path)
    bool operator==(const Removal&) const = default;
};

/// One record of the journal. Only a tick adds and removes entries; all else may change without one.
struct Commit {
    std::uint64_t sequence = 0; ///< From 1, with no gaps.
    std::uint64_t previous = 0; ///< The `JournalEnd::checksum` before it, so equal commits have equal pasts.
    Millis time = 0;
    std::optional<TickSummary> tick;
    std::vector<Entry> added;
    std::vector<Removal> removed;
    std::vector<Job> jobs; ///< Each whole, as it now is.
    std::vector<Loss> losses;
    std::vector<Mark> marks;
    EngineTimes times;          ///< Left at zero, they stay as they were.
    std::vector<Entry> loose;   ///< Loose files that are new or changed; with a `fate`, no longer loose.
    std::optional<Roots> roots; ///< If they have changed.
    /// The record as the journal holds it, so that a backup copies it unchanged whichever version wrote it.
    std::string encoded;

    bool isBare() const { return !tick && jobs.empty() && losses.empty() && marks.empty() && loose.empty() && !roots; }

    INTRAY_FIELDS(sequence, previous, time, tick, added, removed, jobs, losses, marks, times, loose, roots)
    bool operator==(const Commit&) const = default;
};

/// Identifies a journal up to one of its commits.
struct JournalEnd {
    std::uint64_t sequence = 0;
    std::uint64_t checksum = 0; ///< Of that commit, encoded.
    Tick tick = 0;              ///< The last tick by then.
    Millis time = 0;
    EngineTimes times;
    bool bare = false; ///< That commit holds nothing but its times.

    INTRAY_FIELDS(sequence, checksum, tick, time, times, bare)
    bool operator==(const JournalEnd&) const = default;
};

/// When a tick, a loss or a commit was made, in *witnessed time*: a clock that never goes back, and that no wrong date
/// can move far (see engine/witnessed_clock.h). Every age is measured in it. A record that has none has its date.
Millis witnessedOf(const auto& record) {
    return record.witnessed != 0 ? record.witnessed : record.time;
}
inline Millis witnessedOf(const JournalEnd& end) {
    return end.times.witnessed != 0 ? end.times.witnessed : end.time;
}

} // namespace intray
