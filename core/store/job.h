#pragma once

#include "base/clock.h"
#include "base/job_trace.h"
#include "base/message.h"
#include "store/entry.h"

#include <vector>

namespace intray {

enum class Phase : std::uint8_t {
    Waiting,
    Staged,
    Started,
    Running,
    Returned,
    Done,
    Failed,
    Withdrawn, ///< Its source left `input` before it was processed. Listed only when asked for.
    Last = Withdrawn,
};

constexpr bool hasEnded(Phase phase) {
    return phase >= Phase::Done;
}
constexpr std::string_view phaseName(Phase phase) {
    constexpr std::array<std::string_view, 8> names{"waiting",  "staged", "started", "running",
                                                    "returned", "done",   "failed",  "withdrawn"};
    return names[static_cast<std::size_t>(phase)];
}

/// How a job's work came out. It is known from `Phase::Returned` on, before the job has ended.
enum class JobOutcome : std::uint8_t { None, Done, Failed, Last = Failed };

constexpr Phase lastPhaseOf(JobOutcome outcome) {
    return outcome == JobOutcome::Failed ? Phase::Failed : Phase::Done;
}

/// A result or a failure note.
struct Delivery {
    Path path; ///< Relative to `entry.folder`, or to the next folder's `input` when forwarded.
    EntryId entry;
    Path hidden; ///< Until the job has ended: the absolute path where it waits to be renamed into place.
    std::optional<EntryId> replaces; ///< The namesake that it overwrites.

    INTRAY_FIELDS(path, entry, hidden, replaces)
    bool operator==(const Delivery&) const = default;
};

struct Job {
    JobId id = 0;
    Path name; ///< Relative to `input`, as it was dropped.
    Phase phase = Phase::Waiting;
    std::int64_t rank = 0; ///< Waiting jobs are claimed from the lowest.
    std::uint64_t size = 0;
    std::uint32_t attempts = 0;
    /// When it reached each phase; 0 if it has not.
    Millis notedAt = 0, claimedAt = 0, startedAt = 0, returnedAt = 0, endedAt = 0;
    /// Every stay of the source, in order: its path through the grid.
    std::vector<EntryId> trail;
    std::vector<Delivery> results;
    std::optional<Delivery> note;
    /// Where the source goes once the job has returned; unset if a setting discards it. It has a `hidden` copy only
    /// when that folder lies on another file system than `stage`.
    std::optional<Delivery> source;
    Path forwardedTo;  ///< The absolute directory that takes the results in place of `output`, or empty.
    std::string error; ///< `cause` in English, as it was worded then.
    std::optional<int> exitStatus;
    std::string printed;
    bool sourceGrew = false;           ///< The results came from a source that was not yet whole.
    std::uint32_t earlierAttempts = 0; ///< Those before the last retry by hand, which `retries` does not count.
    Millis retryAt = 0;                ///< When the next attempt is due, if one is.
    JobOutcome outcome = JobOutcome::None;
    Message cause; ///< Why the last attempt failed. An older record has only `error`.
    JobTrace trace;

    /// Why the last attempt failed; empty if it did not.
    Message failure() const { return cause.canBeWorded() ? cause : Message::verbatim(error); }
    void setFailure(Message why) {
        error = why.english();
        cause = std::move(why);
    }
    /// Records of format 1 have no outcome. There, a returned job has failed if it has a note.
    void fillInOlderRecord() {
        if (outcome == JobOutcome::None && phase >= Phase::Returned && phase != Phase::Withdrawn)
            outcome = note || phase == Phase::Failed ? JobOutcome::Failed : JobOutcome::Done;
    }

    INTRAY_FIELDS(id, name, phase, rank, size, attempts, notedAt, claimedAt, startedAt, returnedAt, endedAt, trail,
                  results, note, source, forwardedTo, error, exitStatus, printed, sourceGrew, earlierAttempts, retryAt,
                  outcome, cause, trace)
    bool operator==(const Job&) const = default;
};

} // namespace intray
