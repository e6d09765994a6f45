#pragma once

#include "engine/tree/locked_tree.h"

#include <map>
#include <set>
#include <stop_token>

namespace intray {

struct ScanReport {
    std::vector<Place> suspects; ///< They differ from history.
    std::vector<Place> touched;  ///< They look unchanged, but their ctime lies in the span that nobody watched.
    std::vector<Place> walked;   ///< The directories that the scan began at.
    std::vector<Place> unseen;   ///< Directories that could not be listed, or lie too deep.
    bool blind = false;          ///< Some directory gives no hints.
};

/// Walks `output`, `failure` and `preserve`, compares them with the index, and asks for hints about their directories.
/// One thread at a time uses it.
class Scanner {
public:
    /// Of ctimes, in nanoseconds since 1970.
    struct Span {
        std::int64_t from = 0;
        std::int64_t until = 0;
    };

    Scanner(const EngineEnv& env, const LockedTree& tree) : env_(env), tree_(tree) {}

    /// With `changedToo`, it also scans each directory whose time has changed since it was last walked.
    Result<ScanReport> scan(std::set<Place> directories, bool changedToo, Span unwatched, const std::stop_token& stop);

private:
    Result<> scanOne(const Place& directory, const std::stop_token& stop);
    Result<> walk(const Place& directory, std::size_t depth, const std::stop_token& stop);
    std::int64_t timeOf(const Place& directory) const;

    const EngineEnv& env_;
    const LockedTree& tree_;
    Span unwatched_;
    std::map<Place, std::int64_t> times_;
    std::vector<std::uint64_t> recorded_; ///< Fingerprints of what history had when this walk began.
    std::vector<std::uint64_t> seen_;     ///< Checksums of the paths met in this walk.
    ScanReport report_;
};

} // namespace intray
