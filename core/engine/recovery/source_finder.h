#pragma once

#include "engine/recovery/recovery.h"
#include "engine/tree/repair.h"

#include <unordered_set>

namespace intray {

/// Finds the sources of waiting and staged jobs, wherever a crash or a restore has left them, and lines those jobs up.
class SourceFinder {
public:
    /// The table must have the loaded jobs, all still new.
    SourceFinder(SessionState& state, Intake& intake, Start start, TickDraft& draft);

    Result<> findWaiting(LiveJob& live);
    /// The job ends instead if its source is gone, or has come to rest.
    Result<> findStaged(LiveJob& live);

private:
    using IsSource = std::function<Result<bool>(const Path&, const Stat&)>;

    Result<Path> moveBack(const Path& staged, const Path& name);
    bool hasBytes(const Path& path, const Snapshot& source) const;
    Result<std::optional<Path>> takeFromInput(const Path& name, const IsSource& isSource);
    Result<std::optional<Path>> findBeside(const Stay& source);
    Result<std::optional<Path>> findInInput(const Job& job, const Snapshot& source, const Repair& repair);
    Result<std::optional<Folder>> findAtRest(const Snapshot& source);
    Result<> listUnknown(Folder folder, const Path& directory);
    Result<> end(LiveJob& live, std::optional<Folder> rest);

    SessionState& state_;
    FileSystem& fs_;
    const LockedTree& tree_;
    Intake& intake_;
    const Start start_;
    TickDraft& draft_;
    std::unordered_set<Path> inInput_; ///< The paths that are some job's, here and next.
    std::unordered_set<Path> inStage_;
    std::optional<std::multimap<std::int64_t, Place>> unknown_; ///< By modification time.
};

} // namespace intray
