#pragma once

#include "engine/intake/input_reader.h"
#include "engine/loose/loose_root.h"

namespace intray {

/// A file's way from `input` to its first tick: the scanner finds it, `Readiness` judges it, and the reader stores it.
class Intake {
public:
    Intake(const EngineEnv& env, const LockedTree& tree, const SharedPolicy& policy, JobTable& jobs);

    Candidates& candidates() { return candidates_; }
    InputScanner& scanner() { return scanner_; }
    Readiness& readiness() { return readiness_; }
    InputReader& reader() { return reader_; }
    const InputReader& reader() const { return reader_; }

    /// Follows up hints, reads that have ended, and the passing of time.
    Result<> look();
    Millis nextDue() const;
    /// Says that what lies at a path may still be being written, however it came there.
    void distrust(const Path& path);

    /// Whether anything ranked before this is on its way to being taken, or with `settlingToo`, waits to be ready.
    bool awaitsBefore(std::int64_t rank, bool settlingToo) const;
    bool awaitsAny() const { return awaitsBefore(candidates_.nextRank(), true); }
    void describe(EngineStatus& status, bool paused) const;

    // For loose files. With `holdsBack`, what is ready will not be noted soon.

    /// Whether something is quiet, and is not noted: it is on its way into the store, or a program keeps it open.
    bool hasUnnotedQuiet(bool holdsBack) const;
    /// Adds all that is not noted.
    void addLooseRoots(LooseRoots& roots, bool holdsBack, bool arrivingToo) const;
    /// It changes when what `addLooseRoots` gives may have.
    std::uint64_t revision(bool holdsBack) const;

private:
    const Clock& clock_;
    Candidates candidates_;
    IgnoredFiles ignored_;
    Readiness readiness_;
    InputScanner scanner_;
    InputReader reader_;
};

} // namespace intray
