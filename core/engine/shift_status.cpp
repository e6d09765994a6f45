#include "engine/shift.h"

#include "base/errors.h"

namespace intray {
namespace {

constexpr std::size_t mostUnmovableShown = 200;

} // namespace

bool Shift::awaitsBackup() const {
    if (!returned_.empty())
        return !isBackedUp(returned_.front()->sequence);
    return !paused() && !queue_.line().empty() && !isBackedUp(queue_.line().begin()->second->sequence);
}

Trouble Shift::trouble() const {
    for (const Trouble* each : {&outletTrouble_, &processorTrouble_})
        if (*each)
            return *each;
    for (const LiveJob* live : staged_)
        if (live->trouble)
            return live->trouble;
    if (roomTrouble_ && !queue_.line().empty())
        return roomTrouble_;
    if (awaitsBackup() && now() >= backupAwaitedSince_ + backupPatience)
        return {Problem::BackupAwaited, messageOf(Cause::BackupAwaited, policy_->settings.backup.to)};
    return arrivals_.throttle();
}

/// Whether a waiting job will be claimed without anything else having to change.
bool Shift::hasClaimable() const {
    if (!mayStart())
        return false;
    if (std::ranges::any_of(queue_.delayed(), [](const auto& each) { return !each.second->trouble; }))
        return true;
    if (roomTrouble_ || !staged_.empty() || (awaitsBackup() && now() >= backupAwaitedSince_ + backupPatience))
        return false;
    return std::ranges::any_of(queue_.line(), [this](const auto& each) {
        return arrivals_.isSettled(each.second->source.entry.path, each.second->job.id);
    });
}

bool Shift::isIdle() const {
    if (errand() != nullptr || attempting_ > 0 || !published_.empty() || reviewsSite_ || now() < calmAt_)
        return false;
    if (paused())
        return !committed_;
    if (!returned_.empty() && now() < backupAwaitedSince_ + backupPatience)
        return false;
    // A setback may pass, so the folder is stuck only once it has been tried again.
    constexpr std::uint32_t triesBeforeStuck = 2;
    const auto goesOn = [](const LiveJob* live) {
        return live->trouble && live->trouble.problem != Problem::MissingProgram && live->setbacks < triesBeforeStuck;
    };
    const bool takesIn = mayStart() || queue_.size() < mostLiveJobs;
    return (ended_.empty() || outletTrouble_) && std::ranges::none_of(staged_, goesOn) && !hasClaimable() &&
           !(takesIn && arrivals_.awaitsBefore(arrivals_.nextRank(), true)) && !arrivals_.hasNews() &&
           arrivals_.nextDue() != 0 && survey_.isQuiet() && survey_.findingCount() == 0 && !purge_.pending() &&
           !committed_;
}

void Shift::describe(EngineStatus& status) const {
    const Trouble found = trouble();
    status.problem = found.problem;
    status.detail = found.detail;
    status.state = paused() ? State::Paused : stateFor(found.problem);
    status.latest = latest_;
    status.unrecordedSince = unrecordedSince_;
    status.opensAt = opensAt_;
    status.polling = polling();
    status.working = workers_.working();
    for (Working& working : status.working)
        if (policy_->processor->isExternal() || env_.clock.now() > working.startedAt)
            working.phase = Phase::Running;
    for (const auto& [key, live] : queue_.delayed()) {
        if (status.waiting.size() >= mostUnmovableShown)
            break;
        if (const Entry& entry = live->source.entry; live->trouble)
            status.waiting.push_back({entry.path, entry.file.kind == FileKind::Directory, entry.file.size,
                                      WaitReason::Unmovable, 0, live->trouble.detail});
    }
    arrivals_.describe(status, paused());
}

} // namespace intray
