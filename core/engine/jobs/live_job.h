#pragma once

#include "engine/attempt/attempt.h"
#include "engine/tick/tick_draft.h"

namespace intray {

/// Where an unfinished job stands. It is finer than the `Phase` that the journal has, which follows from it.
enum class JobState : std::uint8_t {
    New,       ///< Just noted, retried or loaded, and not yet given its place.
    Queued,    ///< Its source lies in `input` as history has it, and may be claimed.
    Delayed,   ///< The same, but not before `dueAt`.
    Changing,  ///< Its source has changed, and has yet to be noted again.
    Vanished,  ///< Its source has left `input`. The next tick withdraws the job.
    Staged,    ///< Claimed, with no attempt under way.
    Started,   ///< Its attempt has been given to the `AttemptRunner`.
    Running,   ///< The same, and the journal says so.
    Attempted, ///< Its attempt has a result that no tick has taken.
    Returned,  ///< Its results have their names in a commit, and are still hidden.
    Published, ///< They are renamed into place, and not yet synced.
    Ended,     ///< The next commit ends it, and then it leaves the table.
};
inline constexpr std::size_t jobStateCount = static_cast<std::size_t>(JobState::Ended) + 1;

/// What is still to be done with a returned job's source in `stage`.
enum class Disposal : std::uint8_t {
    Nothing,
    Move,
    Discard,
    DiscardOnceCopied, ///< Once the rename of its copy is durable.
};

/// A job that has not ended. Only `JobTable` changes its state and its phase.
class LiveJob {
public:
    explicit LiveJob(Job record, Stay stay = {}) : job(std::move(record)), source(std::move(stay)) {}

    Job job;
    Stay source; ///< Where history has it.
    Stamp stamp; ///< Of the source on disk.
    Pins pins;
    /// The commit that noted it, or that returned it: what a strict backup must have before the job goes on.
    std::uint64_t sequence = 0;
    Millis dueAt = 0; ///< Steady time before which it is left alone.
    std::uint32_t setbacks = 0;
    std::uint32_t growths = 0;
    bool mustReread = false;      ///< Its source may have changed without a sign, as while no engine ran.
    bool awaitedNamesake = false; ///< It has waited once for a file that its result will replace to enter history.
    Message failWith;             ///< If set, it fails for this reason without running.
    Trouble trouble;              ///< Why it could not be claimed, attempted or ended.
    std::unique_ptr<AttemptResult> result; ///< From `Attempted` on, unless an earlier engine returned the job.
    Disposal disposal = Disposal::Nothing;

    JobState state() const { return state_; }
    bool isInLine() const { return state_ == JobState::Queued || state_ == JobState::Delayed; }
    bool isAttempting() const { return state_ == JobState::Started || state_ == JobState::Running; }
    bool isCancelled() const { return cancelled_; }
    /// Of the attempt that was started last.
    AttemptId attemptId() const { return {job.id, source.entry.id.born, starts_}; }

    /// Takes the source's next stay, in place of the last if that was in the same folder.
    void moveTo(Stay stay) {
        if (!job.trail.empty() && job.trail.back().folder == stay.entry.id.folder)
            job.trail.pop_back();
        job.trail.push_back(stay.entry.id);
        job.size = stay.entry.file.size;
        source = std::move(stay);
    }

private:
    friend class JobTable;

    JobState state_ = JobState::New;
    std::int64_t order_ = 0; ///< Its place among the jobs in that state.
    std::uint32_t starts_ = 0;
    bool cancelled_ = false;
};

} // namespace intray
