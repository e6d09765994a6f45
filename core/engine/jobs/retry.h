#pragma once

#include "engine/intake/intake.h"
#include "engine/tick/committer.h"

namespace intray {

/// One tick that brings failed jobs back to `input`.
class Retry {
public:
    Retry(SessionState& state, Committer& committer, Intake& intake)
        : state_(state), committer_(committer), intake_(intake), draft_(committer.newDraft()) {}

    /// False unless the job has failed, and its source is in `failure` or in the store.
    Result<bool> add(JobId id);
    Result<> commit();

private:
    struct Source {
        Path path;
        Snapshot snapshot;
    };

    /// Takes a source out of the draft's `failure`.
    Result<std::optional<Source>> takeKept(const Job& job, const Stay& original);
    /// Writes a source that was discarded anew, in the hidden directory.
    Result<std::optional<Source>> remake(const Job& job, const Stay& original);
    Result<> bringToStagesDisk(Source& source);
    Result<> removeNote(const Job& job);
    Result<> queue(const Job& failed, const Path& path, const Snapshot& snapshot);

    SessionState& state_;
    Committer& committer_;
    Intake& intake_;
    TickDraft draft_;
    std::vector<Path> copied_; ///< In `failure`, until their copies are durable in `input`.
};

} // namespace intray
