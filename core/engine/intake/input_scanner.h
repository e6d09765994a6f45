#pragma once

#include "engine/intake/readiness.h"

namespace intray {

/// Finds out what lies in `input`, from hints and by listing it, and shows that to `Readiness`.
class InputScanner {
public:
    InputScanner(const EngineEnv& env, const LockedTree& tree, const SharedPolicy& policy, Candidates& candidates,
                 Readiness& readiness, IgnoredFiles& ignored)
        : env_(env), tree_(tree), policy_(policy), candidates_(candidates), readiness_(readiness), ignored_(ignored) {}

    void notice(const Hint& hint);
    /// Makes the next `look` examine one path.
    void touch(const Path& path, Touch touch);
    /// Makes it examine all of `input`.
    void rescan() { rescan_ = true; }
    Result<> look();
    bool mustLook() const { return rescan_ || !touches_.empty(); }

    /// Whether some directory gives no hints.
    bool isBlind() const { return blind_; }
    /// Whether a write at or below a path was seen without its close.
    bool sawOpenWrite(const Path& path) const;
    /// It changes when a hint names an ignored file.
    std::uint64_t ignoredRevision() const { return ignoredRevision_; }

private:
    struct Sighting {
        Path path;
        Snapshot outline;
    };

    /// Whether the hint means that the file was written to.
    bool trackWrites(const Hint& hint);
    Result<> examine(const Path& path, Touch touch);
    Result<> scan(const Path& directory, Touch touch);
    Result<> gather(const Path& directory, std::vector<Sighting>& found);
    void watchBelow(const Path& directory);
    /// A mirrored directory is no job itself, so `include` does not apply to it.
    bool ignores(const Path& path, bool mirrored) const;

    const EngineEnv& env_;
    const LockedTree& tree_;
    const SharedPolicy& policy_;
    Candidates& candidates_;
    Readiness& readiness_;
    IgnoredFiles& ignored_;

    std::vector<Path> touchOrder_;
    std::unordered_map<Path, Touch> touches_;
    std::map<Path, Millis, std::less<>> openWrites_; ///< With the time at which each no longer counts.
    bool openWriteMovedAway_ = false;                ///< The hint before was the first half of such a file's rename.
    bool rescan_ = true;
    bool blind_ = false;
    std::uint64_t ignoredRevision_ = 0;
};

} // namespace intray
