#pragma once

#include "engine/intake/space_budget.h"
#include "engine/loose/loose_root.h"
#include "engine/ordered_tasks.h"
#include "engine/tree/snapshot.h"

#include <map>
#include <set>

namespace intray {

/// Something in `input` that is ready, with its content in the store.
struct Arrival {
    Path path;
    std::int64_t rank = 0;
    JobId job = 0; ///< Set if it is the changed source of a waiting job.
    Snapshot snapshot;
    Pins pins;
    Millis early = 0; ///< How much of its quiet time was left when it was hurried.
    std::uint64_t version = 0;
};

/// Knows what lies in `input`, decides when each thing is ready, and reads it then. The engine's thread owns it.
class Arrivals {
public:
    Arrivals(const EngineEnv& env, const LockedTree& tree, const SharedPolicy& policy)
        : env_(env), tree_(tree), policy_(policy), reading_(env, 2) {}

    void notice(const Hint& hint);
    void rescan() { rescan_ = true; }
    /// Whether some directory gives no hints.
    bool isBlind() const { return blind_; }
    /// Follows up hints, the passing of time, and reads that have ended.
    Result<> look();

    /// Ends the quiet time of all that is here now.
    void hurry();
    bool wantsToRead(std::size_t mostUnnoted) const;
    void read(SpaceBudget space, std::size_t mostUnnoted);
    /// Tries again what found no room.
    void retryThrottled();

    /// Each one taken must be adopted.
    std::vector<Arrival> take(std::size_t most);
    /// The waiting jobs whose sources have left.
    std::vector<JobId> takeGone() { return std::exchange(gone_, {}); }

    /// Says that a path holds a waiting job's source, as stamped.
    void adopt(const Path& path, JobId job, Stamp stamp);
    /// Says that a path may still be being written, however it came to be here.
    void doubt(const Path& path);
    void forget(const Path& path);
    /// Whether what lies at a path is that waiting job's source, changed or not.
    bool isSourceOf(const Path& path, JobId job) const;
    /// The same, and it is as history has it.
    bool isSettled(const Path& path, JobId job) const;

    /// The rank that the next arrival gets.
    std::int64_t nextRank() const { return nextRank_; }
    std::int64_t takeRank() { return nextRank_++; }
    void rankAfter(std::int64_t rank) { nextRank_ = std::max(nextRank_, rank + 1); }
    /// Whether anything ranked before this is on its way to being taken, or with `unready`, waits to be ready.
    bool awaitsBefore(std::int64_t rank, bool unready) const;
    std::size_t readCount() const { return read_.size(); }
    bool hasNews() const { return !read_.empty() || !gone_.empty(); }
    Trouble throttle() const { return throttled_.empty() && (ready_.empty() || !stalled_) ? Trouble{} : throttle_; }
    /// Whether something is quiet, and is not noted: it is on its way into the store, or a program keeps it open.
    bool hasUnnotedQuiet(bool holdsBack) const;
    /// Adds all that is not noted. With `holdsBack`, what is ready will not be noted soon.
    void addLooseRoots(LooseRoots& roots, bool holdsBack, bool arrivingToo) const;
    /// Changes when what `addLooseRoots` gives may have.
    std::uint64_t revision(bool holdsBack) const { return setAsideRevision_ + (holdsBack ? readyRevision_ + 1 : 0); }
    Millis nextDue() const;
    void describe(EngineStatus& status, bool paused) const;

private:
    enum class Step : std::uint8_t { Unready, Unfinished, Ready, Throttled, Reading, Noted };

    struct Candidate {
        std::int64_t rank = 0;
        JobId job = 0;
        Step step = Step::Noted;
        WaitReason reason = WaitReason::Settling;
        std::optional<Stamp> stamp; ///< Unset for a folder that changed and was not walked since.
        std::uint64_t version = 0;  ///< A read of another version is void.
        std::uint64_t size = 0;
        Millis quietSince = 0;
        Millis dueAt = 0;
        std::uint32_t rechecks = 0;
        bool directory = false;
        bool hasEmpty = false;
        bool hasTransfer = false; ///< A download or an upload in it has not ended.
        bool whole = false;       ///< It came by rename, and need not wait.
        bool patient = false;     ///< No rename makes it whole.
    };
    using Candidates = std::map<Path, Candidate, std::less<>>;
    using Item = Candidates::value_type;

    struct Touch {
        bool written = false;
        bool renamed = false;
    };
    struct Sighting {
        Path path;
        Snapshot outline;
    };
    struct Reading {
        Arrival arrival;
        std::optional<Error> error;
    };
    struct Batch {
        std::int64_t firstRank = 0;
        Path firstPath;
        std::size_t count = 0;
        std::uint64_t bytes = 0;
    };

    // arrivals.cpp: what is there.
    void touch(const Path& path, const Hint& hint, bool written);
    Result<> examine(const Path& path, Touch touch);
    Result<> scan(const Path& directory, Touch touch);
    Result<> gather(const Path& directory, std::vector<Sighting>& found);
    void watchBelow(const Path& directory);
    bool ignores(const Path& path, bool holder) const;
    void consider(const Path& path, const Snapshot& outline, Touch touch);
    Item& candidateAt(const Path& path);
    void lose(Candidates::iterator candidate);
    void loseBelow(const Path& directory, const std::set<std::string_view>& kept = {});

    // arrivals_readiness.cpp: when it is ready.
    void unlist(Item& item);
    void waitUntil(Item& item, Millis due, WaitReason reason);
    void describeAs(Candidate& candidate, const Snapshot& outline);
    Millis quietUntil(const Candidate& candidate) const;
    void settle(Item& item);
    void promote(Item& item, bool hurried);
    bool hasDownloadTwin(const Path& path) const;
    bool sawWrite(const Path& path) const;

    // arrivals_reading.cpp: taking it in.
    void submit(const std::vector<Item*>& items);
    Result<> collect();
    Result<> refuse(Item& item, const Error& error);

    const EngineEnv& env_;
    const LockedTree& tree_;
    const SharedPolicy& policy_;

    Candidates candidates_;
    std::map<Path, Waiting, std::less<>> ignored_;
    std::set<std::tuple<Millis, std::int64_t, Item*>> timers_;
    std::map<std::int64_t, Item*> unfinished_; ///< No timer looks at them: only a change ends their wait.
    std::map<std::int64_t, Item*> ready_;
    std::map<std::int64_t, Item*> throttled_;
    std::deque<Batch> batches_;
    std::deque<Arrival> read_;
    std::vector<JobId> gone_;
    std::size_t unnoted_ = 0;

    std::vector<Path> touchOrder_;
    std::unordered_map<Path, Touch> touches_;
    std::map<Path, Millis, std::less<>> openWrites_; ///< Writes seen without their close, and when to stop minding.
    bool carriesWrite_ = false;                      ///< The last hint took away a file with such a write.

    bool rescan_ = true;
    bool blind_ = false;
    bool stalled_ = false;
    Trouble throttle_;
    std::int64_t nextRank_ = 0;
    std::uint64_t version_ = 0;
    std::uint64_t setAsideRevision_ = 0, readyRevision_ = 0;
    std::size_t openWriters_ = 0;
    OrderedTasks<std::vector<Reading>> reading_;
};

} // namespace intray
