#include "tests/engine/board.h"

namespace intray::test {

using enum JobState;

LiveJob& Board::add(JobState state, const std::function<void(LiveJob&)>& adjust) {
    const JobId id = ++lastJob;
    LiveJob& live = jobs.add(LiveJob({.id = id, .name = std::to_string(id), .rank = static_cast<std::int64_t>(id)}));
    live.moveTo({{.id = {Folder::Input, true, tick - 1}, .file = {.size = 1}}});
    live.sequence = id;
    live.dueAt = state == Delayed ? now + oneSecond : 0;
    if (adjust)
        adjust(live);
    move(live, state == Delayed ? Delayed : Queued);
    for (const JobState step : {Staged, Started, Attempted, Returned, Published})
        if (step <= state)
            move(live, step);
    if (live.state() != state)
        move(live, state);
    return live;
}

void Board::move(LiveJob& live, JobState next) {
    const Folder folder = next < Staged ? Folder::Input : Folder::Stage;
    if (next < Returned && live.source.entry.id.folder != folder)
        live.moveTo({{.id = {folder, true, live.source.entry.id.born + 1}, .file = {.size = live.job.size}}});
    if (next == Attempted)
        live.result = std::make_unique<AttemptResult>(AttemptResult{.kind = AttemptResult::Kind::Done});
    else if (next < Returned)
        live.result.reset();
    if (next == Returned)
        live.job.outcome = JobOutcome::Done;
    jobs.transition(live, next);
}

} // namespace intray::test
