#pragma once

#include "engine/attempt/staged_source.h"
#include "engine/tree/capture.h"

namespace intray {

/// One attempt. It checks the source, starts the processor, judges the outcome, and leaves all that the job's end needs
/// in hidden places. It touches nothing that the engine's thread owns.
class AttemptRun : public std::enable_shared_from_this<AttemptRun> {
public:
    struct Listener {
        std::stop_token stop;
        std::function<void(std::string_view)> onPrinted;
        std::function<void(const JobProgress&)> onProgress;
        std::function<void(AttemptResult)> onResult; ///< Called once.
    };

    AttemptRun(const EngineEnv& env, const LockedTree& tree, AttemptSpec spec, Listener listener);

    /// On a thread of the executor. The run keeps itself alive until it has given its result.
    void begin(Executor& executor);

private:
    using Kind = AttemptResult::Kind;

    /// What to give the processor; unset if the attempt has ended without it.
    Result<std::optional<Attempt>> prepare();
    Result<> judge(Outcome outcome);
    Result<> readResults(bool copiedSource);
    void finish(Result<> done);

    Result<> end(Kind kind, Message reason = {});
    Result<> endAsLost();
    Result<> endAsChanged();
    bool isJobsOwn(const Error& error) const;
    Result<> prepareReturn();
    Result<> giveUpCopy(const Error& error);
    Result<> writeNote(const Path& work);
    CaptureOptions reading();

    const EngineEnv& env_;
    const LockedTree& tree_;
    const AttemptSpec spec_;
    const Listener listener_;
    AttemptResult result_;
    StagedSource source_;
};

} // namespace intray
