#pragma once

#include "engine/loose/loose_root.h"
#include "engine/ordered_tasks.h"
#include "engine/policy.h"
#include "engine/survey/scanner.h"
#include "engine/tree/locked_tree.h"
#include "engine/tree/snapshot.h"

#include <map>
#include <set>
#include <unordered_set>

namespace intray {

/// A path in a resting folder that was not as history had it.
struct Finding {
    Place place;
    std::optional<FileState> file; ///< Unset if nothing was there.
};

/// Compares `output`, `failure` and `preserve` with history, in the background. The engine's thread owns it.
class Survey {
public:
    Survey(const EngineEnv& env, const LockedTree& tree, const SharedPolicy& policy);

    void notice(const Hint& hint);
    /// The next hint that something was moved here is the engine's own doing.
    void expect(Folder folder, const Path& path);
    /// To be called after each round of hints.
    void forgetExpected();

    void scan(Folder folder, const Path& directory = {}) { unscanned_.insert({folder, directory}); }
    void scanAll();
    /// Scans all, unless such a scan has only just begun and hints report what has changed since.
    void refresh();
    /// Takes up again the files that were busy, and where no hints come, looks for directories that changed.
    void poll(bool polling);
    /// Where no hints come, a source is polled until then in case it still grows.
    void followUntil(Place source, Millis until) { followed_.emplace_back(until, std::move(source)); }
    void suspect(Place place, bool reread = false);

    /// Collects what has ended, and starts scans.
    Result<> look();
    /// Reads the paths that may have changed. Unless hurried, it lets a burst of changes gather first.
    void read(bool hurried, bool store, std::size_t mostFindings);
    std::vector<Finding> take() { return std::exchange(findings_, {}); }

    bool hasSuspects() const { return !suspects_.empty(); }
    std::size_t findingCount() const { return findings_.size(); }
    /// Whether all that was asked for has been looked at.
    bool isQuiet() const { return unscanned_.empty() && scanning_.empty() && suspects_.empty() && reading_.empty(); }
    bool isScanning() const { return !unscanned_.empty() || !scanning_.empty(); }
    /// Whether it knows of a change that it has not handed over yet.
    bool hasNews() const { return !suspects_.empty() || !reading_.empty() || !findings_.empty(); }
    Millis nextDue(bool reads) const;

    /// For `EngineTimes::surveyed`, in a commit that has all that was taken.
    Millis surveyedBy(Millis date);
    /// Whether the next engine would read files again that this one has found unchanged, unless there is a commit.
    bool hasProgressToRecord() const { return checkedTouched_ && isQuiet() && findings_.empty(); }

    /// Adds what cannot be scanned, and with `paused` all that has changed.
    void addLooseRoots(LooseRoots& roots, bool paused) const;
    /// Changes when what `addLooseRoots` gives may have.
    std::uint64_t revision(bool paused) const { return unseenRevision_ + (paused ? suspectsRevision_ : 0); }

private:
    struct Read {
        std::vector<Finding> findings;
        std::vector<Place> places;
        std::vector<Place> busy;
        std::optional<Error> error;
    };

    bool hasHints() const { return env_.watcher != nullptr && !tree_.remote() && !blind_; }
    Scanner::Span unwatchedSpan();
    void submit(std::vector<std::pair<Place, bool>> batch, bool store);

    const EngineEnv& env_;
    const LockedTree& tree_;
    const SharedPolicy& policy_;
    PerFolder<std::unordered_set<Path>> expected_;
    std::set<Place> unscanned_;
    std::map<Place, bool> suspects_; ///< True if a hint named it, so that it is read even if it looks the same.
    std::vector<Place> busy_;
    std::multiset<Place> beingRead_;
    std::set<Place> unseen_;
    std::uint64_t suspectsRevision_ = 0, unseenRevision_ = 0;
    Millis surveyed_; ///< A date, as is the next.
    Millis wholeScanAt_ = 0;
    bool wholeScanDue_ = false;
    bool checkedTouched_ = false;
    std::deque<std::pair<Millis, Place>> followed_;
    std::vector<Finding> findings_;
    Millis readAt_ = 0;
    Millis scannedAllAt_ = 0;
    bool pollsDirectories_ = false;
    bool blind_ = false;
    Scanner scanner_{env_, tree_};
    OrderedTasks<Result<ScanReport>> scanning_;
    OrderedTasks<Read> reading_;
};

} // namespace intray
