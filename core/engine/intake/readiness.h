#pragma once

#include "engine/intake/candidates.h"

namespace intray {

/// What lies in `input`, and is passed over for its name.
using IgnoredFiles = std::map<Path, Waiting, std::less<>>;

/// What hints said of a path since it was last looked at.
struct Touch {
    bool written = false;
    bool renamed = false;
};

/// Judges when a candidate is ready, by its quiet time and by the signs of a download. The last check, that nobody has
/// it open for writing, comes with the read: see `InputReader`.
class Readiness {
public:
    Readiness(const EngineEnv& env, const LockedTree& tree, const SharedPolicy& policy, Candidates& candidates,
              const IgnoredFiles& ignored)
        : env_(env), tree_(tree), policy_(policy), candidates_(candidates), ignored_(ignored) {}

    /// Takes a fresh outline of what lies at a path. If that has changed, its quiet time begins again.
    void consider(const Path& path, const Snapshot& outline, Touch touch);
    /// Begins the quiet time again, for a candidate whose outline is not known.
    void startOver(Candidate& candidate);
    /// Judges the candidates whose time has come.
    void judgeDue();
    /// Judges all of them as if their quiet time were over.
    void hurry();

    /// The steady time at which it has been quiet for long enough.
    Millis quietUntil(const Candidate& candidate) const;

private:
    void describeAs(Candidate& candidate, const Snapshot& outline) const;
    void beginQuietTime(Candidate& candidate);
    void waitUntilQuiet(Candidate& candidate);
    void waitForDownload(Candidate& candidate);
    void judge(Candidate& candidate, bool hurried);
    bool hasPartialDownload(const Path& path) const;

    const EngineEnv& env_;
    const LockedTree& tree_;
    const SharedPolicy& policy_;
    Candidates& candidates_;
    const IgnoredFiles& ignored_;
};

} // namespace intray
