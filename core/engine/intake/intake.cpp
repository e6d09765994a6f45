#include "engine/intake/intake.h"

namespace intray {
namespace {

constexpr std::size_t mostDescribed = 300;

} // namespace

Intake::Intake(const EngineEnv& env, const LockedTree& tree, const SharedPolicy& policy, JobTable& jobs)
    : clock_(env.clock), candidates_(jobs), readiness_(env, tree, policy, candidates_, ignored_),
      scanner_(env, tree, policy, candidates_, readiness_, ignored_),
      reader_(env, tree, policy, candidates_, readiness_, scanner_) {}

Result<> Intake::look() {
    INTRAY_TRY(scanner_.look());
    INTRAY_TRY(reader_.collect());
    readiness_.judgeDue();
    return {};
}

Millis Intake::nextDue() const {
    if (scanner_.mustLook() || reader_.mustCollect())
        return 0;
    return candidates_.any(CandidateState::Settling) ? candidates_.in(CandidateState::Settling).front().dueAt() : never;
}

void Intake::distrust(const Path& path) {
    Candidate& candidate = candidates_.findOrAdd(path);
    candidate.distrusted = true;
    readiness_.startOver(candidate);
    scanner_.touch(path, {.written = true});
}

bool Intake::awaitsBefore(std::int64_t rank, bool settlingToo) const {
    const auto isBefore = [rank](std::int64_t other) { return other < rank; };
    if (!reader_.isStalled() && candidates_.any(CandidateState::Ready) &&
        isBefore(candidates_.in(CandidateState::Ready).front().rank()))
        return true;
    return std::ranges::any_of(reader_.underWay(), isBefore, &InputReader::Batch::firstRank) ||
           (settlingToo && std::ranges::any_of(candidates_.in(CandidateState::Settling), isBefore, &Candidate::rank));
}

void Intake::describe(EngineStatus& status, bool paused) const {
    status.unnotedCount = candidates_.withoutJob();
    status.ignoredCount = ignored_.size();
    const Millis dateAtSteadyZero = clock_.now() - clock_.steady();
    const auto add = [&](const Candidate& candidate, WaitReason reason) {
        const bool timed = reason == WaitReason::Settling || reason == WaitReason::Empty;
        status.waiting.push_back({candidate.path(), candidate.directory, candidate.size, reason,
                                  timed ? dateAtSteadyZero + candidate.dueAt() : 0});
        return status.waiting.size() < mostDescribed;
    };
    const auto addAll = [&](CandidateState state, std::optional<WaitReason> reason) {
        for (const Candidate& candidate : candidates_.in(state))
            if (!add(candidate, reason.value_or(candidate.reason())))
                return;
    };
    for (const InputReader::Batch& batch : reader_.underWay())
        if (const auto found = candidates_.all().find(batch.firstPath); found != candidates_.all().end())
            add(found->second, WaitReason::Reading);
    addAll(CandidateState::Settling, std::nullopt);
    addAll(CandidateState::Transferring, WaitReason::Download);
    addAll(CandidateState::Throttled, WaitReason::Throttled);
    addAll(CandidateState::Ready, paused                ? WaitReason::Paused
                                  : reader_.isStalled() ? WaitReason::Throttled
                                                        : WaitReason::Reading);
    for (auto at = ignored_.begin(); at != ignored_.end() && status.waiting.size() < 2 * mostDescribed; ++at)
        status.waiting.push_back(at->second);
}

bool Intake::hasUnnotedQuiet(bool holdsBack) const {
    return candidates_.anyOpenForWriting() ||
           (!holdsBack &&
            (candidates_.any(CandidateState::Ready) || !reader_.underWay().empty() || reader_.arrivalCount() > 0));
}

void Intake::addLooseRoots(LooseRoots& roots, bool holdsBack, bool arrivingToo) const {
    using enum LooseRoot::Kind;
    for (const auto& [path, waiting] : ignored_)
        roots[{Folder::Input, path}] = {Ignored};
    if (!holdsBack && !arrivingToo && !candidates_.any(CandidateState::Transferring))
        return;
    for (const auto& [path, candidate] : candidates_.all()) {
        const CandidateState state = candidate.state();
        if (state == CandidateState::Transferring ||
            (holdsBack && state != CandidateState::Settling && state != CandidateState::Noted))
            roots[{Folder::Input, path}] = {Ready, candidate.stamp, scanner_.sawOpenWrite(path)};
        else if (state != CandidateState::Noted)
            roots[{Folder::Input, path}] = {Arriving};
    }
}

std::uint64_t Intake::revision(bool holdsBack) const {
    return scanner_.ignoredRevision() + candidates_.transferRevision() +
           (holdsBack ? candidates_.readyRevision() + 1 : 0);
}

} // namespace intray
