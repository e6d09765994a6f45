#pragma once

#include "engine/attempt/dispatcher.h"
#include "engine/jobs/staging.h"
#include "engine/publish/publication.h"
#include "engine/tick/change_recorder.h"
#include "engine/upkeep/housekeeper.h"

namespace intray {

/// What a tick may take in. It always ends the published jobs, and moves the cancelled ones on.
struct Agenda {
    bool jobs = false;     ///< Return the jobs whose attempts have ended, and claim others.
    bool changes = false;  ///< Record what has arrived or changed.
    bool stopping = false; ///< Claim nothing, and put back what is staged.
    std::size_t mostArrivals = 0;
    std::optional<MarkKind> mark;
};

/// Makes one tick. The order of its steps is what makes a result appear exactly once: all that the commit relies on is
/// durable in the tree before it, results are renamed into sight only after it, and a job ends only in a commit that
/// follows the sync of those renames.
class TickWriter {
public:
    TickWriter(SessionState& state, Committer& committer, ChangeRecorder& changes, Staging& staging,
               Dispatcher& dispatcher, Publication& publication, Housekeeper& housekeeper)
        : state_(state), committer_(committer), changes_(changes), staging_(staging), dispatcher_(dispatcher),
          publication_(publication), housekeeper_(housekeeper) {}

    Result<> write(const Agenda& agenda);

private:
    Result<> takeAttempted(TickDraft& draft, const Agenda& agenda);
    Result<> syncForCommit(const std::vector<Path>& arrived);
    Result<> followCommit(const Agenda& agenda);

    SessionState& state_;
    Committer& committer_;
    ChangeRecorder& changes_;
    Staging& staging_;
    Dispatcher& dispatcher_;
    Publication& publication_;
    Housekeeper& housekeeper_;
};

} // namespace intray
