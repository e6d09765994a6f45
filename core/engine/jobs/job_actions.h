#pragma once

#include "store/commit.h"

namespace intray {

class Committer;
class Dispatcher;
class Intake;
class TreeMonitor;
struct SessionState;

/// The user's commands on jobs and losses. Call them through `Engine::act`. A command on jobs skips those that it does
/// not apply to, and returns the rest.
class JobActions {
public:
    using Jobs = std::vector<JobId>;

    JobActions(SessionState& state, Committer& committer, Intake& intake, TreeMonitor& monitor, Dispatcher& dispatcher)
        : state_(state), committer_(committer), intake_(intake), monitor_(monitor), dispatcher_(dispatcher) {}

    /// Failed jobs wait in `input` again.
    Result<Jobs> retry(const Jobs& jobs);
    /// A waiting or running job fails, with a note that says so, by the time that `Engine::isCancelling` is false.
    Result<Jobs> cancel(const Jobs& jobs);
    Result<Jobs> moveToFront(const Jobs& jobs);
    Result<> closeLoss(Tick loss, LossState state);

private:
    SessionState& state_;
    Committer& committer_;
    Intake& intake_;
    TreeMonitor& monitor_;
    Dispatcher& dispatcher_;
};

} // namespace intray
