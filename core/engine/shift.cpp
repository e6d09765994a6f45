#include "engine/shift.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/fitting_name.h"
#include "engine/recovery/strays.h"
#include "engine/tick/losses.h"
#include "engine/tree/repair.h"
#include "engine/upkeep/retention.h"

namespace intray {
namespace {

/// After a folder is removed, whoever did it may be about to remove the rest, or to make it again.
constexpr Millis calmTime = 200;
/// Further removals prolong that, or a folder made again too soon would make `rm -r` of the tree fail.
constexpr Millis longestCalm = 5 * oneSecond;
/// While workers have plenty in hand, ticks are this far apart, so that each sync serves many jobs.
constexpr Millis busyTickPeriod = 40;
/// How often the phases and output of running jobs are looked at.
constexpr Millis runningPeriod = 250;
constexpr std::size_t entriesPerTick = 4096;
constexpr std::size_t entriesPerErrandTick = 65'536;

} // namespace

Shift::Shift(const EngineEnv& env, EngineControls& orders, std::unique_ptr<LockedTree> tree)
    : env_(env), orders_(orders), policy_(orders.policy), tree_(std::move(tree)), placement_(env.fs, *tree_),
      survey_(env, *tree_, policy_), arrivals_(env, *tree_, policy_), loose_(env, *tree_, policy_),
      publisher_(env, *tree_, policy_, placement_, survey_, unsynced_),
      workers_(env, *tree_, policy_->settings.workers), cancellations_(env, 1) {}

Shift::~Shift() = default;

Result<std::unique_ptr<Shift>> Shift::begin(const EngineEnv& env, EngineControls& orders, Start start) {
    INTRAY_LET(auto tree, LockedTree::open(env, orders.policy->settings.path));
    std::unique_ptr<Shift> shift(new Shift(env, orders, std::move(tree)));
    INTRAY_TRY(shift->start(start));
    return shift;
}

Result<> Shift::start(Start start) {
    INTRAY_LET(latest_, env_.store.history().latest());
    INTRAY_LET(roots_, env_.store.history().roots());
    INTRAY_TRY(loose_.load());
    for (const Path& path : orders_.unwritten)
        if (auto written = writeAgain(env_.fs, tree_->path(Folder::Input, path));
            !written && isMachinesFault(written.error()))
            return written;
    orders_.unwritten.clear();
    ignoresLosses_ = start == Start::AfterRestore;
    // An engine that was killed may have left any of these unsynced.
    for (const Path& directory : {tree_->root(), tree_->path(Folder::Input), tree_->path(Folder::Stage), tree_->work()})
        unsynced_.addDirectory(directory);
    TickDraft draft = newDraft();
    INTRAY_LET(auto jobs, recover(env_, *tree_, *policy_, start, draft, unsynced_));
    for (LiveJob& recovered : jobs) {
        LiveJob& live = queue_.add(std::move(recovered));
        arrivals_.rankAfter(live.job.rank);
        if (live.job.phase == Phase::Returned) {
            queue_.enterStage(live);
            publisher_.reserve(live.job);
            returned_.push_back(&live);
        } else {
            // Under a wrong clock, the date that was noted is no reason to wait longer than the wait itself.
            const auto noted = env_.store.history().summary(live.job.retryAt == 0 ? 0 : live.source.entry.id.born);
            const Millis from = std::max(env_.clock.now(), noted ? noted->time : latest_.time);
            live.dueAt = now() + std::clamp<Millis>(live.job.retryAt - from, 0, oneDay);
            arrivals_.adopt(live.source.entry.path, live.job.id, live.stamp);
            queue_.enqueue(live, now());
        }
    }
    noteWithdrawals(draft);
    if (draft.isTick() && start == Start::Usual)
        draft.mark(MarkKind::Recovery);
    if (!draft.empty()) {
        INTRAY_TRY(flush());
        INTRAY_TRY(commit(draft));
    }
    tree_->watch(Folder::Stage, {});
    INTRAY_TRY(clearStrays(env_, *tree_, *policy_, arrivals_, queue_.stageNames(), StrayOrigin::Anyone));
    INTRAY_TRY(publishDue());
    survey_.scanAll();
    scanAt_ = now() + oneHour;
    ordersChanged();
    return {};
}

void Shift::notice(std::span<const Hint> hints) {
    for (const Hint& hint : hints) {
        if (hint.kind == Hint::Kind::Gone && now() < calmAt_ && now() < calmLimit_)
            calmAt_ = now() + calmTime;
        if (hint.kind == Hint::Kind::Overflow) {
            arrivals_.notice(hint);
            survey_.notice(hint);
            reviewsSite_ = sweepsStage_ = true;
        } else if (hint.folder == Folder::Input) {
            arrivals_.notice(hint);
        } else if (hint.folder == Folder::Stage) {
            sweepsStage_ = true;
            reviewsSite_ = reviewsSite_ || isOwnName(hint.path);
        } else if (hint.folder) {
            survey_.notice(hint);
        } else {
            const bool gone = hint.kind == Hint::Kind::Gone;
            reviewsSite_ = true;
            markerDeleted_ = markerDeleted_ || (gone && hint.path == markerName);
            for (const Folder folder : allFolders) {
                if (hint.path != folderName(folder) && !hint.path.empty())
                    continue;
                seenGone_[indexOf(folder)] |= gone;
                if (gone) {
                    calmAt_ = now() + calmTime;
                    calmLimit_ = now() + longestCalm;
                }
                if (isResting(folder))
                    survey_.scan(folder);
                else
                    arrivals_.rescan();
            }
        }
    }
    survey_.forgetExpected();
}

void Shift::ordersChanged() {
    workers_.setWidth(policy_->settings.workers);
    if (paused())
        workers_.recall();
    arrivals_.rescan();
    for (LiveJob* live : staged_)
        live->dueAt = 0;
    processorTrouble_ = {};
    reviewsSite_ = true;
    pollAt_ = now() + policy_->settings.pollMs;
    purge_ = {};
    choresAt_ = retentionAt_ = 0;
    checkProcessor();
}

Result<> Shift::lookAround() {
    if (now() >= pollAt_) {
        pollAt_ = now() + policy_->settings.pollMs;
        reviewsSite_ = true;
        if (polling()) {
            arrivals_.rescan();
            sweepsStage_ = true;
        }
        survey_.poll(polling());
        arrivals_.retryThrottled();
        roomTrouble_ = {};
        if (processorTrouble_)
            checkProcessor();
    }
    if (now() >= scanAt_) {
        scanAt_ = now() + oneHour;
        arrivals_.rescan();
        survey_.scanAll();
    }
    if (std::exchange(reviewsSite_, false)) {
        INTRAY_TRY(tree_->check());
        for (const Folder folder : allFolders)
            if (std::exchange(seenGone_[indexOf(folder)], false))
                INTRAY_TRY(tree_->noteVanished(folder));
        INTRAY_LET(const auto replaced, tree_->review());
        for (const Folder folder : replaced)
            isResting(folder) ? survey_.scan(folder) : arrivals_.rescan();
        if (const auto roots = tree_->roots(); roots && roots_ != *roots) {
            TickDraft draft = newDraft();
            draft.record(roots_.emplace(*roots));
            INTRAY_TRY(commit(draft));
        }
        const auto destinations = tree_->destinations(policy_->settings.forwardTree);
        outletTrouble_ = destinations ? Trouble{} : troubleOf(destinations.error());
        outlets_ = destinations ? std::make_shared<const Destinations>(*destinations) : nullptr;
    }
    const Millis wall = env_.clock.now();
    const Millis opening = policy_->hours.nextOpening(wall);
    if (opening > wall && opensAt_ == 0)
        workers_.recall();
    opensAt_ = opening > wall ? opening : 0;
    return {};
}

Result<> Shift::takeIn(bool errand) {
    const std::size_t most = errand ? entriesPerErrandTick : entriesPerTick;
    const bool reads = (errand || queue_.size() < mostLiveJobs) && arrivals_.wantsToRead(most);
    if (!reads && !survey_.hasSuspects())
        return {};
    INTRAY_LET(const SpaceBudget space,
               SpaceBudget::measure(env_, *tree_, *policy_, outlets_ ? outlets_->resultsWork : Path()));
    if (reads)
        arrivals_.read(space, most);
    survey_.read(errand, !space.storeDiskIsFull(), most);
    return {};
}

Result<Millis> Shift::turn() {
    if (env_.store.failed())
        return errorOf(Cause::StoreNeedsReopening);
    if (now() < calmAt_)
        return calmAt_;
    committed_ = false;
    if (const std::uint64_t reached = orders_.backedUp; std::exchange(backupSeen_, reached) != reached) {
        backupAwaitedSince_ = now();
        arrivals_.retryThrottled();
    }
    INTRAY_TRY(lookAround());
    INTRAY_TRY(arrivals_.look());
    INTRAY_TRY(survey_.look());
    queue_.admitDue(now());
    INTRAY_TRY(publishDue());
    if (!paused())
        INTRAY_TRY(takeIn(false));
    if (workers_.isHungry() || now() >= tickAt_ || errand() != nullptr || isCancelling()) {
        collectEndings();
        INTRAY_TRY(tick({.jobs = !paused(), .notes = !paused(), .most = entriesPerTick}));
        tickAt_ = now() + busyTickPeriod;
    }
    if (TickRequest* const current = errand())
        INTRAY_TRY(advanceErrand(*current));
    INTRAY_TRY(keepHouse());
    INTRAY_TRY(reviewLoose());
    return nextTurn();
}

bool Shift::hasGathered(const TickRequest& errand) const {
    if (errand.kind == TickRequest::Kind::RecordLoose)
        return !survey_.isScanning();
    const bool step = errand.kind == TickRequest::Kind::Step;
    const bool full = arrivals_.readCount() + survey_.findingCount() >= entriesPerErrandTick;
    if (!full && (arrivals_.awaitsBefore(errandRank_, step) || !survey_.isQuiet()))
        return false;
    if (!paused())
        return !arrivals_.hasNews() && survey_.findingCount() == 0;
    return !step || (attempting_ == 0 && returned_.empty() && isBackedUp(env_.store.end().sequence));
}

Result<> Shift::advanceErrand(TickRequest& errand) {
    const bool step = errand.kind == TickRequest::Kind::Step;
    const bool ticks = errand.kind != TickRequest::Kind::RecordLoose;
    if (std::exchange(errandInHand_, &errand) != &errand || errandStage_ == ErrandStage::New) {
        errandStage_ = ErrandStage::Gathering;
        reviewsSite_ = true;
        INTRAY_TRY(lookAround());
        arrivals_.rescan();
        arrivals_.retryThrottled();
        INTRAY_TRY(arrivals_.look());
        if (step)
            startAttempts(true);
        else if (ticks || paused())
            arrivals_.hurry();
        if (ticks)
            survey_.refresh();
        errandRank_ = arrivals_.nextRank();
    }
    if (errandStage_ == ErrandStage::Gathering && !ticks) {
        if (!hasGathered(errand))
            return {};
        errandStage_ = ErrandStage::Publishing;
    }
    if (errandStage_ == ErrandStage::Gathering) {
        INTRAY_TRY(takeIn(true));
        if (!hasGathered(errand))
            return {};
        const bool last = step || (!arrivals_.awaitsBefore(errandRank_, false) && survey_.isQuiet());
        INTRAY_TRY(tick(
            {.jobs = step && paused(), .notes = true, .most = SIZE_MAX, .mark = last ? errand.mark : std::nullopt}));
        if (!last) {
            committed_ = true;
            return {};
        }
        errandStage_ = ErrandStage::Publishing;
    }
    if (step && paused() && (!returned_.empty() || !published_.empty()))
        return {};
    if (!step && (loose_.isWanted() || errand.mark == MarkKind::Backup)) {
        if (loose_.isReviewing())
            return {};
        if (std::exchange(errandStage_, ErrandStage::ReviewingLoose) != ErrandStage::ReviewingLoose) {
            loose_.review(looseRoots(), true);
            return {};
        }
    }
    ignoresLosses_ = ignoresLosses_ && errand.mark != MarkKind::Restore;
    errandStage_ = ErrandStage::New;
    errand.outcome = latest_.tick;
    orders_.errands.pop_front();
    committed_ = true;
    return {};
}

Result<> Shift::keepHouse() {
    if (queue_.stageNames().empty() && std::exchange(sweepsStage_, false))
        INTRAY_TRY(clearStrays(env_, *tree_, *policy_, arrivals_, {},
                               std::exchange(commandRan_, false) ? StrayOrigin::Command : StrayOrigin::Anyone));
    // Time that passes with no commit would be a gap to the next engine.
    if (survey_.hasProgressToRecord() || orders_.witnessed.now() >= witnessedOf(env_.store.end()) + oneDay) {
        TickDraft draft = newDraft();
        INTRAY_TRY(commit(draft));
    }
    if (paused() || !survey_.isQuiet())
        return {};
    INTRAY_TRY(mendStore());
    if (now() < choresAt_)
        return {};
    choresAt_ = now() + oneHour;
    const Settings& settings = policy_->settings;
    const Millis witnessed = orders_.witnessed.now();
    const Millis age = settings.store.historyDays * oneDay;
    if (settings.purgeDays > 0)
        INTRAY_TRY(purge_.plan(env_.store.history(), witnessed - settings.purgeDays * oneDay));
    TickDraft draft = newDraft();
    INTRAY_TRY(
        closeLosses(draft, LossState::Expired, [&](const Loss& loss) { return witnessedOf(loss) < witnessed - age; }));
    if (!draft.empty())
        INTRAY_TRY(commit(draft));
    if (now() < retentionAt_ || survey_.findingCount() > 0)
        return {};
    retentionAt_ = now() + oneDay;
    const auto dropped =
        dropExpiredContent(env_.store, age, witnessed, env_.clock.now(),
                           settings.backup.to.empty() ? std::nullopt : std::optional(orders_.backedUp.load()));
    return dropped.is(ErrorKind::NoSpace) ? Result<>() : dropped;
}

Result<> Shift::mendStore() {
    if (now() < mendAt_ || env_.store.contents().damage().empty())
        return {};
    const auto hit = mendContent(env_.store);
    if (!hit) {
        mendAt_ = now() + oneHour;
        return env_.store.failed() ? hit.error() : Result<>();
    }
    // A waiting source is stored again by its attempt.
    for (const Entry& entry : *hit)
        if (isResting(entry.id.folder))
            survey_.suspect({entry.id.folder, entry.path}, true);
        else if (LiveJob* live = queue_.find(entry.job))
            live->unwatched = true;
    return {};
}

LooseRoots Shift::looseRoots() const {
    LooseRoots roots;
    arrivals_.addLooseRoots(roots, holdsBack(), !loose_.isEmpty());
    survey_.addLooseRoots(roots, paused());
    (void)env_.fs.list(tree_->path(Folder::Stage), [&](std::string_view name, FileKind) {
        const auto next = queue_.stageNames().lower_bound(name);
        const bool holdsSource = next != queue_.stageNames().end() && next->starts_with(name);
        if (!isOwnName(name) && !holdsSource && policy_->filter.excludes(name))
            roots[{Folder::Stage, Path(name)}] = {LooseRoot::Kind::Ignored};
        return true;
    });
    return roots;
}

Result<> Shift::reviewLoose() {
    loose_.follow(arrivals_.revision(holdsBack()) + survey_.revision(paused()));
    if (!loose_.isReviewing() && errand() == nullptr && now() >= loose_.nextDue())
        loose_.review(looseRoots(), false);
    if (loose_.hasReview()) {
        // A folder that has just been removed must be known as vanished before its files are found missing.
        reviewsSite_ = reviewsSite_ || !loose_.isEmpty();
        INTRAY_TRY(lookAround());
        TickDraft draft = newDraft();
        loose_.apply(draft, looseRoots(), !survey_.isScanning() && (paused() || !survey_.hasNews()));
        if (!draft.empty())
            INTRAY_TRY(commit(draft));
        committed_ = committed_ || errand() != nullptr;
    }
    const bool lacks = loose_.isBehind() || arrivals_.hasUnnotedQuiet(holdsBack()) || (!paused() && survey_.hasNews());
    if (!lacks || !loose_.isWanted())
        unrecordedSince_ = 0;
    else if (unrecordedSince_ == 0)
        unrecordedSince_ = env_.clock.now();
    return {};
}

Millis Shift::nextTurn() const {
    if (committed_ || reviewsSite_ || cancellations_.hasNext())
        return 0;
    const bool reads = !paused() || errand() != nullptr;
    Millis next = std::min({pollAt_, arrivals_.nextDue(), survey_.nextDue(reads)});
    if (errand() == nullptr || loose_.isReviewing())
        next = std::min(next, loose_.nextDue());
    const bool hasNews = !paused() && (arrivals_.hasNews() || survey_.findingCount() > 0 || purge_.pending());
    if (workers_.hasEndings() || hasNews)
        next = std::min(next, workers_.isHungry() || errand() != nullptr ? 0 : tickAt_);
    if (attempting_ > 0)
        next = std::min(next, now() + runningPeriod);
    if (!queue_.delayed().empty())
        next = std::min(next, queue_.delayed().begin()->first.first);
    for (const LiveJob* live : staged_)
        next = live->dueAt > now() ? std::min(next, live->dueAt) : next;
    if (opensAt_ != 0)
        next = std::min(next, now() + opensAt_ - env_.clock.now());
    return awaitsBackup() && now() < backupAwaitedSince_ + backupPatience
               ? std::min(next, backupAwaitedSince_ + backupPatience)
               : next;
}

Result<> Shift::end() {
    workers_.interruptAll();
    INTRAY_TRY(tree_->check());
    collectEndings();
    INTRAY_TRY(tick({.jobs = !paused(), .stopping = true}));
    return tick({.stopping = true});
}

Result<> Shift::markWipe() {
    if (!markerDeleted_ || env_.store.failed())
        return {};
    TickDraft draft = newDraft();
    LossSigns signs{.pause = oneSecond + calmTime, .watchedSince = orders_.watchedSince};
    signs.vanished.fill(true);
    INTRAY_TRY(reviewLosses(draft, signs));
    return draft.empty() ? Result<>() : append(draft);
}

} // namespace intray
