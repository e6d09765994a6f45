#pragma once

#include "engine/attempt/attempt_runner.h"
#include "engine/intake/arrivals.h"
#include "engine/jobs/job_table.h"
#include "engine/loose/loose_files.h"
#include "engine/publish/publisher.h"
#include "engine/recovery/recovery.h"
#include "engine/tick/tick_request.h"
#include "engine/tick/witnessed_clock.h"
#include "engine/upkeep/purge.h"

namespace intray {

/// What an engine tells each of its shifts.
struct EngineControls {
    const WitnessedClock witnessed;
    SharedPolicy policy;
    bool pausedForRun = false;
    Tick watchedSince = 0; ///< The newest tick when the engine was made.
    std::atomic<std::uint64_t> backedUp = 0;
    std::deque<std::shared_ptr<TickRequest>> errands;
    std::set<Path> unwritten; ///< Sources in `input` whose sync failed: see `writeAgain`.
};

/// One stretch of work on a tree, from recovery until a stop or the first error. It holds all that the engine has in
/// memory, so that the way out of any error is the way out of a crash: drop it, and recover.
class Shift {
public:
    static Result<std::unique_ptr<Shift>> begin(const EngineEnv& env, EngineControls& orders, Start start);
    ~Shift();

    void notice(std::span<const Hint> hints);
    void refresh() { arrivals_.rescan(); }
    /// To be called after `EngineControls::policy` or `pausedForRun` changed.
    void ordersChanged();
    /// Does what is due, and returns the steady time at which more is.
    Result<Millis> turn();
    /// Interrupts the attempts, publishes what has ended, and puts the rest back in `input`.
    Result<> end();
    /// For when the tree's marker was deleted: removals that led up to that are a loss.
    Result<> markWipe();

    bool isIdle() const;
    void describe(EngineStatus& status) const;

    Result<std::vector<JobId>> retry(const std::vector<JobId>& jobs);
    std::vector<JobId> cancel(const std::vector<JobId>& jobs);
    bool isCancelling() const { return !cancelling_.empty(); }
    Result<std::vector<JobId>> moveToFront(const std::vector<JobId>& jobs);
    Result<> closeLoss(Tick loss, LossState state);

private:
    /// What a commit may take in, besides what is always due.
    struct Agenda {
        bool jobs = false;     ///< Return the jobs that have ended, and claim others.
        bool notes = false;    ///< Note what has arrived or changed.
        bool stopping = false; ///< Claim nothing, and put back what is staged.
        std::size_t most = 0;  ///< Entries noted.
        std::optional<MarkKind> mark;
    };
    enum class ErrandStage : std::uint8_t { New, Gathering, Publishing, ReviewingLoose };

    /// A strict backup that has not moved for this long is what the folder is waiting for.
    static constexpr Millis backupPatience = 2 * oneSecond;
    /// Further files stay candidates, which costs far less memory, until some of these are done.
    static constexpr std::size_t mostLiveJobs = 100'000;

    Shift(const EngineEnv& env, EngineControls& orders, std::unique_ptr<LockedTree> tree);

    // shift.cpp: what is due when.
    Result<> start(Start start);
    Result<> lookAround();
    Result<> keepHouse();
    Result<> mendStore();
    Result<> reviewLoose();
    LooseRoots looseRoots() const;
    Result<> takeIn(bool errand);
    Result<> advanceErrand(TickRequest& errand);
    bool hasGathered(const TickRequest& errand) const;
    Millis nextTurn() const;
    bool paused() const { return orders_.pausedForRun || !policy_->settings.enabled; }
    /// Whether files that are ready are not being noted.
    bool holdsBack() const { return paused() || arrivals_.throttle() || queue_.size() >= mostLiveJobs; }
    bool polling() const { return env_.watcher == nullptr || tree_->remote() || arrivals_.isBlind(); }
    TickRequest* errand() const { return orders_.errands.empty() ? nullptr : orders_.errands.front().get(); }
    Millis now() const { return env_.clock.steady(); }

    // shift_tick.cpp: one commit.
    TickDraft newDraft() const { return {env_.store.history(), latest_, env_.clock.now(), orders_.witnessed.now()}; }
    Result<> tick(const Agenda& agenda);
    Result<> flush();
    Result<> commit(TickDraft& draft);
    Result<> append(TickDraft& draft);
    Result<> settle(TickDraft& draft, std::vector<LiveJob*>& settled);
    Result<> returnJobs(TickDraft& draft, const Agenda& agenda);
    Result<> requeue(TickDraft& draft, LiveJob& live);
    /// Returns the paths of those that must be synced.
    std::vector<Path> noteArrivals(TickDraft& draft, std::size_t most);
    void noteWithdrawals(TickDraft& draft);
    Result<> noteOutsideChanges(TickDraft& draft);
    void noteRunning(TickDraft& draft);
    Result<> publishDue();

    // shift_jobs.cpp: from claim to ending.
    Result<> claim(TickDraft& draft, bool all);
    Result<bool> claimOne(TickDraft& draft, LiveJob& live);
    void postpone(LiveJob& live, const Error& error);
    std::size_t stageCapacity() const;
    bool isBackedUp(std::uint64_t sequence) const { return !policy_->isStrict() || sequence <= orders_.backedUp; }
    bool mayStart() const;
    void checkProcessor();
    void startAttempts(bool all);
    AttemptSpec orderFor(LiveJob& live);
    void collectEndings();
    void takeEnding(AttemptResult ending);

    // shift_requests.cpp
    Result<bool> retryOne(TickDraft& draft, JobId id, std::vector<Path>& copied);
    Result<std::optional<Snapshot>> fetchFailedSource(TickDraft& draft, const Job& job, Path& from);
    Result<> removeNote(TickDraft& draft, const Job& job);

    // shift_status.cpp
    Trouble trouble() const;
    bool awaitsBackup() const;
    bool hasClaimable() const;

    const EngineEnv& env_;
    EngineControls& orders_;
    const SharedPolicy& policy_;
    const std::unique_ptr<LockedTree> tree_;
    std::shared_ptr<const Destinations> outlets_;
    TickSummary latest_;
    SyncSet unsynced_;
    Queue queue_;
    Placement placement_;
    Purge purge_;
    std::optional<Roots> roots_; ///< As history has them.

    std::deque<LiveJob*> staged_;     ///< With no attempt under way.
    std::deque<LiveJob*> ended_;      ///< With an ending that no tick has taken.
    std::deque<LiveJob*> returned_;   ///< Committed, and not yet renamed.
    std::vector<LiveJob*> published_; ///< Renamed, and not yet synced.
    std::vector<Path> freedNames_;    ///< In `stage`, once the commit in hand is durable.
    std::size_t attempting_ = 0;
    std::uint64_t attemptingBytes_ = 0;
    std::set<JobId> cancelling_;
    std::vector<Place> parked_; ///< Findings that wait for returned jobs to end.
    double meanAttemptMs_ = -1; ///< Negative until one has ended.
    const std::string hiddenTag_ = randomName().substr(0, 10);
    std::uint64_t attempts_ = 0;

    Trouble processorTrouble_;
    Trouble outletTrouble_;
    Trouble roomTrouble_;
    Millis unrecordedSince_ = 0; ///< Wall time.
    Millis opensAt_ = 0;         ///< Wall time; 0 while `hours` lets jobs start.
    Millis backupAwaitedSince_ = 0;
    std::uint64_t backupSeen_ = 0;

    ErrandStage errandStage_ = ErrandStage::New;
    const TickRequest* errandInHand_ = nullptr;
    std::int64_t errandRank_ = 0;
    bool ignoresLosses_ = false;
    bool markerDeleted_ = false;
    PerFolder<bool> seenGone_{};
    bool reviewsSite_ = false;
    bool sweepsStage_ = false;
    bool commandRan_ = false;
    bool committed_ = false; ///< In this turn.
    Millis calmAt_ = 0, calmLimit_ = 0, pollAt_ = 0, scanAt_ = 0, choresAt_ = 0, retentionAt_ = 0, mendAt_ = 0,
           tickAt_ = 0;

    // These have threads, which must end before all above.
    Survey survey_;
    Arrivals arrivals_;
    LooseFiles loose_;
    Publisher publisher_;
    Workers workers_;
    OrderedTasks<AttemptResult> cancellations_;
};

} // namespace intray
