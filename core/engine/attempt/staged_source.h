#pragma once

#include "engine/attempt/attempt.h"
#include "engine/tree/repair.h"

namespace intray {

/// The source of one attempt. It checks that the processor gets what history has, and finds out afterwards what became
/// of it. What is missing, it puts back from the store.
class StagedSource {
public:
    enum class Found : std::uint8_t { Intact, WasPutBack, Grown, Changed, Lost };

    /// All four must outlive it. What it reads is pinned by `pins`.
    StagedSource(const EngineEnv& env, const LockedTree& tree, const AttemptSpec& spec, Pins& pins)
        : env_(env), tree_(tree), spec_(spec), pins_(pins), path_(tree.path(Folder::Stage, spec.name)),
          repair_(env, tree, spec.source) {}

    const Path& path() const { return path_; }
    /// As it was last read.
    const Snapshot& snapshot() const { return reread_ ? *reread_ : spec_.source; }
    /// Unset unless it was read again.
    std::optional<Snapshot>& reread() { return reread_; }
    bool isAsNoted() const { return sameContent(spec_.source, snapshot()); }

    /// False if it is lost. `Busy` if it is changing.
    Result<bool> checkBefore(const std::stop_token& stop);
    Result<Found> checkAfter(const std::stop_token& stop);

    /// Makes a copy for a command to work on, and returns its path.
    Result<Path> lendCopy(const std::stop_token& stop);
    bool isLent() const { return lent_.has_value(); }
    /// Removes that copy, and says whether the command had edited it. What it only removed does not count.
    bool takeCopyBack(const std::stop_token& stop);

private:
    bool mustReread(const Snapshot& found) const;
    Result<> read(const std::stop_token& stop);
    bool hasOnlyGrown(const Snapshot& before, const std::stop_token& stop) const;
    bool wasEdited(const Path& copy, const std::stop_token& stop) const;
    Path copyPath() const;

    const EngineEnv& env_;
    const LockedTree& tree_;
    const AttemptSpec& spec_;
    Pins& pins_;
    const Path path_;
    const Repair repair_;
    std::optional<Snapshot> reread_;
    std::optional<Snapshot> lent_;
    /// As the processor got it.
    Stamp stampBefore_;
    std::int64_t changedBefore_ = 0;
};

} // namespace intray
