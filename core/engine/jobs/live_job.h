#pragma once

#include "engine/attempt/attempt.h"
#include "engine/tick/tick_draft.h"

namespace intray {

/// What is still to be done with a returned job's source in `stage`.
enum class Disposal : std::uint8_t {
    Nothing,
    Move,
    Discard,
    DiscardOnceCopied, ///< Once the rename of its copy is durable.
};

/// A job that has not ended.
struct LiveJob {
    Job job;
    Stay source; ///< Where history has it.
    Stamp stamp; ///< Of the source on disk.
    Pins pins;
    /// The commit that noted it, or that returned it: what a strict backup must have before the job goes on.
    std::uint64_t sequence = 0;
    Millis dueAt = 0; ///< Steady time before which it is left alone.
    std::uint32_t setbacks = 0;
    std::uint32_t growths = 0;
    bool cancelled = false;
    bool unwatched = false; ///< Its source was read by an earlier engine.
    Message doom;           ///< Why it is to fail without running, if it is.
    bool deferred = false;  ///< It has waited once for a namesake of its result to enter history.
    Trouble trouble;        ///< Why it could not be claimed, attempted or ended.
    std::unique_ptr<AttemptResult> ending;
    Disposal disposal = Disposal::Nothing;

    /// Takes the source's next stay, in place of the last if that was in the same folder.
    void moveTo(Stay stay) {
        if (!job.trail.empty() && job.trail.back().folder == stay.entry.id.folder)
            job.trail.pop_back();
        job.trail.push_back(stay.entry.id);
        job.size = stay.entry.file.size;
        source = std::move(stay);
    }

    /// Records that the source now lies at a path in `input`.
    void requeue(TickDraft& draft, const Path& path) {
        draft.remove(source, Fate::Moved);
        moveTo(draft.add(Folder::Input, path, source.snapshot(), job.id, true));
        job.phase = Phase::Waiting;
        job.claimedAt = job.startedAt = 0;
        ++draft.activity().requeued;
        draft.record(job);
    }
};

} // namespace intray
